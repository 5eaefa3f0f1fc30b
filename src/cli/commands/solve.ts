import { describeConflict, findConflict, suggestRule } from "../../coach/conflict.js";
import { explain } from "../../coach/explain.js";
import { describeBestGuess, describeCount } from "../../coach/hint.js";
import type { Turn } from "../../game/clue.js";
import { parseClue } from "../../game/clue-words.js";
import { bansLeadingZero, type Rules } from "../../game/rules.js";
import { quote, withCommas } from "../../game/text.js";
import { narrow, validatePlayedGuess } from "../../game/validate.js";
import { HOW_TO_READ } from "../../logic/wording.js";
import { bestGuess, weigh } from "../../solver/advice.js";
import { listCandidates } from "../../solver/candidates.js";
import { EXIT, UsageError } from "../exit.js";
import { type Arguments, orUsageError, rulesOf } from "../flag-values.js";
import { showReasons, toJson, wrap } from "../terminal/format.js";
import { say } from "../terminal/output.js";
import { stoppable } from "../terminal/stoppable.js";

const MOST_SHOWN = 100;

export function solve(given: Arguments): number {
  const rules = rulesOf(given);
  const turns = given.operands.map((text) => readTurn(rules, text));
  const asJson = given.flags.json === true;
  return stoppable(() => {
    const candidates = listCandidates(rules, turns);
    if (candidates.length === 0) {
      showConflict(rules, turns, asJson);
      return EXIT.failed;
    }
    showSolution(rules, turns, candidates, asJson);
    return EXIT.done;
  });
}

function readTurn(rules: Rules, text: string): Turn {
  const [guess, clue, extra] = narrow(text).split(":");
  if (clue === undefined || extra !== undefined) {
    throw new UsageError(`${quote(text)} is not a guess and its clue. Write them like 123:PF.`);
  }
  if (guess.trim().startsWith("0") && bansLeadingZero(rules)) {
    throw new UsageError(`${quote(guess)} starts with 0. To allow that, add --leading-zero.`);
  }
  // Hard mode binds the next guess, not the ones that were already made.
  return {
    guess: orUsageError(validatePlayedGuess({ ...rules, hard: false }, guess, [])),
    clue: orUsageError(parseClue(rules, clue)),
  };
}

function showConflict(rules: Rules, turns: readonly Turn[], asJson: boolean): void {
  const conflict = findConflict(rules, turns);
  const suggestion = suggestRule(rules, turns);
  if (asJson) say(toJson({ count: 0, conflict: conflict.map((turn) => turn.guess), suggestion }));
  else
    say(
      "No number fits.",
      describeConflict(conflict),
      ...(suggestion === null ? [] : [suggestion]),
    );
}

function showSolution(
  rules: Rules,
  turns: readonly Turn[],
  candidates: readonly string[],
  asJson: boolean,
): void {
  const count = candidates.length;
  const { steps, reasons } = explain(rules, turns);
  if (asJson) {
    const { guess, total, exact } = bestGuess(rules, turns);
    say(toJson({ count, candidates, bestGuess: guess, total, exact, steps, reasons }));
    return;
  }
  if (reasons.length > 0) say(wrap(HOW_TO_READ), ...showReasons(reasons), "");
  if (count === 1) {
    say(`${describeCount(count)} The answer is ${candidates[0]}.`);
    return;
  }
  const more = count > MOST_SHOWN ? ` and ${withCommas(count - MOST_SHOWN)} more` : "";
  const weighing = weigh(rules, turns);
  say(
    describeCount(count),
    wrap(candidates.slice(0, MOST_SHOWN).join(" ") + more, "  "),
    wrap(describeBestGuess(weighing)),
  );
  if (weighing.total !== null)
    say(
      `Counting that one, it takes ${(weighing.total / count).toFixed(2)} more guesses on average.`,
    );
}

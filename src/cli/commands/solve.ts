import { describeConflict } from "../../coach/conflict.js";
import { describeBestGuess, describeCount } from "../../coach/hint.js";
import type { Turn } from "../../game/clue.js";
import { gameStatus } from "../../game/game.js";
import { parseClue } from "../../game/parse-clue.js";
import { bansLeadingZero, type Rules, withoutWords } from "../../game/rules.js";
import { narrow, quote, withCommas } from "../../game/text.js";
import { validatePlayedGuess } from "../../game/validate.js";
import { howToRead } from "../../logic/wording/sentences.js";
import { EXIT, UsageError } from "../exit.js";
import { type Arguments, orUsageError, rulesOf } from "../flag-values.js";
import { sayJson, showReasons } from "../terminal/format.js";
import { say } from "../terminal/output.js";
import { think } from "../thinking/think.js";

const MOST_SHOWN = 100;

export async function solve(given: Arguments): Promise<number> {
  const rules = rulesOf(given);
  const turns = given.operands.map((text) => readTurn(rules, text));
  const asJson = given.flags.json === true;
  const candidates = await think("listCandidates", rules, turns);
  if (candidates.length === 0) {
    await showConflict(rules, turns, asJson);
    return EXIT.failed;
  }
  await showSolution(rules, turns, candidates, asJson);
  return EXIT.done;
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

async function showConflict(rules: Rules, turns: readonly Turn[], asJson: boolean): Promise<void> {
  const conflict = await think("findConflict", rules, turns);
  const suggestion = await think("suggestRule", rules, turns);
  if (asJson) sayJson({ count: 0, conflict: conflict.map((turn) => turn.guess), suggestion });
  else
    say(
      "No number fits.",
      describeConflict(rules, conflict),
      ...(suggestion === null ? [] : [suggestion]),
    );
}

async function showSolution(
  rules: Rules,
  turns: readonly Turn[],
  candidates: readonly string[],
  asJson: boolean,
): Promise<void> {
  const count = candidates.length;
  const { steps, reasons } = await think("explain", asJson ? withoutWords(rules) : rules, turns);
  if (asJson) {
    const { guess, total, exact } = await think("bestGuess", rules, turns);
    sayJson({ count, candidates, bestGuess: guess, total, exact, steps, reasons });
    return;
  }
  if (reasons.length > 0) say(howToRead(rules), ...showReasons(reasons), "");
  if (count === 1) {
    say(`${describeCount(count)} The answer is ${candidates[0]}.`);
    return;
  }
  const more = count > MOST_SHOWN ? ` and ${withCommas(count - MOST_SHOWN)} more` : "";
  say(describeCount(count), `  ${candidates.slice(0, MOST_SHOWN).join(" ")}${more}`);
  if (gameStatus({ rules, turns }) === "lost") {
    say("There are no guesses left, so this game is lost.");
    return;
  }
  const weighing = await think("weigh", rules, turns);
  say(describeBestGuess(weighing));
  if (weighing.total !== null)
    say(
      `Counting that one, it takes ${(weighing.total / count).toFixed(2)} more guesses on average.`,
    );
}

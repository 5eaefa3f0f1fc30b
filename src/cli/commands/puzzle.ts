import { explain } from "../../coach/explain.js";
import { makePuzzles } from "../../coach/puzzles/make.js";
import {
  type Level,
  type Puzzle,
  puzzleOptionsProblem,
  type Skill,
} from "../../coach/puzzles/options.js";
import { printClue } from "../../game/clue-words.js";
import { describePuzzle } from "../../game/describe.js";
import type { Rules } from "../../game/rules.js";
import { HOW_TO_READ } from "../../logic/wording.js";
import { EXIT, UsageError } from "../exit.js";
import { type Arguments, numberFlag, randomOf, rulesOf, textFlag } from "../flag-values.js";
import { clueMeanings, showReasons, showTurn, toJson, wrap } from "../terminal/format.js";
import { say } from "../terminal/output.js";
import { stoppable } from "../terminal/stoppable.js";

export function puzzle(given: Arguments): number {
  const rules = rulesOf(given);
  const options = {
    count: numberFlag(given, "count"),
    level: textFlag(given, "level") as Level | undefined,
    skill: textFlag(given, "skill") as Skill | undefined,
  };
  const problem = puzzleOptionsProblem(options);
  if (problem !== null) throw new UsageError(problem);
  stoppable(() => {
    const puzzles = makePuzzles(rules, randomOf(given), options);
    if (given.flags.json) say(toJson({ puzzles: puzzles.map((one) => asJson(rules, one)) }));
    else showPuzzles(rules, puzzles, given.flags.answers === true);
  });
  return EXIT.done;
}

function asJson(rules: Rules, { clues, answer }: Puzzle): object {
  const written = clues.map(({ guess, clue }) => ({ guess, clue: printClue(clue) }));
  const { steps, reasons } = explain(rules, clues);
  return { clues: written, answer, steps, reasons };
}

function showPuzzles(rules: Rules, puzzles: readonly Puzzle[], withAnswers: boolean): void {
  say(wrap(describePuzzle(rules)), ...clueMeanings());
  for (const [index, { clues }] of puzzles.entries()) {
    say("", `Puzzle ${index + 1}`, ...clues.map((turn) => `  ${showTurn(turn)}`));
  }
  if (!withAnswers) return;
  say("", "Answers");
  for (const [index, { clues, answer }] of puzzles.entries()) {
    say(
      "",
      `Puzzle ${index + 1}: the answer is ${answer}.`,
      ...showReasons(explain(rules, clues).reasons),
    );
  }
  say("", wrap(HOW_TO_READ));
}

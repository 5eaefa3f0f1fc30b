import {
  type Level,
  type Puzzle,
  puzzleOptionsProblem,
  type Skill,
} from "../../coach/puzzles/options.js";
import { printClue } from "../../game/clue.js";
import { describePuzzle } from "../../game/describe.js";
import { withoutWords } from "../../game/rules.js";
import type { Rules } from "../../game/types.js";
import type { Reason } from "../../logic/wording/reasons.js";
import { howToRead } from "../../logic/wording/sentences.js";
import { EXIT, UsageError } from "../exit.js";
import { type Arguments, numberFlag, rulesOf, seedOf, textFlag } from "../flag-values.js";
import { sayJson, showMeanings, showReasons, showTurn } from "../terminal/format.js";
import { say } from "../terminal/output.js";
import { runJob } from "../worker/think.js";

export async function puzzle(given: Arguments): Promise<number> {
  const rules = rulesOf(given);
  const options = {
    count: numberFlag(given, "count"),
    level: textFlag(given, "level") as Level | undefined,
    skill: textFlag(given, "skill") as Skill | undefined,
  };
  const problem = puzzleOptionsProblem(options);
  if (problem !== null) throw new UsageError(problem);
  const puzzles = await runJob("makePuzzles", rules, seedOf(given), options);
  if (given.flags.json) {
    const written: object[] = [];
    for (const one of puzzles) written.push(await asJson(rules, one));
    sayJson({ puzzles: written });
  } else await showPuzzles(rules, puzzles, given.flags.answers === true);
  return EXIT.done;
}

async function asJson(rules: Rules, { clues, answer }: Puzzle): Promise<object> {
  const written = clues.map(({ guess, clue }) => ({ guess, clue: printClue(clue) }));
  const { steps, reasons } = await runJob("explain", withoutWords(rules), clues);
  return { clues: written, answer, steps, reasons };
}

async function showPuzzles(
  rules: Rules,
  puzzles: readonly Puzzle[],
  withAnswers: boolean,
): Promise<void> {
  say(describePuzzle(rules), ...showMeanings(rules));
  for (const [index, { clues }] of puzzles.entries()) {
    say("", `Puzzle ${index + 1}`, ...clues.map((turn) => `  ${showTurn(rules, turn)}`));
  }
  if (!withAnswers) return;
  say("", "Answers");
  const shown: Reason[] = [];
  for (const [index, { clues, answer }] of puzzles.entries()) {
    const { reasons } = await runJob("explain", rules, clues);
    say("", `Puzzle ${index + 1}: the answer is ${answer}.`, ...showReasons(reasons));
    shown.push(...reasons);
  }
  say("", howToRead(rules, shown));
}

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
import { formatClueLegend, formatReasons, formatTurn, sayJson } from "../terminal/format.js";
import { say } from "../terminal/output.js";
import { runJob } from "../worker/client.js";

export async function puzzle(args: Arguments): Promise<number> {
  const rules = rulesOf(args);
  const options = {
    count: numberFlag(args, "count"),
    level: textFlag(args, "level") as Level | undefined,
    skill: textFlag(args, "skill") as Skill | undefined,
  };
  const problem = puzzleOptionsProblem(options);
  if (problem !== null) throw new UsageError(problem);
  const puzzles = await runJob("makePuzzles", rules, seedOf(args), options);
  if (args.flags.json) {
    const entries: object[] = [];
    for (const one of puzzles) entries.push(await asJson(rules, one));
    sayJson({ puzzles: entries });
  } else await printPuzzles(rules, puzzles, args.flags.answers === true);
  return EXIT.done;
}

async function asJson(rules: Rules, { clues, answer }: Puzzle): Promise<object> {
  const written = clues.map(({ guess, clue }) => ({ guess, clue: printClue(clue) }));
  const { steps, reasons } = await runJob("explain", withoutWords(rules), clues);
  return { clues: written, answer, steps, reasons };
}

async function printPuzzles(
  rules: Rules,
  puzzles: readonly Puzzle[],
  withAnswers: boolean,
): Promise<void> {
  say(describePuzzle(rules), ...formatClueLegend(rules));
  for (const [index, { clues }] of puzzles.entries()) {
    say("", `Puzzle ${index + 1}`, ...clues.map((turn) => `  ${formatTurn(rules, turn)}`));
  }
  if (!withAnswers) return;
  say("", "Answers");
  const shown: Reason[] = [];
  for (const [index, { clues, answer }] of puzzles.entries()) {
    const { reasons } = await runJob("explain", rules, clues);
    say("", `Puzzle ${index + 1}: the answer is ${answer}.`, ...formatReasons(reasons));
    shown.push(...reasons);
  }
  say("", howToRead(rules, shown));
}

// The coach's thinking happens here, away from the page, so that typing never waits.

import { checkNotes } from "../../coach/check-notes.js";
import { explain } from "../../coach/explain.js";
import { makePuzzles } from "../../coach/puzzles/make.js";
import type { Puzzle, PuzzleOptions } from "../../coach/puzzles/options.js";
import { reviewGame, reviewTurn } from "../../coach/review.js";
import { attempt } from "../../game/checked.js";
import type { Rules } from "../../game/rules.js";
import { nextHint } from "../../sitting/hinting.js";
import { nextLeadMove } from "../../sitting/leading.js";

export interface SolvedPuzzle extends Puzzle {
  readonly sentences: readonly string[];
}

function makeSolvedPuzzles(rules: Rules, options: PuzzleOptions): SolvedPuzzle[] {
  const puzzles = makePuzzles(rules, Math.random, options);
  return puzzles.map((puzzle) => ({
    ...puzzle,
    sentences: explain(rules, puzzle.clues).sentences,
  }));
}

const JOBS = { nextHint, reviewGame, reviewTurn, nextLeadMove, checkNotes, makeSolvedPuzzles };
export type Jobs = typeof JOBS;

addEventListener("message", ({ data }: MessageEvent<{ name: keyof Jobs; inputs: unknown[] }>) => {
  const job = JOBS[data.name] as (...inputs: unknown[]) => unknown;
  postMessage(attempt(() => job(...data.inputs)));
});

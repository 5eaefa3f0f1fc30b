// The work that may take long. It runs in the coach's thread, so only plain data goes in and out.
import { parentPort, workerData } from "node:worker_threads";
import { explain } from "../../coach/explain.js";
import { makePuzzles } from "../../coach/puzzles/make-puzzles.js";
import type { Puzzle } from "../../coach/puzzles/options.js";
import { measureGame } from "../../coach/review/habits.js";
import { reviewGame } from "../../coach/review/review.js";
import { solveRiddle } from "../../coach/solve-riddle.js";
import { attempt } from "../../game/checked.js";
import { seededRandom } from "../../game/random.js";
import type { Rules } from "../../game/types.js";
import { nextHint } from "../../session/hints.js";
import { nextLeadMove, validateClue } from "../../session/leading.js";
import { bestGuess, evaluate } from "../../solver/advice.js";
import { allSecrets } from "../../solver/candidates.js";
import { createSearchJobs } from "../../solver/parallel/jobs.js";
import { findStrategy } from "../../solver/strategy.js";

export const JOBS = {
  bestGuess,
  explain,
  findStrategy,
  measureGame,
  nextHint,
  nextLeadMove,
  reviewGame,
  solveRiddle,
  validateClue,
  evaluate,
  /** Refuses rules that are too large for the coach. */
  prepare: (rules: Rules) => void allSecrets(rules),
  makePuzzles: (
    rules: Rules,
    seed: string | undefined,
    options: Parameters<typeof makePuzzles>[2],
  ): Puzzle[] => makePuzzles(rules, seed === undefined ? Math.random : seededRandom(seed), options),
};

export function serveJobs(): void {
  let jobs: object | undefined;
  parentPort?.on("message", ({ name, args }: { name: string; args: unknown[] }) => {
    const reply = attempt(() => {
      jobs ??= workerData ? createSearchJobs(workerData as Rules) : JOBS;
      return Reflect.apply(Reflect.get(jobs, name), undefined, args);
    });
    parentPort?.postMessage(reply);
  });
}

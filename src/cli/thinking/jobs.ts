// The work that may take long. It runs in the coach's thread, so only plain data goes in and out.
import { parentPort } from "node:worker_threads";
import { findConflict, suggestRule } from "../../coach/conflict.js";
import { explain } from "../../coach/explain.js";
import { makePuzzles } from "../../coach/puzzles/make.js";
import type { Puzzle } from "../../coach/puzzles/options.js";
import { reviewGame } from "../../coach/review.js";
import { attempt, type Checked } from "../../game/checked.js";
import { seededRandom } from "../../game/random.js";
import type { Rules } from "../../game/rules.js";
import { nextHint } from "../../sitting/hinting.js";
import { nextLeadMove, validateClue } from "../../sitting/leading.js";
import { bestGuess, weigh } from "../../solver/advice.js";
import { allSecrets, listCandidates } from "../../solver/candidates.js";

export const JOBS = {
  bestGuess,
  explain,
  findConflict,
  listCandidates,
  nextHint,
  nextLeadMove,
  reviewGame,
  suggestRule,
  validateClue,
  weigh,
  /** Refuses rules that are too large for the coach. */
  prepare: (rules: Rules): void => void allSecrets(rules),
  makePuzzles: (
    rules: Rules,
    seed: string | undefined,
    options: Parameters<typeof makePuzzles>[2],
  ): Puzzle[] => makePuzzles(rules, seed === undefined ? Math.random : seededRandom(seed), options),
};

export type Reply = Checked<unknown>;

export function serveJobs(): void {
  parentPort?.on("message", ({ name, args }: { name: keyof typeof JOBS; args: unknown[] }) => {
    const reply: Reply = attempt(() => Reflect.apply(JOBS[name], undefined, args));
    parentPort?.postMessage(reply);
  });
}

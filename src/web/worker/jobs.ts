// The coach's thinking happens here, away from the page, so that typing never waits.

import { checkNotes } from "../../coach/check-notes.js";
import { explain } from "../../coach/explain.js";
import { explainGuess } from "../../coach/explain-guess.js";
import {
  lessonExample,
  lessonPractice,
  type SolvedPuzzle,
} from "../../coach/puzzles/lesson-puzzles.js";
import type { Lesson } from "../../coach/puzzles/lessons.js";
import { makePuzzles } from "../../coach/puzzles/make-puzzles.js";
import type { PuzzleOptions } from "../../coach/puzzles/options.js";
import { type GamePerformance, measureGame } from "../../coach/review/habits.js";
import { reviewGame, reviewTurn } from "../../coach/review/review.js";
import { parseRiddle, solveRiddle } from "../../coach/solve-riddle.js";
import { attempt } from "../../game/checked.js";
import type { Game } from "../../game/game.js";
import { seededRandom } from "../../game/random.js";
import type { FlagValues } from "../../game/rule-flags.js";
import type { Clue, Rules } from "../../game/types.js";
import { nextHint } from "../../session/hints.js";
import { type Leading, type LeadMove, nextLeadMove, possibleClues } from "../../session/leading.js";
import { evaluate } from "../../solver/advice.js";

/** The same puzzles as `pfb puzzle --seed` makes. */
function makeSolvedPuzzles(rules: Rules, seed: string, options: PuzzleOptions): SolvedPuzzle[] {
  return makePuzzles(rules, seededRandom(seed), options).map((puzzle) => ({
    ...puzzle,
    reasons: explain(rules, puzzle.clues).reasons,
  }));
}

/** Without a seed, it is the lesson's worked example. */
function makeLessonPuzzle(rules: Rules, lesson: Lesson, seed: string | null): SolvedPuzzle {
  return seed === null
    ? lessonExample(lesson, rules)
    : lessonPractice(lesson, seededRandom(seed), rules);
}

/** The guess that waits for a clue is the next one, or the earlier one that is being changed. */
function leadTurn(
  leading: Leading,
  changing: number | null,
): { move: LeadMove; guess: string | null; possible: Clue[] } {
  const move = nextLeadMove(leading);
  const next = move.kind === "guess" ? move.guess : null;
  const guess = leading.turns[changing ?? -1]?.guess ?? next;
  return { move, guess, possible: guess === null ? [] : possibleClues(leading.rules, guess) };
}

/** The verdict on the last guess, with something to count, so that two tries can be compared. */
function judgeRetry(game: Game): string {
  const earlier = game.turns.slice(0, -1);
  const { guess, verdict, advice } = reviewTurn(game, earlier.length);
  // The verdict on a best guess has its reason already.
  return `${guess}: ${verdict}${advice === null ? "" : ` ${explainGuess(game.rules, earlier, guess)}`}`;
}

const MEASURING_MS = 500;

/** Measures the first few games, as many as a short while allows, so that the page fills in as it goes. */
function measureGames(games: readonly Game[]): (GamePerformance | null)[] {
  const start = Date.now();
  const skills: (GamePerformance | null)[] = [];
  for (const game of games) {
    const skill = attempt(() => measureGame(game));
    skills.push(skill.ok ? skill.value : null);
    if (Date.now() - start > MEASURING_MS) break;
  }
  return skills;
}

const JOBS = {
  evaluate,
  judgeRetry,
  measureGames,
  explain,
  nextHint,
  reviewGame,
  reviewTurn,
  leadTurn,
  checkNotes,
  solveRiddle: (flags: FlagValues, text: string) => solveRiddle(parseRiddle(flags, text)),
  makeSolvedPuzzles,
  makeLessonPuzzle,
};
export type Jobs = typeof JOBS;

export function serveJobs(): void {
  addEventListener("message", ({ data }: MessageEvent<{ name: keyof Jobs; inputs: unknown[] }>) => {
    const job = JOBS[data.name] as (...inputs: unknown[]) => unknown;
    postMessage(attempt(() => job(...data.inputs)));
  });
}

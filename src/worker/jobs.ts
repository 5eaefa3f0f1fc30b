// Every job that may be slow. The terminal program and the page both run them in a worker.
import { checkNotes } from "../coach/check-notes.js";
import { explain } from "../coach/explain.js";
import { explainGuess } from "../coach/explain-guess.js";
import {
  lessonExample,
  lessonPractice,
  type SolvedPuzzle,
} from "../coach/puzzles/lesson-puzzles.js";
import type { Lesson } from "../coach/puzzles/lessons.js";
import { makePuzzles } from "../coach/puzzles/make-puzzles.js";
import type { Puzzle, PuzzleOptions } from "../coach/puzzles/options.js";
import { compareWithPerfectPlay, countPerfectGuesses } from "../coach/review/comparison.js";
import { type GamePerformance, measureGame } from "../coach/review/habits.js";
import { reviewGame, reviewTurn } from "../coach/review/review.js";
import { parseRiddle, solveRiddle } from "../coach/solve-riddle.js";
import { attempt } from "../game/checked.js";
import type { Game } from "../game/game.js";
import { seededRandom } from "../game/random.js";
import type { FlagValues } from "../game/rule-flags.js";
import type { Rules } from "../game/types.js";
import { nextHint } from "../session/hints.js";
import { leadTurn } from "../session/leading.js";
import { bestGuess, evaluate } from "../solver/advice.js";
import { allSecrets } from "../solver/candidates.js";
import { findStrategy } from "../solver/strategy.js";

export const JOBS = {
  bestGuess,
  checkNotes,
  compareWithPerfectPlay,
  countPerfectGuesses,
  evaluate,
  explain,
  findStrategy,
  judgeRetry,
  leadTurn,
  makeLessonPuzzle,
  makePuzzles: makeSeededPuzzles,
  makeSolvedPuzzles,
  measureGame,
  measureGames,
  nextHint,
  reviewGame,
  reviewTurn,
  solveRiddle,
  parseAndSolveRiddle: (flags: FlagValues, text: string) => solveRiddle(parseRiddle(flags, text)),
  /** Throws a Refusal if the rules have too many secrets for the coach. */
  checkSize: (rules: Rules) => void allSecrets(rules),
};

/** Without a seed, the puzzles are random. */
function makeSeededPuzzles(
  rules: Rules,
  seed: string | undefined,
  options: PuzzleOptions,
): Puzzle[] {
  return makePuzzles(rules, seed === undefined ? Math.random : seededRandom(seed), options);
}

function makeSolvedPuzzles(rules: Rules, seed: string, options: PuzzleOptions): SolvedPuzzle[] {
  return makeSeededPuzzles(rules, seed, options).map((puzzle) => ({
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

/** The verdict on the last guess, with figures by which two tries can be compared. */
function judgeRetry(game: Game): string {
  const earlier = game.turns.slice(0, -1);
  const { guess, verdict, advice } = reviewTurn(game, earlier.length);
  // The verdict on a best guess already includes them.
  return `${guess}: ${verdict}${advice === null ? "" : ` ${explainGuess(game.rules, earlier, guess)}`}`;
}

const BATCH_MS = 500;

/** Measures as many of the games as fit in one batch, so that the page can show partial results. */
function measureGames(games: readonly Game[]): (GamePerformance | null)[] {
  const start = Date.now();
  const results: (GamePerformance | null)[] = [];
  for (const game of games) {
    const result = attempt(() => measureGame(game));
    results.push(result.ok ? result.value : null);
    if (Date.now() - start > BATCH_MS) break;
  }
  return results;
}

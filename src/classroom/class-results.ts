// Summaries of a class's hand-ins, for the teacher's table and its CSV file.

import type { SolvedPuzzle } from "../coach/puzzles/lesson-puzzles.js";
import { LESSONS } from "../coach/puzzles/lessons.js";
import { plural } from "../game/text.js";
import { flattenReasons } from "../logic/wording/reasons.js";
import { toCsv } from "../record/csv.js";
import type { HandIn } from "./hand-in.js";
import { isTried, isUnaided, type PuzzleResult } from "./puzzle-progress.js";

export type Mastery = "alone" | "needs help" | "not tried";

export interface TechniqueSummary {
  readonly title: string;
  /** The indexes of the puzzles whose solutions use it. */
  readonly puzzles: readonly number[];
}

export function describeResult(result: PuzzleResult): string {
  const { isSolved, wrong, steps } = result;
  if (!isTried(result)) return "Not tried yet";
  if (isUnaided(result)) return "✓ No help needed";
  const help = [
    wrong > 0 && plural(wrong, "wrong answer"),
    steps > 0 && `${plural(steps, "step")} shown`,
  ];
  return `${isSolved ? "✓" : "Not solved yet:"} ${help.filter(Boolean).join(", ")}`;
}

export function totalsOf(results: readonly PuzzleResult[]): { solved: number; unaided: number } {
  const solved = results.filter(({ isSolved }) => isSolved);
  return { solved: solved.length, unaided: solved.filter(isUnaided).length };
}

export function outcomeOf(result: PuzzleResult): "unaided" | "helped" | "unsolved" {
  if (isUnaided(result)) return "unaided";
  return result.isSolved ? "helped" : "unsolved";
}

/** The techniques that have a lesson, and that these puzzles use. */
export function techniquesOf(puzzles: readonly SolvedPuzzle[]): TechniqueSummary[] {
  return LESSONS.map(({ technique, title }) => ({
    title,
    puzzles: puzzles.flatMap(({ reasons }, index) =>
      flattenReasons(reasons).some((line) => line.technique === technique) ? [index] : [],
    ),
  })).filter((summary) => summary.puzzles.length > 0);
}

/** One puzzle that is solved without help is enough, as it is to complete a lesson. */
export function masteryOf({ results }: HandIn, { puzzles }: TechniqueSummary): Mastery {
  if (puzzles.some((index) => isUnaided(results[index]))) return "alone";
  return puzzles.some((index) => isTried(results[index])) ? "needs help" : "not tried";
}

/** The puzzle that most pupils did not solve. Of several, the one that gave most trouble. */
export function mostMissed(
  pupils: readonly HandIn[],
): { index: number; stuck: number; untried: number; helped: number } | null {
  const [worst] = pupils[0].results
    .map((_, index) => {
      const all = pupils.map(({ results }) => results[index]);
      const tried = all.filter(isTried);
      const stuck = tried.filter(({ isSolved }) => !isSolved).length;
      const helped = tried.length - stuck - tried.filter(isUnaided).length;
      return { index, stuck, untried: all.length - tried.length, helped };
    })
    .sort(
      (one, other) =>
        other.stuck + other.untried - (one.stuck + one.untried) ||
        other.stuck - one.stuck ||
        other.helped - one.helped,
    );
  return worst.stuck + worst.untried + worst.helped > 0 ? worst : null;
}

export function resultsCsv(
  pupils: readonly HandIn[],
  techniques: readonly TechniqueSummary[],
): string {
  return toCsv(
    pupils.map((pupil) =>
      Object.fromEntries([
        ["Name", pupil.name],
        ["Solved", totalsOf(pupil.results).solved],
        ["Solved alone", totalsOf(pupil.results).unaided],
        ...pupil.results.flatMap(({ isSolved, wrong, steps }, index) => [
          [`Puzzle ${index + 1} solved`, isSolved ? "yes" : "no"],
          [`Puzzle ${index + 1} wrong answers`, wrong],
          [`Puzzle ${index + 1} steps`, steps],
        ]),
        ...techniques.map((technique) => [technique.title, masteryOf(pupil, technique)]),
      ]),
    ),
  );
}

// A pupil's work on one puzzle, and what counts as a wrong answer or as help.

import type { Rules } from "../game/types.js";
import type { Fact } from "../logic/facts.js";
import type { Reason } from "../logic/wording/reasons.js";
import { randomSeed } from "./puzzle-set.js";

/** Both counts stop once the puzzle is solved. */
interface PuzzleCounts {
  readonly isSolved: boolean;
  readonly wrong: number;
  /** The solution steps that were shown, plus each check of the notes that found a mistake. */
  readonly steps: number;
}

/** What the teacher learns about one puzzle. */
export interface PuzzleResult extends PuzzleCounts {
  /** Marks in the notepad count too. */
  readonly isTried: boolean;
}

export interface PuzzleProgress extends PuzzleCounts {
  /** The clues are generated again from this. */
  readonly seed: string;
  readonly notes: readonly Fact[];
  /** The solution step that was shown last, or 0. */
  readonly step: number;
  /** The highest step counted so far, so that seeing one again costs nothing. */
  readonly furthest: number;
  /** The solution is on screen in place of the pupil's notes. */
  readonly isStepping: boolean;
}

export function newProgress(): PuzzleProgress {
  const result = { isSolved: false, wrong: 0, steps: 0 };
  return { ...result, seed: randomSeed(), notes: [], step: 0, furthest: 0, isStepping: false };
}

export function isUnaided({ isSolved, wrong, steps }: PuzzleCounts): boolean {
  return isSolved && wrong + steps === 0;
}

export function hasCounts({ isSolved, wrong, steps }: PuzzleCounts): boolean {
  return isSolved || wrong + steps > 0;
}

export function hasWork(progress: PuzzleProgress): boolean {
  return hasCounts(progress) || progress.notes.length > 0;
}

export function resultOf(progress: PuzzleProgress): PuzzleResult {
  const { isSolved, wrong, steps } = progress;
  return { isSolved, wrong, steps, isTried: hasWork(progress) };
}

/** Of two attempts at one puzzle, the one that got further. The first wins a tie. */
export function furtherProgress(one: PuzzleProgress, other: PuzzleProgress): PuzzleProgress {
  const rank = (progress: PuzzleProgress): number =>
    Number(progress.isSolved) + Number(hasWork(progress));
  return rank(other) > rank(one) ? other : one;
}

/** Too few digits, or too many, are a typing mistake and do not count as an answer. */
export function afterWrongAnswer(
  progress: PuzzleProgress,
  rules: Rules,
  answer: string,
): PuzzleProgress {
  const isAnswer = /^\d+$/.test(answer) && answer.length === rules.digits;
  return isAnswer ? { ...progress, wrong: progress.wrong + 1 } : progress;
}

/** Steps after `helpfulSteps`, such as homework's "now it is your turn", are not counted. */
export function afterStepShown(
  progress: PuzzleProgress,
  step: number,
  helpfulSteps: number,
): PuzzleProgress {
  const { isSolved, steps, furthest } = progress;
  const added = isSolved ? 0 : Math.max(0, Math.min(step, helpfulSteps) - furthest);
  return { ...progress, step, isStepping: true, steps: steps + added, furthest: furthest + added };
}

/** The part of a solution that homework may show: it stops before the last digit is placed. */
export function reasonsBeforeAnswer(reasons: readonly Reason[], answer: string): readonly Reason[] {
  const placed = new Set<number | undefined>();
  const last = reasons.findIndex(({ facts }) => {
    for (const { status, place } of facts) if (status === "at") placed.add(place);
    return placed.size === answer.length;
  });
  return reasons.slice(0, last);
}

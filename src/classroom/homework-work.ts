// One pupil's work on one homework, as it is kept on their device.
import { randomBelow } from "../game/random.js";
import type { HandIn } from "./hand-in.js";
import { furtherProgress, newProgress, type PuzzleProgress, resultOf } from "./puzzle-progress.js";
import type { PuzzleSet } from "./puzzle-set.js";

export interface HomeworkWork {
  /** Empty for work that was begun before names were asked for. */
  readonly name: string;
  readonly workId: number;
  /** In milliseconds since 1970. */
  readonly startedAt: number;
  /** By the puzzle's number, from 1. */
  readonly puzzles: Readonly<Record<string, PuzzleProgress | undefined>>;
}

const WORK_IDS = 8190;

export function newWork(name: string, now: Date): HomeworkWork {
  const workId = 1 + randomBelow(Math.random, WORK_IDS);
  return { name, workId, startedAt: now.getTime(), puzzles: {} };
}

export function progressIn({ puzzles }: HomeworkWork, number: number): PuzzleProgress {
  return puzzles[number] ?? newProgress();
}

export function handInOfWork(work: HomeworkWork, sheet: PuzzleSet): HandIn {
  const results = Array.from({ length: sheet.count }, (_, index) =>
    resultOf(progressIn(work, index + 1)),
  );
  return { name: work.name, workId: work.workId, sheet, results };
}

export function mergeWork(mine: HomeworkWork, theirs: HomeworkWork): HomeworkWork {
  const numbers = Object.keys({ ...mine.puzzles, ...theirs.puzzles }).map(Number);
  const puzzles = numbers.map((number) => {
    const [one, other] = [mine.puzzles[number], theirs.puzzles[number]];
    return [number, one && other ? furtherProgress(one, other) : (one ?? other)];
  });
  return { ...mine, puzzles: Object.fromEntries(puzzles) };
}

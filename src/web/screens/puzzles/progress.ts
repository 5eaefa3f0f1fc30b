// What the page remembers of the learning path.
import type { Lesson } from "../../../coach/puzzles/lesson-list.js";
import { CLASSIC } from "../../../game/rules.js";
import { insist, type Memory } from "../../storage/remembered.js";
import { isStep, readSolving, type Solving } from "./solving.js";

/** The techniques of the lessons that are ticked off. */
export const DONE: Memory<readonly string[]> = {
  name: "path",
  scope: "browser",
  read: (stored: unknown): string[] =>
    Array.isArray(stored) ? stored.filter((name) => typeof name === "string") : [],
};

/** The technique of the lesson that is open. */
export const PLACE: Memory<string> = { name: "lesson", scope: "browser", read: String };

interface LessonWork {
  /** Of the worked example. */
  readonly step: number;
  readonly isPractising: boolean;
  readonly solving: Solving | null;
}

export function lessonMemory({ technique }: Lesson): Memory<LessonWork> {
  return { name: `lesson-${technique}`, scope: "browser", read: readWork };
}

function readWork(stored: unknown): LessonWork {
  if (stored === null) return { step: 0, isPractising: false, solving: null };
  const { step, isPractising, solving } = stored as LessonWork;
  insist(isStep(step) && typeof isPractising === "boolean");
  return { step, isPractising, solving: solving === null ? null : readSolving(CLASSIC, solving) };
}

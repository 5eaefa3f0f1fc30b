import type { Rules } from "../../game/types.js";

export const CHECK_NAMES = [
  "runs",
  "secret",
  "random",
  "scoring",
  "bad-input",
  "quit",
  "play-again",
  "asks-file",
  "record",
  "appends",
] as const;
export type CheckName = (typeof CHECK_NAMES)[number];

export interface Verdict {
  readonly result: "pass" | "fail" | "undecided";
  /** A sentence or two for the student. */
  readonly text: string;
  /** The lines of dialogue that prove it. */
  readonly transcript: readonly string[];
}

export interface CheckResult extends Verdict {
  readonly name: CheckName;
}

export interface ExamineOptions {
  readonly rules: Rules;
  /** Where a question holds the first text, in any capitals, the second is typed. */
  readonly answers: readonly (readonly [question: string, answer: string])[];
  /** These checks are left out of the results. */
  readonly skip: readonly CheckName[];
}

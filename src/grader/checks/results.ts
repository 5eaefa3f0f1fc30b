// The names of the checks, the options that they take and the verdicts that they give.
import type { Rules } from "../../game/types.js";
import type { Output } from "../dialogue/terminal.js";

/** The guesser weighs every possible number, which is too slow with more digits. */
export const MAX_DIGITS = 4;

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
  /** Starts the program, in place of the command that its language suggests. */
  readonly command?: string;
  /** These checks are left out of the results. */
  readonly skip: readonly CheckName[];
}

export function pass(text: string): Verdict {
  return { result: "pass", text, transcript: [] };
}

export function fail(text: string, transcript: readonly string[]): Verdict {
  return { result: "fail", text, transcript };
}

/** A wrong "fail" is the worst result, so any doubt ends here. */
export function undecided(text: string, transcript: readonly string[] = []): Verdict {
  return { result: "undecided", text, transcript };
}

/** Finishes "The program ...". */
export const HOW_IT_STOPPED: Readonly<Record<Output["state"], string>> = {
  waiting: "went on",
  ended: "ended",
  crashed: "crashed",
  flooding: "printed or wrote without stopping",
  busy: "stopped answering",
};

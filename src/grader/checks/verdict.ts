// The names of the checks, and the verdicts that they give.
import type { Transcript } from "../dialogue/observations.js";
import type { RunState } from "../dialogue/terminal.js";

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
  readonly text: string;
  /** The evidence: part of the dialogue, or of a file. */
  readonly transcript: Transcript;
}

export interface CheckResult extends Verdict {
  readonly name: CheckName;
}

export function pass(text: string, transcript: Transcript = []): Verdict {
  return { result: "pass", text, transcript };
}

export function fail(text: string, transcript: Transcript): Verdict {
  return { result: "fail", text, transcript };
}

/** A wrong "fail" is the worst result, so any doubt ends here. */
export function undecided(text: string, transcript: Transcript = []): Verdict {
  return { result: "undecided", text, transcript };
}

/** Finishes "The program ...". */
export const HOW_IT_STOPPED: Readonly<Record<Exclude<RunState, "waiting">, string>> = {
  ended: "ended",
  crashed: "crashed",
  flooding: "printed or wrote without stopping",
  busy: "stopped answering",
};

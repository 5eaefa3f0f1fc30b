// The names of the checks, and the verdicts that they give.
import type { Transcript } from "../dialogue/observations.js";
import type { RunState } from "../dialogue/terminal.js";

/** The guesser weighs every possible number, which is too slow with more digits. */
export const MAX_DIGITS = 4;

/** Each check, with what it asks of a program. */
export const CHECK_PURPOSES = {
  runs: "The program builds, starts, and answers a guess.",
  secret: "Every secret follows the rules of the game.",
  random: "The secret differs from run to run, and from game to game.",
  scoring: "Every clue is right.",
  "bad-input": "A guess that is not valid gets no clue, and the program asks again.",
  quit: "The player can leave in the middle of a game.",
  "play-again": "The player can start another game without restarting the program.",
  "asks-file": "The program asks for a file name, and writes that file.",
  record: "The file holds the secret, and every guess with its clue.",
  appends: "Each new game is added to the end of the file.",
  functions: "One function picks the secret, and another checks the input.",
} as const;

export type CheckName = keyof typeof CHECK_PURPOSES;

export const CHECK_NAMES = Object.keys(CHECK_PURPOSES) as CheckName[];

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

import type { Run } from "../dialogue/games.js";
import type { Output } from "../dialogue/terminal.js";
import type { Subject } from "../dialogue/visit.js";
import type { Verdict } from "./results.js";

/** A check may read the games that were played, or start the program again. */
export type Check = (subject: Subject, runs: readonly Run[]) => Verdict | Promise<Verdict>;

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

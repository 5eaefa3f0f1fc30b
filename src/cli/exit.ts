import { Refusal } from "../game/checked.js";

export const EXIT = { done: 0, failed: 1, usage: 2, interrupted: 130 } as const;

/** The command line itself is wrong. */
export class UsageError extends Refusal {}

/** Thrown out of any question, or any long work, when the player leaves. */
export class Leaving extends Error {
  constructor(readonly how: "quit" | "end of input" | "interrupt") {
    super(how);
  }
}

/** Aborted by Ctrl-C in a dialogue, whether it came as a key or as a signal. */
export const interruption: AbortController = new AbortController();

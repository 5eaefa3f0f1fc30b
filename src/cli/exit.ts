import { Refusal } from "../game/checked.js";

export const EXIT = { done: 0, failed: 1, usage: 2, interrupted: 130 } as const;

/** The command line itself is wrong. */
export class UsageError extends Refusal {}

/** Thrown from a prompt or a worker job when the player quits, the input ends or Ctrl-C is pressed. */
export class UserExit extends Error {
  constructor(readonly reason: "quit" | "end of input" | "interrupt") {
    super(reason);
  }
}

/** Aborted by Ctrl-C during a game, whether it arrives as a key or as a signal. */
export const interruption: AbortController = new AbortController();

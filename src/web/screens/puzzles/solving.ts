import type { Fact } from "../../../logic/facts.js";

/** One puzzle and the player's work on it, as plain data. The clues are made again from the seed. */
export interface Solving {
  readonly seed: string;
  readonly notes: readonly Fact[];
  /** The step of the solution that was shown last, or 0. */
  readonly step: number;
  /** The solution stands in place of the player's notes. */
  readonly isStepping: boolean;
}

export function newSeed(): string {
  return Math.random().toString(36).slice(2, 10);
}

export function startSolving(seed: string = newSeed()): Solving {
  return { seed, notes: [], step: 0, isStepping: false };
}

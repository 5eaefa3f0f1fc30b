// Which puzzles a link or a code stands for.
import type { Level, Skill } from "../coach/puzzles/options.js";
import type { Rules } from "../game/types.js";

export type Kind = Level | Skill;

/** All that it takes to make the same puzzles again. */
export interface Batch {
  readonly rules: Rules;
  readonly seed: string;
  readonly kind: Kind;
  readonly count: number;
}

export interface PuzzleLink extends Batch {
  /** The puzzle of the batch that is shown, from 1. Without it, the link is to them all. */
  readonly number?: number;
  /** Homework gives no answer away. */
  readonly isHomework?: boolean;
}

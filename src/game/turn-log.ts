// The turns of a game. Adding one, or looking for a guess, takes no longer as the game grows.
import type { Turn } from "./clue.js";

/** One list serves a game and all its earlier states, each of which sees only its own start of it. */
interface Shared {
  readonly turns: Turn[];
  /** Where each guess was first made, for the first `indexed` turns. */
  firstAt?: Map<string, number>;
  indexed: number;
}

export class TurnLog {
  private constructor(
    private readonly shared: Shared,
    readonly length: number,
  ) {}

  static of(turns: readonly Turn[]): TurnLog {
    return new TurnLog({ turns: [...turns], indexed: 0 }, turns.length);
  }

  get last(): Turn | undefined {
    return this.shared.turns[this.length - 1];
  }

  /** This log stays as it is. If it has already gone on another way, the new one gets its own list. */
  with(turn: Turn): TurnLog {
    const { shared } = this.length === this.shared.turns.length ? this : TurnLog.of(this.all());
    return new TurnLog(shared, shared.turns.push(turn));
  }

  /** The first turn with this guess, and its number from 1. */
  firstTry(guess: string): { turn: Turn; number: number } | undefined {
    const { shared } = this;
    shared.firstAt ??= new Map();
    for (; shared.indexed < this.length; shared.indexed++) {
      const tried = shared.turns[shared.indexed].guess;
      if (!shared.firstAt.has(tried)) shared.firstAt.set(tried, shared.indexed);
    }
    const index = shared.firstAt.get(guess) ?? Infinity;
    return index < this.length ? { turn: shared.turns[index], number: index + 1 } : undefined;
  }

  all(): Turn[] {
    return this.shared.turns.slice(0, this.length);
  }
}

// Sets up the search for a list of secrets, and translates between its indexes and guesses as text.
import type { Rules } from "../game/types.js";
import { splitByClue } from "./candidates.js";
import type { Group } from "./clue-table.js";
import {
  allIndexes,
  digitsUsed,
  type PackedNumbers,
  packGuesses,
  sizeOf,
  textOf,
} from "./packed-numbers.js";
import { Search, type SearchNode } from "./search.js";
import { listGuesses, Symmetry } from "./symmetry.js";

export interface BestGuess {
  readonly guess: string;
  readonly total: number;
}

/** An ExactSolver that is bound to one position. `limit` is the number of guesses left. */
export interface PositionSolver {
  best(limit: number): BestGuess | null;
  totalWith(guess: string, limit: number): number | null;
}

const MAX_GUESSES = 1_000_000;
/** In larger groups, looking at the ties would cost about as much as the search itself. */
export const MAX_SIZE_FOR_TIE_BREAK = 256;

export class ExactSolver {
  /** `earlier` are the guesses that left `secrets`. Null if the clue table would be too large. */
  static create(
    rules: Rules,
    secrets: PackedNumbers,
    earlier: readonly string[],
    maxCells: number,
    onWork: (amount: number) => void = (): void => {},
  ): ExactSolver | null {
    const count = sizeOf(secrets);
    const maxGuesses = Math.min(Math.floor(maxCells / count), MAX_GUESSES);
    if (count > maxGuesses) return null;
    const all = allIndexes(count);
    const guesses = rules.hard
      ? packGuesses(all.map((index) => textOf(rules, secrets, index)))
      : listGuesses(rules, digitsUsed(secrets, all), maxGuesses);
    if (guesses === null) return null;
    onWork(5 * count * sizeOf(guesses));
    const symmetry = Symmetry.atStart(rules, guesses).afterAll(earlier);
    const search = new Search(rules, secrets, guesses, onWork);
    return new ExactSolver(rules, secrets, guesses, symmetry, search);
  }

  private constructor(
    private readonly rules: Rules,
    private readonly secrets: PackedNumbers,
    private readonly guesses: PackedNumbers,
    private readonly symmetry: Symmetry,
    readonly search: Search,
  ) {}

  /** `played` are the guesses that left this group. Null if it cannot be won in the guesses left. */
  best(group: Group, played: readonly string[], guessesLeft: number): BestGuess | null {
    if (guessesLeft < Math.min(group.length, 2)) return null;
    if (group.length <= 2)
      return { guess: textOf(this.rules, this.secrets, group[0]), total: 2 * group.length - 1 };
    let node = this.nodeFor(group, played, guessesLeft);
    const total = this.search.total(node);
    if (total === null) return null;
    // Of the guesses that tie, take one whose longest game is the shortest.
    const longest =
      group.length <= MAX_SIZE_FOR_TIE_BREAK ? Math.min(guessesLeft, group.length) : 0;
    for (let limit = 2; limit < longest; limit++) {
      if (this.search.total({ ...node, guessesLeft: limit }, total + 1) === null) continue;
      node = { ...node, guessesLeft: limit };
      break;
    }
    return { guess: this.guessText(this.search.firstGuessWithTotal(node, total)), total };
  }

  /** The total for making this guess and then playing perfectly. Null as for `best`. */
  totalWith(group: Group, played: readonly string[], guess: string, limit: number): number | null {
    const next = this.nodeFor(group, [...played, guess], limit - 1);
    let total = group.length;
    for (const part of splitByClue(this.rules, this.secrets, guess, group).values()) {
      const partTotal = this.search.total({ ...next, group: part });
      if (partTotal === null) return null;
      total += partTotal;
    }
    return total;
  }

  nodeFor(group: Group, played: readonly string[], guessesLeft: number): SearchNode {
    return { group, symmetry: this.symmetry.afterAll(played), guessesLeft };
  }

  guessText(guess: number): string {
    return textOf(this.rules, this.guesses, guess);
  }
}

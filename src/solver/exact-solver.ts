// The exact search, set up for one position and spoken to in the game's own numbers.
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

const MOST_GUESSES = 1_000_000;
/** In larger groups, looking at the ties would cost about as much as the search itself. */
export const MOST_TO_BREAK_TIES = 256;

export class ExactSolver {
  readonly search: Search;
  readonly #symmetry: Symmetry;

  /** Null if the table of clues would have more than `mostCells` cells. */
  static create(
    rules: Rules,
    secrets: PackedNumbers,
    earlier: readonly string[],
    mostCells: number,
    onWork: (amount: number) => void,
  ): ExactSolver | null {
    const count = sizeOf(secrets);
    const most = Math.min(Math.floor(mostCells / count), MOST_GUESSES);
    if (count > most) return null;
    const all = allIndexes(count);
    const guesses = rules.hard
      ? packGuesses(Array.from(all, (index) => textOf(rules, secrets, index)))
      : listGuesses(rules, digitsUsed(secrets, all), most);
    return guesses && new ExactSolver(rules, secrets, guesses, earlier, onWork);
  }

  private constructor(
    private readonly rules: Rules,
    private readonly secrets: PackedNumbers,
    private readonly guesses: PackedNumbers,
    earlier: readonly string[],
    onWork: (amount: number) => void,
  ) {
    onWork(5 * sizeOf(secrets) * sizeOf(guesses));
    this.search = new Search(rules, secrets, guesses, onWork);
    this.#symmetry = Symmetry.atStart(rules, guesses).afterAll(packGuesses(earlier));
  }

  /** `played` are the guesses that left this group. Null if it cannot be won in the guesses left. */
  best(
    group: Group,
    played: readonly string[],
    guessesLeft: number,
  ): { guess: string; total: number } | null {
    if (guessesLeft < Math.min(group.length, 2)) return null;
    if (group.length <= 2)
      return { guess: textOf(this.rules, this.secrets, group[0]), total: 2 * group.length - 1 };
    let position = this.positionOf(group, played, guessesLeft);
    const total = this.search.total(position);
    if (total === null) return null;
    // Of the guesses that tie, take one whose longest game is the shortest.
    const longest = group.length <= MOST_TO_BREAK_TIES ? Math.min(guessesLeft, group.length) : 0;
    for (let limit = 2; limit < longest; limit++) {
      if (this.search.total({ ...position, guessesLeft: limit }, total + 1) === null) continue;
      position = { ...position, guessesLeft: limit };
      break;
    }
    return { guess: this.textOf(this.search.firstWith(position, total)), total };
  }

  /** The total for making this guess and then playing perfectly. Null as for `best`. */
  totalWith(
    group: Group,
    played: readonly string[],
    guess: string,
    guessesLeft: number,
  ): number | null {
    const next = this.positionOf(group, [...played, guess], guessesLeft - 1);
    let total = group.length;
    for (const part of splitByClue(this.rules, this.secrets, group, guess).values()) {
      const least = this.search.total({ ...next, group: part });
      if (least === null) return null;
      total += least;
    }
    return total;
  }

  positionOf(group: Group, played: readonly string[], guessesLeft: number): SearchNode {
    return { group, symmetry: this.#symmetry.afterAll(packGuesses(played)), guessesLeft };
  }

  textOf(guess: number): string {
    return textOf(this.rules, this.guesses, guess);
  }
}

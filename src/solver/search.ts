// The exact search. A group's total is its size (everyone pays for the next guess) plus the totals
// of the groups that the best guess leaves. Floors under those totals rule most guesses out unseen.
import type { Rules } from "../game/types.js";
import { ClueTable, type Group } from "./clue-table.js";
import { evenSplit, Floors, NEVER } from "./lower-bounds.js";
import { digitsUsed, type PackedNumbers, sizeOf } from "./packed-numbers.js";
import type { Symmetry } from "./symmetry.js";

export interface SearchNode {
  readonly group: Group;
  readonly symmetry: Symmetry;
  readonly guessesLeft: number;
}

/** A guess worth trying. Its floor assumes that no guess leaves more than `width` groups. */
export interface Option {
  readonly guess: number;
  readonly floor: number;
  readonly width: number;
}

/** What is known of one group. */
interface Note {
  /** The total is at least this. */
  floor: number;
  /** No guess cuts this group, or any part of it, into more groups than this. */
  width: number;
  /** The best guess, once `floor` is proved to be the total. Until then -1. */
  guess: number;
}

/** Up to this size, counting groups says nearly as much as measuring them, and is far quicker. */
const SMALL_GROUP = 48;
/** Notes only save time, so they are dropped before they fill the memory. */
const MOST_NOTES = 2_000_000;
/** Guesses are sorted as single numbers: floor, then candidates first, then index. */
const GUESS_SLOTS = 2 ** 24;

export class Search {
  readonly #table: ClueTable;
  readonly #floors: Floors;
  readonly #totals: Int32Array;
  /** The key is the whole group, not a hash of it, so two groups are never confused. */
  readonly #notes = new Map<string, Note>();

  /** `onWork` hears how many clues were looked up. It may throw to end the search. */
  constructor(
    private readonly rules: Rules,
    private readonly secrets: PackedNumbers,
    private readonly guesses: PackedNumbers,
    private readonly onWork: (amount: number) => void,
  ) {
    this.#table = new ClueTable(rules, secrets, guesses);
    this.#floors = new Floors(sizeOf(secrets));
    this.#totals = new Int32Array(sizeOf(guesses));
  }

  /** A number that the total cannot be under. */
  floor(position: SearchNode): number {
    return this.#lookAhead(position, this.#table.kinds).floor;
  }

  /** The least total, or null if no strategy wins in the guesses left and under the budget. */
  total(position: SearchNode, budget: number = NEVER): number | null {
    const { floor } = this.#solve(position, this.#table.kinds, budget);
    return floor < budget ? floor : null;
  }

  /**
   * The first guess, in the order of `options`, that reaches the least total. The guess in a note
   * would not do: of several that tie, it may be any, depending on what was searched before.
   */
  firstWith(position: SearchNode, total: number): number {
    const { group } = position;
    const { guess } = this.#lookAhead(position, this.#table.kinds);
    // The exception: a small group's first member that tells nearly all the others apart.
    const isSettled = group.length <= SMALL_GROUP && total <= 2 * group.length;
    if (isSettled && this.#members(group).includes(guess)) return guess;
    const options = this.options(position, total + 1);
    return (
      options.find((option) => this.tryOption(position, option, total + 1) === total)?.guess ??
      guess
    );
  }

  /** The guesses whose floor is under the budget, in an order that depends on the position alone. */
  options(position: SearchNode, budget: number): Option[] {
    const width = this.#price(position, this.#guessesToTry(position), this.#table.kinds);
    return Array.from(this.#rankGuesses(position, width, budget), (ranked) => ({
      guess: ranked % GUESS_SLOTS,
      floor: Math.floor(ranked / (2 * GUESS_SLOTS)),
      width,
    }));
  }

  /** The total with this guess, if that is under the budget. Otherwise a number that is not. */
  tryOption(position: SearchNode, { guess, width, floor }: Option, budget: number): number {
    return this.#tryGuess(position, guess, width, floor, budget);
  }

  /** Proves the total if it is under `budget`. Otherwise it only proves that it is not. */
  #solve(position: SearchNode, width: number, budget: number): Note {
    const note = this.#lookAhead(position, width);
    if (note.guess >= 0 || note.floor >= budget) return note;
    let best = budget;
    for (const ranked of this.#rankGuesses(position, note.width, budget)) {
      const floor = Math.floor(ranked / (2 * GUESS_SLOTS));
      if (floor >= best || best <= note.floor) break;
      const guess = ranked % GUESS_SLOTS;
      const total = this.#tryGuess(position, guess, note.width, floor, best);
      if (total < best) {
        best = total;
        note.guess = guess;
      }
    }
    note.floor = best;
    return note;
  }

  /** Raises a guess's floor in ever dearer steps, until it is the total or reaches the budget. */
  #tryGuess(
    position: SearchNode,
    guess: number,
    width: number,
    floor: number,
    budget: number,
  ): number {
    const guessesLeft = position.guessesLeft - 1;
    const bySize = this.#floors.bySize(width, guessesLeft);
    const parts: { group: Group; floor: number }[] = [];
    let total = floor;
    this.onWork(position.group.length * 50);
    for (const group of this.#table.split(position.group, guess)) {
      // A member that tells all the others apart gives 2n - 1, and without one it takes 2n or more.
      const isPerfect = this.#table.hasPerfectMember(group);
      if (isPerfect) continue;
      const raised = Math.max(bySize[group.length], isPerfect === null ? 0 : 2 * group.length);
      total += raised - bySize[group.length];
      parts.push({ group, floor: raised });
    }
    if (total >= budget) return total;

    // Small groups come first: they are cheap, and leave a tighter budget for the large ones.
    parts.sort((one, other) => one.group.length - other.group.length);
    const symmetry = position.symmetry.after(guess);
    for (const isLastStep of [false, true]) {
      for (const part of parts) {
        const next = { group: part.group, symmetry, guessesLeft };
        const note = isLastStep
          ? this.#solve(next, width, budget - total + part.floor)
          : this.#lookAhead(next, width);
        const raised = Math.max(part.floor, note.floor);
        total += raised - part.floor;
        part.floor = raised;
        if (total >= budget) return total;
      }
    }
    return total;
  }

  /** A floor from one guess ahead: the best that any guess could do, going by group sizes. */
  #lookAhead(position: SearchNode, width: number): Note {
    const { group, guessesLeft } = position;
    const key = keyOf(group, guessesLeft);
    let note = this.#notes.get(key);
    if (note === undefined) {
      note =
        group.length <= SMALL_GROUP
          ? this.#noteSmall(position, width)
          : this.#noteLarge(position, width);
      if (guessesLeft < group.length) {
        // A limit on guesses can only raise a total.
        note.floor = Math.max(note.floor, this.#notes.get(keyOf(group, Infinity))?.floor ?? 0);
      }
      if (this.#notes.size >= MOST_NOTES) this.#notes.clear();
      this.#notes.set(key, note);
    }
    return note;
  }

  #noteSmall({ group, guessesLeft }: SearchNode, width: number): Note {
    const size = group.length;
    if (guessesLeft < 1) return { floor: NEVER, width, guess: -1 };
    const floors = this.#floors.bySize(width, guessesLeft - 1);
    const byMember = this.#priceMembers(group, floors);
    // A guess that cannot win leaves all `size` secrets to be found, so it cannot beat this.
    if (byMember <= size) {
      const guess = this.#table.guessOf[group[this.#totals.indexOf(byMember)]];
      return { floor: size + byMember, width, guess };
    }
    if (this.rules.hard || byMember <= evenSplit(floors, size, width)) {
      return { floor: size + byMember, width, guess: -1 };
    }
    this.onWork((size * sizeOf(this.guesses)) / 3);
    const narrower = Math.min(width, this.#table.mostGroups(group));
    const floor = size + Math.min(byMember, evenSplit(floors, size, narrower));
    return { floor, width: narrower, guess: -1 };
  }

  #noteLarge(position: SearchNode, width: number): Note {
    const guesses = this.#guessesToTry(position);
    const narrower = this.#price(position, guesses, width);
    return {
      floor: position.group.length + this.#leastTotal(guesses.length),
      width: narrower,
      guess: -1,
    };
  }

  /** The guesses whose floor is under the budget, the most promising first. */
  #rankGuesses(position: SearchNode, width: number, budget: number): Float64Array {
    const guesses = this.#guessesToTry(position);
    const members = new Set(this.#members(position.group));
    const size = position.group.length;
    const teachesNothing = this.#floors.bySize(width, position.guessesLeft - 1)[size];
    this.#price(position, guesses, width);
    const ranked: number[] = [];
    for (let at = 0; at < guesses.length; at++) {
      const floor = size + this.#totals[at];
      if (floor >= budget) continue;
      const guess = guesses[at];
      if (
        this.#totals[at] === teachesNothing &&
        this.#table.split(position.group, guess)[0].length === size
      )
        continue;
      ranked.push((floor * 2 + (members.has(guess) ? 0 : 1)) * GUESS_SLOTS + guess);
    }
    return Float64Array.from(ranked).sort();
  }

  #guessesToTry({ group, symmetry }: SearchNode): Int32Array {
    const used = digitsUsed(this.secrets, group);
    if (!this.rules.hard) return symmetry.guessesToTry(used, this.onWork);
    return this.#members(group).filter((guess) => symmetry.isSmallest(guess, used));
  }

  /** Fills `totals`, and gives the most groups that a guess leaves. */
  #price({ group, guessesLeft }: SearchNode, guesses: Int32Array, width: number): number {
    this.onWork(guesses.length * (group.length + this.#table.kinds));
    return this.#table.priceGuesses(
      group,
      guesses,
      this.#floors.bySize(width, guessesLeft - 1),
      this.#totals,
    );
  }

  #priceMembers(group: Group, floors: Int32Array): number {
    this.#table.priceGuesses(group, this.#members(group), floors, this.#totals);
    return this.#leastTotal(group.length);
  }

  #members(group: Group): Int32Array {
    const members = new Int32Array(group.length);
    for (let at = 0; at < group.length; at++) members[at] = this.#table.guessOf[group[at]];
    return members;
  }

  #leastTotal(count: number): number {
    let least = NEVER;
    for (let at = 0; at < count; at++) least = Math.min(least, this.#totals[at]);
    return least;
  }
}

/** With as many guesses as secrets a limit cannot matter, so those cases share a key. */
function keyOf(group: Group, guessesLeft: number): string {
  return String.fromCharCode(Math.min(guessesLeft, group.length), ...group);
}

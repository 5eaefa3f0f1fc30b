// Branch-and-bound search for the best guess. A group is a set of secrets that still fit, and its
// total is the number of guesses that perfect play needs, summed over those secrets: the group's
// size (each secret takes the next guess) plus the totals of the groups that the best guess leaves.
// docs/solver.md has a worked example.
import type { Rules } from "../game/types.js";
import { ClueTable, type Group } from "./clue-table.js";
import { digitsUsed, type PackedNumbers, sizeOf } from "./packed-numbers.js";
import type { Symmetry } from "./symmetry.js";

export interface SearchNode {
  readonly group: Group;
  readonly symmetry: Symmetry;
  readonly guessesLeft: number;
}

/** What is known of a group's total. */
interface Bound {
  lowerBound: number;
  /** No guess splits the group, or any part of it, into more groups than this. */
  branching: number;
  /** The best guess, once `lowerBound` is proved to be the total. Until then -1. */
  guess: number;
}

/** A guess worth trying, with a lower bound on the total after making it. */
export type RankedGuess = Readonly<Bound>;

/** The total of a lost game. Unlike Infinity, it can be stored and summed in an Int32Array. */
export const IMPOSSIBLE = 10_000_000;
/** Up to this size, the number of groups bounds nearly as well as their sizes, and far quicker. */
const SMALL_GROUP = 48;
const MAX_CACHED = 2_000_000;
/** A ranking is sorted as plain numbers: by lower bound, then members first, then by index. */
const GUESS_SLOTS = 2 ** 24;

export class Search {
  readonly #table: ClueTable;
  readonly #sizeTables = new Map<number, Int32Array>();
  /** Scratch space for a cost for each guess. */
  readonly #costs: Int32Array;
  /** The key is the whole group, not a hash of it, so two groups are never confused. */
  readonly #cache = new Map<string, Bound>();

  /** `onWork` is told how many clues were looked up. It may throw to end the search. */
  constructor(
    private readonly rules: Rules,
    private readonly secrets: PackedNumbers,
    private readonly guesses: PackedNumbers,
    private readonly onWork: (amount: number) => void,
  ) {
    this.#table = new ClueTable(rules, secrets, guesses);
    this.#costs = new Int32Array(sizeOf(guesses));
  }

  lowerBound(node: SearchNode): number {
    return this.#lookAhead(node).lowerBound;
  }

  /** The least total, or null if no strategy wins in the guesses left with one under `cutoff`. */
  total(node: SearchNode, cutoff: number = IMPOSSIBLE): number | null {
    const { lowerBound } = this.#solve(node, this.#table.clueCount, cutoff);
    return lowerBound < cutoff ? lowerBound : null;
  }

  /**
   * The first guess in the ranking that reaches the least total. The cached guess would not do:
   * of several that tie, it may be any, depending on what was searched before.
   */
  firstGuessWithTotal(node: SearchNode, total: number): number {
    const { group } = node;
    const { guess } = this.#lookAhead(node);
    // The exception: a small group's first member that tells nearly all the others apart.
    const isSettled = group.length <= SMALL_GROUP && total <= 2 * group.length;
    if (isSettled && this.#members(group).includes(guess)) return guess;
    const reachesTotal = (ranked: RankedGuess): boolean =>
      this.tryGuess(node, ranked, total + 1) === total;
    return this.rankGuesses(node, total + 1).find(reachesTotal)?.guess ?? guess;
  }

  /** The guesses whose lower bound is under `cutoff`, in an order that depends only on the node. */
  rankGuesses(node: SearchNode, cutoff: number): RankedGuess[] {
    const branching = this.#costGuesses(node, this.#guessesToTry(node), this.#table.clueCount);
    return Array.from(this.#ranking(node, branching, cutoff), (rank) => unpack(rank, branching));
  }

  /**
   * The total with this guess, or some number from `cutoff` up. It raises the guess's lower bound
   * in ever slower stages, and stops as soon as that reaches the cutoff.
   */
  tryGuess(node: SearchNode, ranked: RankedGuess, cutoff: number): number {
    const { guess, branching } = ranked;
    const guessesLeft = node.guessesLeft - 1;
    const bySize = this.#boundsBySize(branching, guessesLeft);
    const parts: { group: Group; lowerBound: number }[] = [];
    let total = ranked.lowerBound;
    this.onWork(node.group.length * 50);
    for (const group of this.#table.split(node.group, guess)) {
      // A member that tells all the others apart gives 2n - 1, and without one it takes 2n or more.
      const isPerfect = this.#table.hasPerfectMember(group);
      if (isPerfect) continue;
      const lowerBound = Math.max(bySize[group.length], isPerfect === null ? 0 : 2 * group.length);
      total += lowerBound - bySize[group.length];
      parts.push({ group, lowerBound });
    }
    if (total >= cutoff) return total;

    // Small groups come first: they are quick, and leave a tighter cutoff for the large ones.
    parts.sort((one, other) => one.group.length - other.group.length);
    const symmetry = node.symmetry.after(guess);
    for (const isLastStage of [false, true]) {
      for (const part of parts) {
        const child = { group: part.group, symmetry, guessesLeft };
        const { lowerBound } = isLastStage
          ? this.#solve(child, branching, cutoff - total + part.lowerBound)
          : this.#lookAhead(child, branching);
        const gain = Math.max(0, lowerBound - part.lowerBound);
        total += gain;
        part.lowerBound += gain;
        if (total >= cutoff) return total;
      }
    }
    return total;
  }

  /** Proves the total if it is under `cutoff`. Otherwise it only proves that it is not. */
  #solve(node: SearchNode, branching: number, cutoff: number): Bound {
    const bound = this.#lookAhead(node, branching);
    if (bound.guess >= 0 || bound.lowerBound >= cutoff) return bound;
    let best = cutoff;
    for (const rank of this.#ranking(node, bound.branching, cutoff)) {
      const ranked = unpack(rank, bound.branching);
      if (ranked.lowerBound >= best || best <= bound.lowerBound) break;
      const total = this.tryGuess(node, ranked, best);
      if (total < best) {
        best = total;
        bound.guess = ranked.guess;
      }
    }
    bound.lowerBound = best;
    return bound;
  }

  /** A bound from one guess ahead: the best that any guess could do, going by group sizes. */
  #lookAhead(node: SearchNode, branching: number = this.#table.clueCount): Bound {
    const { group, guessesLeft } = node;
    const key = cacheKey(group, guessesLeft);
    let bound = this.#cache.get(key);
    if (bound !== undefined) return bound;
    bound =
      group.length <= SMALL_GROUP
        ? this.#boundSmallGroup(node, branching)
        : this.#boundLargeGroup(node, branching);
    if (guessesLeft < group.length) {
      // A limit on guesses can only raise a total.
      const unlimited = this.#cache.get(cacheKey(group, Infinity));
      bound.lowerBound = Math.max(bound.lowerBound, unlimited?.lowerBound ?? 0);
    }
    if (this.#cache.size >= MAX_CACHED) this.#cache.clear();
    this.#cache.set(key, bound);
    return bound;
  }

  #boundSmallGroup({ group, guessesLeft }: SearchNode, branching: number): Bound {
    const size = group.length;
    if (guessesLeft < 1) return { lowerBound: IMPOSSIBLE, branching, guess: -1 };
    const bySize = this.#boundsBySize(branching, guessesLeft - 1);
    const members = this.#members(group);
    this.#table.costGuesses(group, members, bySize, this.#costs);
    const memberCost = this.#minCost(size);
    const lowerBound = size + memberCost;
    // A guess that cannot win leaves all `size` secrets to be found, so it cannot beat this.
    if (memberCost <= size)
      return { lowerBound, branching, guess: members[this.#costs.indexOf(memberCost)] };
    if (this.rules.hard || memberCost <= evenSplitBound(bySize, size, branching))
      return { lowerBound, branching, guess: -1 };
    this.onWork((size * sizeOf(this.guesses)) / 3);
    const maxGroups = Math.min(branching, this.#table.maxGroups(group));
    const cost = Math.min(memberCost, evenSplitBound(bySize, size, maxGroups));
    return { lowerBound: size + cost, branching: maxGroups, guess: -1 };
  }

  #boundLargeGroup(node: SearchNode, branching: number): Bound {
    const guesses = this.#guessesToTry(node);
    const maxGroups = this.#costGuesses(node, guesses, branching);
    const lowerBound = node.group.length + this.#minCost(guesses.length);
    return { lowerBound, branching: maxGroups, guess: -1 };
  }

  /** The guesses whose lower bound is under `cutoff`, packed, the most promising first. */
  #ranking(node: SearchNode, branching: number, cutoff: number): Float64Array {
    const { group } = node;
    const guesses = this.#guessesToTry(node);
    const members = new Set(this.#members(group));
    const unsplitCost = this.#boundsBySize(branching, node.guessesLeft - 1)[group.length];
    this.#costGuesses(node, guesses, branching);
    const ranks: number[] = [];
    for (let at = 0; at < guesses.length; at++) {
      const lowerBound = group.length + this.#costs[at];
      if (lowerBound >= cutoff) continue;
      const guess = guesses[at];
      const revealsNothing =
        this.#costs[at] === unsplitCost &&
        this.#table.split(group, guess)[0].length === group.length;
      if (revealsNothing) continue;
      ranks.push((lowerBound * 2 + (members.has(guess) ? 0 : 1)) * GUESS_SLOTS + guess);
    }
    return new Float64Array(ranks).sort();
  }

  /**
   * A lower bound for each size of group. If no guess leaves more than `branching` groups, the first
   * guess finds at most 1 secret, the second `branching`, the third `branching`², and so on.
   */
  #boundsBySize(branching: number, guessesLeft: number): Int32Array {
    const maxSize = sizeOf(this.secrets);
    const limit = Math.min(guessesLeft, maxSize);
    const key = limit * 128 + branching;
    let bounds = this.#sizeTables.get(key);
    if (bounds !== undefined) return bounds;
    bounds = new Int32Array(maxSize + 2).fill(IMPOSSIBLE, 1);
    for (let guess = 1, size = 1; guess <= limit && size <= maxSize; guess++) {
      const end = Math.min(size + branching ** (guess - 1), maxSize + 1);
      for (; size < end; size++) bounds[size] = bounds[size - 1] + guess;
    }
    this.#sizeTables.set(key, bounds);
    return bounds;
  }

  #guessesToTry({ group, symmetry }: SearchNode): Int32Array {
    const used = digitsUsed(this.secrets, group);
    if (!this.rules.hard) return symmetry.canonicalGuesses(used, this.onWork);
    return this.#members(group).filter((guess) => symmetry.isCanonical(guess, used));
  }

  /** Bounds what each guess leaves to do, into `#costs`. Returns the most groups that one leaves. */
  #costGuesses({ group, guessesLeft }: SearchNode, guesses: Int32Array, branching: number): number {
    this.onWork(guesses.length * (group.length + this.#table.clueCount));
    const bySize = this.#boundsBySize(branching, guessesLeft - 1);
    return this.#table.costGuesses(group, guesses, bySize, this.#costs);
  }

  /** The group's own secrets, as guesses. */
  #members(group: Group): Int32Array {
    const members = new Int32Array(group.length);
    for (let at = 0; at < group.length; at++) members[at] = this.#table.guessOf[group[at]];
    return members;
  }

  #minCost(count: number): number {
    let min = IMPOSSIBLE;
    for (let at = 0; at < count; at++) min = Math.min(min, this.#costs[at]);
    return min;
  }
}

/** The bound for `size` secrets that are split into `groups` groups. An even split is cheapest. */
function evenSplitBound(bySize: Int32Array, size: number, groups: number): number {
  const each = Math.floor(size / groups);
  const larger = size % groups;
  return larger * bySize[each + 1] + (groups - larger) * bySize[each];
}

/** Bit operations give small integers, on which the search runs faster than on floats. */
function unpack(rank: number, branching: number): RankedGuess {
  return { lowerBound: (rank / (2 * GUESS_SLOTS)) | 0, branching, guess: rank & (GUESS_SLOTS - 1) };
}

/** With as many guesses as secrets a limit cannot matter, so those cases share a key. */
function cacheKey(group: Group, guessesLeft: number): string {
  return String.fromCharCode(Math.min(guessesLeft, group.length), ...group);
}

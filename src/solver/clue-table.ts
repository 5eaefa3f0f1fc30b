// The clue for every pair of a secret and a guess, and the search's inner loops, which read them.
import type { Rules } from "../game/types.js";
import { type PackedNumbers, sizeOf } from "./packed-numbers.js";
import { CLUE_CODES, scorerOf } from "./scorers.js";

/** Some of the table's secrets, as their indexes in ascending order. Each is a "member". */
export type Group = readonly number[];

/** Clues are numbered as they are met, and the win comes first. */
const WIN = 0;

export class ClueTable {
  /** How many different clues occur, the win included. */
  readonly clueCount: number = 1;
  /** For each secret, the guess that is the same number. */
  readonly guessOf: Int32Array;
  readonly #guessCount: number;
  readonly #clues: Uint8Array;
  readonly #sizes = new Int32Array(4 * CLUE_CODES);
  /** For each secret, once it is needed: which guesses get each clue, 32 guesses to a word. */
  readonly #bitRows: (Int32Array | undefined)[];
  readonly #merged: Int32Array;

  constructor(rules: Rules, secrets: PackedNumbers, guesses: PackedNumbers) {
    const guessCount = sizeOf(guesses);
    const clues = new Uint8Array(sizeOf(secrets) * guessCount);
    const idOfCode = new Int8Array(CLUE_CODES).fill(-1);
    const { code: clueCode, win } = scorerOf(rules);
    idOfCode[win] = WIN;
    this.guessOf = new Int32Array(sizeOf(secrets));
    for (let secret = 0, cell = 0; secret < this.guessOf.length; secret++) {
      for (let guess = 0; guess < guessCount; guess++) {
        const code = clueCode(secrets, secret, guesses, guess);
        if (idOfCode[code] < 0) idOfCode[code] = this.clueCount++;
        if (idOfCode[code] === WIN) this.guessOf[secret] = guess;
        clues[cell++] = idOfCode[code];
      }
    }
    this.#guessCount = guessCount;
    this.#clues = clues;
    this.#bitRows = new Array(this.guessOf.length).fill(undefined);
    this.#merged = new Int32Array(Math.ceil(guessCount / 32) * this.clueCount);
  }

  /** The groups that a guess leaves, without the win. */
  split(group: Group, guess: number): Group[] {
    const parts: number[][] = [];
    const partOf = this.#sizes.fill(0, 0, this.clueCount);
    for (const secret of group) {
      const clue = this.#clues[secret * this.#guessCount + guess];
      if (clue === WIN) continue;
      if (partOf[clue] === 0) partOf[clue] = parts.push([secret]);
      else parts[partOf[clue] - 1].push(secret);
    }
    return parts;
  }

  /** Does some member get a different clue from each of the others? Null if that is not known. */
  hasPerfectMember(group: Group): boolean | null {
    if (group.length <= 2) return true;
    if (group.length > this.clueCount) return false;
    if (this.clueCount > 32) return null; // The clues seen are kept as the bits of one word.
    for (let member = 0; member < group.length; member++) {
      const guess = this.guessOf[group[member]];
      let seen = 0;
      let other = 0;
      for (; other < group.length; other++) {
        const bit = 1 << this.#clues[group[other] * this.#guessCount + guess];
        if (seen & bit) break;
        seen |= bit;
      }
      if (other === group.length) return true;
    }
    return false;
  }

  /**
   * For each guess, sums `costBySize` over the groups that it leaves, into `costs`.
   * Returns the most groups that any of the guesses leaves.
   */
  costGuesses(
    group: Group,
    guesses: Int32Array,
    costBySize: Int32Array,
    costs: Int32Array,
  ): number {
    const { clueCount } = this;
    const sizes = this.#sizes;
    let max = 0;
    for (let at = 0; at < guesses.length; at++) {
      if (at % 4 === 0) this.#countSizesForFour(group, guesses, at);
      let total = 0;
      let parts = 0;
      for (let cell = (WIN + 1) * 4 + (at % 4); cell < clueCount * 4; cell += 4) {
        total = (total + costBySize[sizes[cell]]) | 0;
        parts += -sizes[cell] >>> 31; // 1 unless the size is 0, with no branch to mispredict.
      }
      costs[at] = total;
      if (parts > max) max = parts;
    }
    return max;
  }

  /** Counts group sizes for four guesses at once, so that the counters do not wait on each other. */
  #countSizesForFour(group: Group, guesses: Int32Array, first: number): void {
    const clues = this.#clues;
    const sizes = this.#sizes;
    const guessCount = this.#guessCount;
    const last = guesses.length - 1;
    const guessA = guesses[first];
    const guessB = guesses[Math.min(first + 1, last)];
    const guessC = guesses[Math.min(first + 2, last)];
    const guessD = guesses[Math.min(first + 3, last)];
    sizes.fill(0, 0, this.clueCount * 4);
    for (let member = 0; member < group.length; member++) {
      const row = Math.imul(group[member], guessCount);
      const a = clues[(row + guessA) | 0] << 2;
      const b = (clues[(row + guessB) | 0] << 2) | 1;
      const c = (clues[(row + guessC) | 0] << 2) | 2;
      const d = (clues[(row + guessD) | 0] << 2) | 3;
      const sizeA = sizes[a];
      const sizeB = sizes[b];
      const sizeC = sizes[c];
      const sizeD = sizes[d];
      sizes[a] = sizeA + 1;
      sizes[b] = sizeB + 1;
      sizes[c] = sizeC + 1;
      sizes[d] = sizeD + 1;
    }
  }

  /** The most groups that any guess leaves, found for 32 guesses at a time. */
  maxGroups(group: Group): number {
    const { clueCount } = this;
    const merged = this.#merged;
    const row = (member: number): Int32Array =>
      this.#bitRow(group[Math.min(member, group.length - 1)]);
    merged.fill(0);
    for (let member = 0; member < group.length; member += 4) {
      mergeRows(merged, row(member), row(member + 1), row(member + 2), row(member + 3));
    }
    return Math.min(maxColumnSum(merged, clueCount), clueCount - 1);
  }

  #bitRow(secret: number): Int32Array {
    let row = this.#bitRows[secret];
    if (row === undefined) {
      row = new Int32Array(this.#merged.length);
      for (let guess = 0; guess < this.#guessCount; guess++) {
        const clue = this.#clues[secret * this.#guessCount + guess];
        row[(guess >> 5) * this.clueCount + clue] |= 1 << (guess & 31);
      }
      this.#bitRows[secret] = row;
    }
    return row;
  }
}

function mergeRows(
  merged: Int32Array,
  a: Int32Array,
  b: Int32Array,
  c: Int32Array,
  d: Int32Array,
): void {
  for (let at = 0; at < merged.length; at++) merged[at] |= a[at] | b[at] | c[at] | d[at];
}

/**
 * The most clues that any guess gets. It runs 32 binary counters side by side:
 * bit g of `ones`, `twos` and the rest is the count for guess g.
 */
function maxColumnSum(words: Int32Array, clueCount: number): number {
  let max = 0;
  for (let start = 0; start < words.length; start += clueCount) {
    let ones = 0;
    let twos = 0;
    let fours = 0;
    let eights = 0;
    let overflow = 0;
    for (let at = start + WIN + 1; at < start + clueCount; at++) {
      const toTwos = ones & words[at];
      const toFours = twos & toTwos;
      const toEights = fours & toFours;
      overflow |= eights & toEights;
      ones ^= words[at];
      twos ^= toTwos;
      fours ^= toFours;
      eights ^= toEights;
    }
    if (overflow) return clueCount;
    // From the top bit down, keep the guesses that have the bit, if any has.
    const at8 = eights || -1;
    const at4 = at8 & fours || at8;
    const at2 = at4 & twos || at4;
    const count =
      (eights ? 8 : 0) + (at8 & fours ? 4 : 0) + (at4 & twos ? 2 : 0) + (at2 & ones ? 1 : 0);
    if (count > max) max = count;
  }
  return max;
}

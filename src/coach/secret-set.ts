// Sets of secrets, one bit for each, so that "what would these clues leave?" is quick to answer.
// A seed's puzzles depend on the prime, the two limits and the order in which things come here.
// See puzzles/frozen/README.md before you change one.

import type { Rules, Turn } from "../game/types.js";
import { allSecrets } from "../solver/candidates.js";
import { type PackedNumbers, sizeOf, textOf } from "../solver/packed-numbers.js";
import { fitTest } from "../solver/scorers.js";

/** A yes or a no for every secret, 32 to a word. `flip` is -1 to mean the opposite, or else 0. */
export interface Test {
  readonly bits: Int32Array;
  readonly flip: number;
}

export function not({ bits, flip }: Test): Test {
  return { bits, flip: ~flip };
}

/** Larger searches for the fewest tests are given up. */
const MOST_SUBSETS = 20_000;
const MOST_WORDS_READ = 100_000_000;

export class SecretSet {
  /** Only the words that hold a secret are kept: `bits[i]` is word number `words[i]`. */
  private constructor(
    private readonly rules: Rules,
    private readonly secrets: PackedNumbers,
    private readonly words: readonly number[],
    private readonly bits: readonly number[],
  ) {}

  static all(rules: Rules): SecretSet {
    const secrets = allSecrets(rules);
    const count = Math.ceil(sizeOf(secrets) / 32);
    // The words are mixed by a large prime, so that a search for one example meets it early.
    const words = Array.from({ length: count }, (_, index) => (index * 40_009) % count);
    const spare = count * 32 - sizeOf(secrets);
    return new SecretSet(
      rules,
      secrets,
      words,
      words.map((word) => (word === count - 1 ? (-1 >>> spare) | 0 : -1)),
    );
  }

  get isEmpty(): boolean {
    return this.words.length === 0;
  }

  get size(): number {
    let size = 0;
    for (let bits of this.bits) {
      bits -= (bits >>> 1) & 0x55555555;
      bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
      size += Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
    }
    return size;
  }

  /** The secrets that pass all these tests. */
  where(...tests: readonly Test[]): SecretSet {
    const words: number[] = [];
    const kept: number[] = [];
    for (let at = 0; at < this.words.length; at++) {
      let bits = this.bits[at];
      for (let test = 0; test < tests.length && bits !== 0; test++) {
        bits &= tests[test].bits[this.words[at]] ^ tests[test].flip;
      }
      if (bits === 0) continue;
      words.push(this.words[at]);
      kept.push(bits);
    }
    return new SecretSet(this.rules, this.secrets, words, kept);
  }

  /** Does every secret here pass the test? */
  allPass({ bits, flip }: Test): boolean {
    for (let at = 0; at < this.words.length; at++) {
      if (this.bits[at] & ~(bits[this.words[at]] ^ flip)) return false;
    }
    return true;
  }

  /** The test "fits this turn". It holds only for this set and its parts. */
  fitting(turn: Turn): Test {
    const fits = fitTest(this.rules, turn);
    const bits = new Int32Array(Math.ceil(sizeOf(this.secrets) / 32));
    for (let at = 0; at < this.words.length; at++) {
      let fit = 0;
      for (let left = this.bits[at]; left !== 0; left &= left - 1) {
        const secret = this.words[at] * 32 + 31 - Math.clz32(left & -left);
        if (fits(this.secrets, secret)) fit |= left & -left;
      }
      bits[this.words[at]] = fit;
    }
    return { bits, flip: 0 };
  }

  /** Up to `most` of the secrets, from the part of the set that `from` (0 to 1) points at. */
  some(most: number, from: number): string[] {
    const found: string[] = [];
    for (
      let at = Math.floor(from * this.words.length);
      at < this.words.length && found.length < most;
      at++
    ) {
      for (let bit = 0; bit < 32 && found.length < most; bit++) {
        if (this.bits[at] & (1 << bit))
          found.push(textOf(this.rules, this.secrets, this.words[at] * 32 + bit));
      }
    }
    return found.sort();
  }

  /** Is it quick enough to try every choice of `size` tests out of `count`? */
  canTryAll(count: number, size: number): boolean {
    let subsets = 1;
    for (let taken = 0; taken < size; taken++) subsets *= (count - taken) / (taken + 1);
    return size <= 1 || (subsets <= MOST_SUBSETS && subsets * this.words.length <= MOST_WORDS_READ);
  }

  /** Every choice of `size` tests, by their indexes, with the secrets that pass them. */
  *choices(
    tests: readonly Test[],
    size: number,
    chosen: readonly number[] = [],
  ): Generator<[readonly number[], SecretSet]> {
    if (chosen.length === size) {
      yield [chosen, this];
      return;
    }
    for (
      let next = (chosen.at(-1) ?? -1) + 1;
      next <= tests.length - size + chosen.length;
      next++
    ) {
      yield* this.where(tests[next]).choices(tests, size, [...chosen, next]);
    }
  }
}

/** Drops items, from the first on, for as long as the rest are enough. */
export function withoutSpares<T>(
  items: readonly T[],
  isEnough: (kept: readonly T[]) => boolean,
): T[] {
  let kept = [...items];
  for (const item of items) {
    const fewer = kept.filter((other) => other !== item);
    if (isEnough(fewer)) kept = fewer;
  }
  return kept;
}

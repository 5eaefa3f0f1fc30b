// A set of secrets as a bit set, so that "what would these clues leave?" is quick to answer.
// Seeded puzzles depend on the order of results here: see puzzles/generator/README.md.
import type { Rules, Turn } from "../game/types.js";
import { allSecrets } from "../solver/candidates.js";
import { type PackedNumbers, packGuesses, sizeOf, textOf } from "../solver/packed-numbers.js";
import { scorerOf } from "../solver/scorers.js";

/** A condition as one bit for each secret, 32 to a word. `flip` is -1 to invert them, or else 0. */
export interface Mask {
  readonly bits: Int32Array;
  readonly flip: number;
}

export class SecretSet {
  /** The set is sparse. Only words that hold a secret are kept: `bits[i]` is word `words[i]`. */
  private constructor(
    private readonly rules: Rules,
    private readonly secrets: PackedNumbers,
    private readonly words: readonly number[],
    private readonly bits: readonly number[],
  ) {}

  static all(rules: Rules): SecretSet {
    const secrets = allSecrets(rules);
    const count = Math.ceil(sizeOf(secrets) / 32);
    // The words are shuffled by a large prime, so that a search for one example meets it early.
    const words = Array.from({ length: count }, (_, index) => (index * 40_009) % count);
    const lastWord = (-1 >>> (count * 32 - sizeOf(secrets))) | 0;
    const bits = words.map((word) => (word === count - 1 ? lastWord : -1));
    return new SecretSet(rules, secrets, words, bits);
  }

  get isEmpty(): boolean {
    return this.words.length === 0;
  }

  get size(): number {
    let size = 0;
    for (let bits of this.bits) {
      // The usual population count, by pairs, nibbles and bytes.
      bits -= (bits >>> 1) & 0x55555555;
      bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
      size += Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
    }
    return size;
  }

  /** The secrets that match all these masks. */
  filter(...masks: readonly Mask[]): SecretSet {
    const words: number[] = [];
    const kept: number[] = [];
    for (let at = 0; at < this.words.length; at++) {
      let bits = this.bits[at];
      for (let mask = 0; mask < masks.length && bits !== 0; mask++)
        bits &= masks[mask].bits[this.words[at]] ^ masks[mask].flip;
      if (bits === 0) continue;
      words.push(this.words[at]);
      kept.push(bits);
    }
    return new SecretSet(this.rules, this.secrets, words, kept);
  }

  allMatch({ bits, flip }: Mask): boolean {
    for (let at = 0; at < this.words.length; at++) {
      if (this.bits[at] & ~(bits[this.words[at]] ^ flip)) return false;
    }
    return true;
  }

  /** The secrets that fit a turn. The mask is valid only for this set and its subsets. */
  maskFor({ guess, clue }: Turn): Mask {
    const { rules, secrets, words } = this;
    const { code, encode } = scorerOf(rules);
    const [packed, wanted] = [packGuesses([guess]), encode(clue)];
    const bits = new Int32Array(Math.ceil(sizeOf(secrets) / 32));
    for (let at = 0; at < words.length; at++) {
      let fit = 0;
      for (let left = this.bits[at]; left !== 0; left &= left - 1) {
        const secret = words[at] * 32 + 31 - Math.clz32(left & -left);
        if (code(secrets, secret, packed, 0) === wanted) fit |= left & -left;
      }
      bits[words[at]] = fit;
    }
    return { bits, flip: 0 };
  }

  /** Up to `max` of the secrets, starting at the fraction `from` of the way through the set. */
  sample(max: number, from: number): string[] {
    const { rules, secrets, words, bits } = this;
    const found: string[] = [];
    for (let at = Math.floor(from * words.length); at < words.length && found.length < max; at++) {
      for (let bit = 0; bit < 32 && found.length < max; bit++) {
        if (bits[at] & (1 << bit)) found.push(textOf(rules, secrets, words[at] * 32 + bit));
      }
    }
    return found.sort();
  }

  /** Every combination of `size` masks, with the secrets of this set that match it. */
  *combinations<T extends Mask>(masks: readonly T[], size: number): Generator<[T[], SecretSet]> {
    if (size === 0) yield [[], this];
    for (let first = 0; size > 0 && first + size <= masks.length; first++) {
      const rests = this.filter(masks[first]).combinations(masks.slice(first + 1), size - 1);
      for (const [rest, matching] of rests) yield [[masks[first], ...rest], matching];
    }
  }
}

/** Drops items, from the first on, for as long as the rest are enough. */
export function dropRedundant<T>(items: readonly T[], isEnough: (kept: T[]) => boolean): T[] {
  let kept = [...items];
  for (const item of items) {
    const fewer = kept.filter((other) => other !== item);
    if (isEnough(fewer)) kept = fewer;
  }
  return kept;
}

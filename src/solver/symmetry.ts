// Symmetry reduction. Guesses are equivalent if they differ only in digits or places that all clues
// so far treat alike: as openings, 123 and 456 are equally good. Only the smallest guess of each
// equivalence class, the canonical one, needs to be searched. Sets of digits are bit sets here.
import { bansLeadingZero } from "../game/rules.js";
import type { Rules } from "../game/types.js";
import { digitAt, listNumbers, type PackedNumbers, packGuesses, sizeOf } from "./packed-numbers.js";

/** A way to move places and rename digits that leaves every guess so far as it was. */
interface Permutation {
  /** Place p takes its digit from `places[p]`. */
  readonly places: readonly number[];
  /** Digit d becomes `digits[d]`. */
  readonly digits: readonly number[];
}

/** Only this many places move, which keeps the list of permutations short. */
const MAX_PERMUTED_PLACES = 5;

const IN_ORDER = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
const IDENTITY: Permutation = { places: IN_ORDER, digits: IN_ORDER };
/** Scratch space for renaming the unguessed digits of one guess. */
const newName = new Int32Array(10);

export class Symmetry {
  readonly #lists = new Map<number, Int32Array>();

  /** `unguessed` holds the digits that no guess has used. Those are interchangeable. */
  private constructor(
    private readonly rules: Rules,
    private readonly guesses: PackedNumbers,
    private readonly unguessed: number,
    private readonly permutations: readonly Permutation[],
    /** Without permutations only `unguessed` matters, so such instances are shared. */
    private readonly byUnguessed: Map<number, Symmetry>,
  ) {}

  static atStart(rules: Rules, guesses: PackedNumbers): Symmetry {
    const digits = IN_ORDER;
    const fixed = Math.max(bansLeadingZero(rules) ? 1 : 0, rules.digits - MAX_PERMUTED_PLACES);
    // A clue that names its places tells them apart, even where the guess does not.
    const orders = rules.byPlace ? [] : orderings(digits.slice(fixed, rules.digits)).slice(1);
    const permutations = orders.map((order) => ({
      places: [...digits.slice(0, fixed), ...order],
      digits,
    }));
    return new Symmetry(rules, guesses, swappableDigits(rules), permutations, new Map());
  }

  afterAll(played: readonly string[]): Symmetry {
    return played.reduce<Symmetry>((before, guess) => before.after(0, packGuesses([guess])), this);
  }

  after(guess: number, from: PackedNumbers = this.guesses): Symmetry {
    const digits: number[] = [];
    let unguessed = this.unguessed;
    for (let place = 0; place < this.rules.digits; place++) {
      digits.push(digitAt(from, guess, place));
      unguessed &= ~(1 << digits[place]);
    }
    const permutations = this.permutations.flatMap(
      (permutation) => this.#preserving(permutation, digits) ?? [],
    );
    if (permutations.length === 0) return this.#withoutPermutations(unguessed);
    return new Symmetry(this.rules, this.guesses, unguessed, permutations, this.byUnguessed);
  }

  /** `used` holds the digits that some candidate still has. The absent ones are interchangeable. */
  canonicalGuesses(used: number, onWork: (amount: number) => void): Int32Array {
    const cached = this.#lists.get(used);
    if (cached !== undefined) return cached;
    // Permutations can only shorten the list that holds without them. Null stands for every guess.
    const superset =
      this.permutations.length === 0
        ? null
        : this.#withoutPermutations(this.unguessed).canonicalGuesses(used, onWork);
    const count = superset?.length ?? sizeOf(this.guesses);
    onWork(count * (15 + this.permutations.length));
    const canonical: number[] = [];
    for (let at = 0; at < count; at++) {
      const guess = superset ? superset[at] : at;
      if (this.isCanonical(guess, used)) canonical.push(guess);
    }
    const list = new Int32Array(canonical);
    this.#lists.set(used, list);
    return list;
  }

  isCanonical(guess: number, used: number): boolean {
    const absent = swappableDigits(this.rules) & ~used;
    if (this.#becomesSmaller(guess, IDENTITY, absent)) return false;
    for (const permutation of this.permutations)
      if (this.#becomesSmaller(guess, permutation, absent)) return false;
    return true;
  }

  #withoutPermutations(unguessed: number): Symmetry {
    const shared =
      this.byUnguessed.get(unguessed) ??
      new Symmetry(this.rules, this.guesses, unguessed, [], this.byUnguessed);
    this.byUnguessed.set(unguessed, shared);
    return shared;
  }

  /** Is the guess smaller once permuted, with its interchangeable digits as low as can be? */
  #becomesSmaller(guess: number, permutation: Permutation, absent: number): boolean {
    let unguessedLeft = this.unguessed & ~absent;
    let absentLeft = absent;
    let renamed = 0;
    for (let place = 0; place < this.rules.digits; place++) {
      let digit = permutation.digits[digitAt(this.guesses, guess, permutation.places[place])];
      if (absent & (1 << digit)) {
        digit = lowestBit(absentLeft);
        if (this.rules.distinctGuesses) absentLeft &= ~(1 << digit);
      } else if (this.unguessed & (1 << digit)) {
        if ((renamed & (1 << digit)) === 0) {
          renamed |= 1 << digit;
          newName[digit] = lowestBit(unguessedLeft);
          unguessedLeft &= unguessedLeft - 1;
        }
        digit = newName[digit];
      }
      const difference = digit - digitAt(this.guesses, guess, place);
      if (difference !== 0) return difference < 0;
    }
    return false;
  }

  /** Extends the permutation to a guess's new digits. Null if it would change that guess. */
  #preserving({ places, digits }: Permutation, guess: readonly number[]): Permutation | null {
    const extended = [...digits];
    let from = 0;
    let to = 0;
    for (let place = 0; place < guess.length; place++) {
      const digit = guess[places[place]];
      if (this.unguessed & ~from & (1 << digit)) {
        if ((this.unguessed & ~to & (1 << guess[place])) === 0) return null;
        from |= 1 << digit;
        to |= 1 << guess[place];
        extended[digit] = guess[place];
      }
      if (extended[digit] !== guess[place]) return null;
    }
    return { places, digits: extended };
  }
}

/**
 * Every legal guess, except that only the lowest of the absent digits is used.
 * Null if there are more than `max`.
 */
export function listGuesses(rules: Rules, used: number, max: number): PackedNumbers | null {
  const absent = swappableDigits(rules) & ~used;
  const nextDigits = (taken: number): number => {
    const allowed = rules.distinctGuesses ? ~taken : ~0;
    const absentLeft = absent & allowed;
    return (allowed & ~absent) | (absentLeft & -absentLeft);
  };
  return listNumbers(rules, nextDigits, max);
}

/** Where a number may not start with 0, that digit is like no other. */
function swappableDigits(rules: Rules): number {
  const inPlay = (2 << rules.highest) - (1 << rules.lowest);
  return bansLeadingZero(rules) ? inPlay & ~1 : inPlay;
}

function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

function orderings(items: readonly number[]): number[][] {
  if (items.length <= 1) return [[...items]];
  return items.flatMap((first) =>
    orderings(items.filter((item) => item !== first)).map((rest) => [first, ...rest]),
  );
}

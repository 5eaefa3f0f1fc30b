// Many guesses are the same guess in disguise: 123 and 456 are equally good openings.
// Only the smallest guess of each such family needs to be tried.

import { bansLeadingZero } from "../game/rules.js";
import type { Rules } from "../game/types.js";
import { allIndexes, digitAt, listNumbers, type PackedNumbers, sizeOf } from "./packed-numbers.js";
import { scorerOf } from "./scorers.js";

/** A way to move places and rename digits that leaves every guess so far as it was. */
interface Disguise {
  /** Place p takes its digit from `places[p]`. */
  readonly places: readonly number[];
  /** Digit d becomes `digits[d]`. */
  readonly digits: readonly number[];
}

/** Only this many places move, which keeps the list of disguises short. */
const MOST_MOVING_PLACES = 5;

const IN_ORDER = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
const UNCHANGED: Disguise = { places: IN_ORDER, digits: IN_ORDER };
/** Scratch space for renaming the fresh digits of one guess. */
const newName = new Int32Array(10);

export class Symmetry {
  readonly #lists = new Map<number, Int32Array>();

  /** `fresh` has a bit for each digit that no guess has used. Those can stand in for each other. */
  private constructor(
    private readonly rules: Rules,
    private readonly guesses: PackedNumbers,
    private readonly fresh: number,
    private readonly disguises: readonly Disguise[],
    /** Without disguises only `fresh` matters, so positions share their lists through this. */
    private readonly plain: Map<number, Symmetry>,
  ) {}

  static atStart(rules: Rules, guesses: PackedNumbers): Symmetry {
    const digits = IN_ORDER;
    const fixed = Math.max(bansLeadingZero(rules) ? 1 : 0, rules.digits - MOST_MOVING_PLACES);
    // A clue that names its places tells them apart, even where the guess does not.
    const orders = scorerOf(rules).hidesPlaces
      ? orderings(digits.slice(fixed, rules.digits)).slice(1)
      : [];
    const disguises = orders.map((order) => ({
      places: [...digits.slice(0, fixed), ...order],
      digits,
    }));
    return new Symmetry(rules, guesses, swappableDigits(rules), disguises, new Map());
  }

  afterAll(played: PackedNumbers): Symmetry {
    return allIndexes(sizeOf(played)).reduce<Symmetry>(
      (symmetry, index) => symmetry.after(index, played),
      this,
    );
  }

  after(guess: number, from: PackedNumbers = this.guesses): Symmetry {
    const digits: number[] = [];
    let fresh = this.fresh;
    for (let place = 0; place < this.rules.digits; place++) {
      digits.push(digitAt(from, guess, place));
      fresh &= ~(1 << digits[place]);
    }
    const disguises = this.disguises.flatMap((disguise) => this.#keeping(disguise, digits) ?? []);
    if (disguises.length === 0) return this.#withoutDisguises(fresh);
    return new Symmetry(this.rules, this.guesses, fresh, disguises, this.plain);
  }

  /** One guess of each family. `used` has a bit for each digit that some candidate still holds. */
  guessesToTry(used: number, onWork: (amount: number) => void): Int32Array {
    let list = this.#lists.get(used);
    if (list === undefined) {
      const longer =
        this.disguises.length === 0
          ? allIndexes(sizeOf(this.guesses))
          : this.#withoutDisguises(this.fresh).guessesToTry(used, onWork);
      onWork(longer.length * (15 + this.disguises.length));
      let count = 0;
      list = new Int32Array(longer.length);
      for (let at = 0; at < longer.length; at++)
        if (this.isSmallest(longer[at], used)) list[count++] = longer[at];
      list = list.slice(0, count);
      this.#lists.set(used, list);
    }
    return list;
  }

  isSmallest(guess: number, used: number): boolean {
    const out = swappableDigits(this.rules) & ~used;
    if (this.#shrinks(guess, UNCHANGED, out)) return false;
    for (const disguise of this.disguises) if (this.#shrinks(guess, disguise, out)) return false;
    return true;
  }

  #withoutDisguises(fresh: number): Symmetry {
    const shared =
      this.plain.get(fresh) ?? new Symmetry(this.rules, this.guesses, fresh, [], this.plain);
    this.plain.set(fresh, shared);
    return shared;
  }

  /** Is the guess a smaller number in this disguise, with its stand-in digits as low as can be? */
  #shrinks(guess: number, disguise: Disguise, out: number): boolean {
    let freshLeft = this.fresh & ~out;
    let outLeft = out;
    let renamed = 0;
    for (let place = 0; place < this.rules.digits; place++) {
      let digit = disguise.digits[digitAt(this.guesses, guess, disguise.places[place])];
      if (out & (1 << digit)) {
        digit = lowestBit(outLeft);
        if (this.rules.distinctGuesses) outLeft &= ~(1 << digit);
      } else if (this.fresh & (1 << digit)) {
        if ((renamed & (1 << digit)) === 0) {
          renamed |= 1 << digit;
          newName[digit] = lowestBit(freshLeft);
          freshLeft &= freshLeft - 1;
        }
        digit = newName[digit];
      }
      const difference = digit - digitAt(this.guesses, guess, place);
      if (difference !== 0) return difference < 0;
    }
    return false;
  }

  /** The disguise, grown to cover a guess's fresh digits, or null if it would change that guess. */
  #keeping({ places, digits }: Disguise, guess: readonly number[]): Disguise | null {
    const grown = [...digits];
    let from = 0;
    let to = 0;
    for (let place = 0; place < guess.length; place++) {
      const digit = guess[places[place]];
      if (this.fresh & ~from & (1 << digit)) {
        if ((this.fresh & ~to & (1 << guess[place])) === 0) return null;
        from |= 1 << digit;
        to |= 1 << guess[place];
        grown[digit] = guess[place];
      }
      if (grown[digit] !== guess[place]) return null;
    }
    return { places, digits: grown };
  }
}

/**
 * Every legal guess, except that digits which are out stand in for each other.
 * Null if there are more than `most`.
 */
export function listGuesses(rules: Rules, used: number, most: number): PackedNumbers | null {
  const out = swappableDigits(rules) & ~used;
  const nextDigits = (taken: number): number => {
    const allowed = rules.distinctGuesses ? ~taken : ~0;
    const outLeft = out & allowed;
    return (allowed & ~out) | (outLeft & -outLeft);
  };
  return listNumbers(rules, nextDigits, most);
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

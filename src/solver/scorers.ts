import { clueFormatOf, WORD_KINDS } from "../game/clue-formats.js";
import type { Clue, Rules, Turn } from "../game/types.js";
import {
  countsAsCode,
  digitAt,
  type PackedNumbers,
  packGuesses,
  timesItScores,
} from "./packed-numbers.js";

/** Every code is below this. */
export const CLUE_CODES = 121;

export interface Scorer {
  /** The same clue as scoreGuess gives, as a code. */
  readonly code: (
    secrets: PackedNumbers,
    secret: number,
    guesses: PackedNumbers,
    guess: number,
  ) => number;
  encode(clue: Clue): number;
  decode(code: number): Clue;
  readonly win: number;
  /** True if a clue does not say which place earned which word. */
  readonly hidesPlaces: boolean;
}

export function scorerOf(rules: Rules): Scorer {
  return rules.byPlace ? byPlace(rules) : totals(rules);
}

/** 11 for each hit (Pico or Fermi), and 1 more for each miss of place. */
function totals({ digits }: Rules): Scorer {
  return {
    code: countsAsCode,
    encode: ({ picos, fermis }) => (picos + fermis) * 11 + digits - fermis,
    decode(code): Clue {
      const fermis = digits - (code % 11);
      return { picos: Math.floor(code / 11) - fermis, fermis };
    },
    win: digits * 11,
    hidesPlaces: true,
  };
}

/** Scratch space: how often each digit has scored so far. */
const scored = new Int8Array(10);

/** A number in base 3, with a figure for each place. */
function byPlace(rules: Rules): Scorer {
  const { digits } = rules;
  return {
    code(secrets, secret, guesses, guess): number {
      scored.fill(0);
      for (let place = 0; place < digits; place++) {
        const digit = digitAt(guesses, guess, place);
        if (digit === digitAt(secrets, secret, place)) scored[digit]++;
      }
      let code = 0;
      for (let place = 0; place < digits; place++) {
        const digit = digitAt(guesses, guess, place);
        code *= 3;
        if (digit === digitAt(secrets, secret, place)) code += 2;
        else if (scored[digit]++ < timesItScores(secrets, secret, digit)) code += 1;
      }
      return code;
    },
    encode: ({ places = [] }) =>
      places.reduce((code, mark) => code * 3 + WORD_KINDS.indexOf(mark), 0),
    decode: (code) =>
      clueFormatOf(rules).fromPlaces(
        [...code.toString(3).padStart(digits, "0")].map((figure) => WORD_KINDS[Number(figure)]),
      ),
    win: 3 ** digits - 1,
    hidesPlaces: false,
  };
}

/** Gives a test of whether one of some secrets fits a turn. */
export function fitTest(
  rules: Rules,
  { guess, clue }: Turn,
): (secrets: PackedNumbers, secret: number) => boolean {
  const { code, encode } = scorerOf(rules);
  const wanted = encode(clue);
  const packed = packGuesses([guess]);
  return (secrets, secret) => code(secrets, secret, packed, 0) === wanted;
}

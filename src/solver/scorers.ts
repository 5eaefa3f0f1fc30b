// Scores packed guesses, and converts between clues and the small integers that stand for them.
import { clueFormatOf, WORD_KINDS } from "../game/clue-formats.js";
import type { Clue, Rules, Turn } from "../game/types.js";
import {
  digitAt,
  digitCount,
  type PackedNumbers,
  packGuesses,
  totalsClueCode,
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
}

export function scorerOf(rules: Rules): Scorer {
  return rules.byPlace ? byPlaceScorer(rules) : totalsScorer(rules);
}

function totalsScorer({ digits }: Rules): Scorer {
  return {
    code: totalsClueCode,
    encode: ({ picos, fermis }) => (picos + fermis) * 11 + digits - fermis,
    decode(code): Clue {
      const fermis = digits - (code % 11);
      return { picos: Math.floor(code / 11) - fermis, fermis };
    },
    win: digits * 11,
  };
}

/** Scratch space: how often each digit has scored so far. */
const scored = new Int8Array(10);

/** The code is in base 3: for each place, 0 is a Bagel, 1 a Pico and 2 a Fermi. */
function byPlaceScorer(rules: Rules): Scorer {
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
        else if (scored[digit]++ < digitCount(secrets, secret, digit)) code += 1;
      }
      return code;
    },
    encode: ({ places = [] }) =>
      places.reduce((code, mark) => code * 3 + WORD_KINDS.indexOf(mark), 0),
    decode: (code) =>
      clueFormatOf(rules).fromPlaces(
        [...code.toString(3).padStart(digits, "0")].map((trit) => WORD_KINDS[Number(trit)]),
      ),
    win: 3 ** digits - 1,
  };
}

/** Returns a test of whether the secret at an index would have given this turn's clue. */
export function fitTest(
  rules: Rules,
  { guess, clue }: Turn,
): (secrets: PackedNumbers, secret: number) => boolean {
  const { code, encode } = scorerOf(rules);
  const wanted = encode(clue);
  const packed = packGuesses([guess]);
  return (secrets, secret) => code(secrets, secret, packed, 0) === wanted;
}

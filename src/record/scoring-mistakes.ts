// The ways in which students' programs score a guess, right or wrong. `grade` explains wrong clues
// with this table, and `examine` finds the secret of a program that scores wrongly.
import type { Clue } from "../game/types.js";

/** How many digits a guess and a secret share. The last three differ only if a digit repeats. */
export interface Matches {
  /** Digits in the right place. The other counts include these. */
  readonly inPlace: number;
  /** Digits of the guess that occur in the secret. */
  readonly ofGuess: number;
  /** Digits of the secret that occur in the guess. */
  readonly ofSecret: number;
  /** Pairs of equal digits, with no digit used twice. */
  readonly paired: number;
}

export type ScoringMethod = (matches: Matches) => Clue;

/** The assignment does not say how to score a repeated digit, so each of these is fair. */
export const FAIR_SCORING = {
  "each-digit": ({ inPlace, ofGuess }) => ({ picos: ofGuess - inPlace, fermis: inPlace }),
  matched: ({ inPlace, paired }) => ({ picos: paired - inPlace, fermis: inPlace }),
  "each-secret-digit": ({ inPlace, ofSecret }) => ({ picos: ofSecret - inPlace, fermis: inPlace }),
} satisfies Record<string, ScoringMethod>;

export const SCORING_MISTAKES = {
  swapped: (matches) => swapPicoAndFermi(FAIR_SCORING["each-digit"](matches)),
  "fermi-is-also-pico": ({ inPlace, ofGuess }) => ({ picos: ofGuess, fermis: inPlace }),
  "each-word-once": (matches) => eachWordOnce(FAIR_SCORING["each-digit"](matches)),
  "fermi-hides-picos": fermiHidesPicos,
  "best-word-only": (matches) => eachWordOnce(fermiHidesPicos(matches)),
} satisfies Record<string, ScoringMethod>;

export function countMatches(secret: string, guess: string): Matches {
  const matches = { inPlace: 0, ofGuess: 0, ofSecret: 0, paired: 0 };
  let unpaired = secret;
  for (let place = 0; place < guess.length; place++) {
    if (guess[place] === secret[place]) matches.inPlace++;
    if (secret.includes(guess[place])) matches.ofGuess++;
    if (guess.includes(secret[place])) matches.ofSecret++;
    unpaired = unpaired.replace(guess[place], "");
  }
  matches.paired = secret.length - unpaired.length;
  return matches;
}

export function swapPicoAndFermi({ picos, fermis }: Clue): Clue {
  return { picos: fermis, fermis: picos };
}

function eachWordOnce({ picos, fermis }: Clue): Clue {
  return { picos: Math.min(1, picos), fermis: Math.min(1, fermis) };
}

function fermiHidesPicos({ inPlace, ofGuess }: Matches): Clue {
  return { picos: inPlace > 0 ? 0 : ofGuess, fermis: inPlace };
}

import type { Rules } from "./rules.js";

/** No Picos and no Fermis is a Bagel. */
export interface Clue {
  readonly picos: number;
  readonly fermis: number;
}

export interface Turn {
  readonly guess: string;
  readonly clue: Clue;
}

/** Scores a guess. The validators decide whether the two numbers are legal. */
export function scoreGuess(rules: Rules, secret: string, guess: string): Clue {
  let unused = secret;
  let hits = 0;
  let fermis = 0;
  for (let place = 0; place < guess.length; place++) {
    const digit = guess[place];
    if (digit === secret[place]) fermis += 1;
    if (unused.includes(digit)) {
      hits += 1;
      if (rules.scoring === "matched") unused = unused.replace(digit, "");
    }
  }
  return { picos: hits - fermis, fermis };
}

export function sameClue(one: Clue, other: Clue): boolean {
  return one.picos === other.picos && one.fermis === other.fermis;
}

export function isWin(rules: Rules, clue: Clue): boolean {
  return clue.fermis === rules.digits;
}

/** Would this turn have had the same clue, if `number` were the secret? */
export function fitsTurn(rules: Rules, number: string, turn: Turn): boolean {
  return sameClue(scoreGuess(rules, number, turn.guess), turn.clue);
}

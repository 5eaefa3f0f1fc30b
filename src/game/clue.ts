// Scoring a guess, comparing clues, and writing them as text.
import { clueFormatOf } from "./clue-formats.js";
import type { Clue, Rules, Turn, WordKind } from "./types.js";
import { type CluePart, DEFAULT_VOCABULARY, vocabularyOf } from "./vocabulary.js";

/** Scores a guess. The validators decide whether the two numbers are legal. */
export function scoreGuess(rules: Rules, secret: string, guess: string): Clue {
  // Under matched scoring, a digit of the secret that has earned a word cannot earn another.
  const isMatched = rules.scoring === "matched";
  const unused = [...secret].filter((digit, place) => !isMatched || digit !== guess[place]);
  const marks: WordKind[] = [];
  for (let place = 0; place < guess.length; place++) {
    const found = unused.indexOf(guess[place]);
    if (guess[place] === secret[place]) marks.push("fermi");
    else if (found < 0) marks.push("bagel");
    else {
      marks.push("pico");
      if (isMatched) unused.splice(found, 1);
    }
  }
  return clueFormatOf(rules).fromPlaces(marks);
}

export function sameClue(one: Clue, other: Clue): boolean {
  return (
    one.picos === other.picos &&
    one.fermis === other.fermis &&
    one.places?.join() === other.places?.join()
  );
}

export function isWin(rules: Rules, clue: Clue): boolean {
  return clue.fermis === rules.digits;
}

/** Would this turn have had the same clue, if `number` were the secret? */
export function fitsTurn(rules: Rules, number: string, turn: Turn): boolean {
  return sameClue(scoreGuess(rules, number, turn.guess), turn.clue);
}

/** The digits that a Bagel has shown not to be in the secret. */
export function digitsRuledOut(turns: readonly Turn[]): string[] {
  return turns.flatMap(({ guess, clue }) => {
    if (clue.picos + clue.fermis === 0) return [...guess];
    // By place, a digit that is typed twice may get a Bagel although it is in the secret.
    const isAbsent = (digit: string): boolean =>
      [...guess].every((other, place) => other !== digit || clue.places?.[place] === "bagel");
    return [...guess].filter(isAbsent);
  });
}

/** In the game's own words, as people see it and records hold it. */
export function writeClue(rules: Rules, clue: Clue): string {
  return join(vocabularyOf(rules).partsOf(clue));
}

export function writeTurn(rules: Rules, { guess, clue }: Turn): string {
  return `${guess}: ${writeClue(rules, clue)}`;
}

/** Always as Pico, Fermi and Bagel, for programs. */
export function printClue(clue: Clue): string {
  return join(DEFAULT_VOCABULARY.partsOf(clue));
}

export function clueMeanings(rules: Rules): (CluePart & { readonly meaning: string })[] {
  const { meanings, bagel } = vocabularyOf(rules);
  if (bagel === null) return [...meanings];
  return [...meanings, { kind: "bagel", text: bagel.one, meaning: clueFormatOf(rules).bagelMeans }];
}

function join(pieces: readonly CluePart[]): string {
  return pieces.map((piece) => piece.text).join(" ");
}

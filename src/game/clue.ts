import { accept, type Checked, Refusal, refuse } from "./checked.js";
import type { Rules } from "./rules.js";
import { plural, quote } from "./text.js";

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
  if (secret.length !== rules.digits || guess.length !== rules.digits) {
    throw new Refusal(
      `The secret and the guess must be strings of ${plural(rules.digits, "digit")}.`,
    );
  }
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

/** Picos come first, so that the order says nothing about the places. */
export function printClue(clue: Clue): string {
  const words = "Pico ".repeat(clue.picos) + "Fermi ".repeat(clue.fermis);
  return words === "" ? "Bagel" : words.trimEnd();
}

export function printTurn(turn: Turn): string {
  return `${turn.guess}: ${printClue(turn.clue)}`;
}

const CLUE_WORD = /picos?|fermis?|bagels?|[pfb]/g;

/** Reads a clue in any order and case, as words or as initials. */
export function parseClue(rules: Rules, text: string): Checked<Clue> {
  const lower = text.toLowerCase();
  const words = lower.match(CLUE_WORD);
  if (words === null || /[^\s,;.!+/'[\]-]/.test(lower.replace(CLUE_WORD, ""))) {
    const problem = text.trim() === "" ? "The clue is missing." : `${quote(text)} is not a clue.`;
    return refuse(`${problem} Use Pico, Fermi and Bagel, or P, F and B.`);
  }
  const count = (initial: string): number => words.filter((word) => word[0] === initial).length;
  const digits = plural(rules.digits, "digit");
  if (words.length > rules.digits) return refuse(`${quote(text)} is too many words for ${digits}.`);
  if (count("b") > 0 && count("b") < words.length && words.length < rules.digits) {
    return refuse(`${quote(text)} is unclear. Leave Bagel out, or give a word for all ${digits}.`);
  }
  return accept({ picos: count("p"), fermis: count("f") });
}

// The words of a clue. Code knows a word by its kind, and only this file knows how it is spelled.
import { accept, type Checked, refuse } from "./checked.js";
import type { Clue, Turn } from "./clue.js";
import type { Rules } from "./rules.js";
import { plural, quote } from "./text.js";

export type WordKind = "pico" | "fermi" | "bagel";

export const CLUE_WORDS: Readonly<Record<WordKind, string>> = {
  pico: "Pico",
  fermi: "Fermi",
  bagel: "Bagel",
};

export const CLUE_MEANINGS: readonly (readonly [kind: WordKind, meaning: string])[] = [
  ["fermi", "a digit is right, and in the right place"],
  ["pico", "a digit is right, but in the wrong place"],
  ["bagel", "no digit is right"],
];

/** Picos come first, so that the order says nothing about the places. */
export function kindsOf({ picos, fermis }: Clue): WordKind[] {
  const kinds: WordKind[] = [];
  for (let word = 0; word < picos + fermis; word++) kinds.push(word < picos ? "pico" : "fermi");
  return kinds.length === 0 ? ["bagel"] : kinds;
}

export function printClue(clue: Clue): string {
  return kindsOf(clue)
    .map((kind) => CLUE_WORDS[kind])
    .join(" ");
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

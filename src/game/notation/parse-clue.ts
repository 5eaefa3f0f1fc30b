// Reads a clue as people and programs write it:
//
//   clue = words       Pico Pico Fermi, PPF, Nano Nano Pico, or a class's own
//        | counts      1A2B, 1 bull 2 cows, 1B 2C, 3 digits 1 place
//        | sentence    Two are right but in the wrong places; Correct!
//
// Ambiguous text is refused, and so is text that leaves a count open.
import { accept, type Checked, refuse } from "../checked.js";
import { writeClue } from "../clue.js";
import { clueFormatOf } from "../clue-formats.js";
import { plural, quote, toHalfWidth } from "../text.js";
import type { Clue, Rules } from "../types.js";
import { vocabularyOf } from "../vocabulary.js";
import type { Notation, NotationMatch } from "./counts.js";
import { readCounts } from "./counts.js";
import { readSentence } from "./sentence.js";
import { readWords } from "./words.js";

export interface ParsedClue {
  readonly clue: Clue;
  /** If it was not in the game's own words, people should be shown how it was read. */
  readonly isInGameWords: boolean;
}

const NOTATIONS: readonly Notation[] = [readWords, readCounts, readSentence];
/** Enough for ten of the longest words that a class may choose. */
export const MAX_CLUE_LENGTH = 420;

export function parseClue(rules: Rules, text: string): Checked<Clue> {
  const read = readClue(rules, text);
  return read.ok ? accept(read.value.clue) : read;
}

export function readClue(rules: Rules, text: string): Checked<ParsedClue> {
  const match = matchNotation(rules, text);
  if (match === null) {
    const problem = text.trim() === "" ? "The clue is missing." : `${quote(text)} is not a clue.`;
    return refuse(`${problem} ${howToWrite(rules)}`);
  }
  if ("problem" in match) return refuse(`${quote(text)} ${match.problem}`);
  const { words, isInGameWords, isInOrder } = match;
  const digits = plural(rules.digits, "digit");
  if (words.length > rules.digits)
    return refuse(`${quote(text)} is too ${isInOrder ? "many words" : "much"} for ${digits}.`);
  const format = clueFormatOf(rules);
  const clue = isInOrder
    ? format.fromWords(rules, words, vocabularyOf(rules).bagel?.one ?? "Bagel")
    : format.fromCounts(rules, words);
  return clue.ok
    ? accept({ clue: clue.value, isInGameWords })
    : refuse(`${quote(text)} ${clue.reason}`);
}

/** True for text in one of the notations, even if it is then refused. */
export function looksLikeClue(rules: Rules, text: string): boolean {
  return matchNotation(rules, text) !== null;
}

function matchNotation(rules: Rules, text: string): NotationMatch | null {
  if (text.length > MAX_CLUE_LENGTH) return null;
  const normalized = toHalfWidth(text).normalize("NFC").toLowerCase();
  for (const notation of NOTATIONS) {
    const match = notation(rules, normalized);
    if (match !== null) return match;
  }
  return null;
}

function howToWrite(rules: Rules): string {
  const { pico, fermi, bagel } = vocabularyOf(rules);
  if (bagel === null) return `Write it like "${writeClue(rules, { picos: 0, fermis: 1 })}".`;
  return `Use ${pico.one}, ${fermi.one} and ${bagel.one}${rules.words ? "" : ", or P, F and B"}.`;
}

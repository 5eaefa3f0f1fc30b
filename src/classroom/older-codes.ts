// Codes that are no longer printed. They lie in drawers, so nothing here may change.
import { attempt } from "../game/checked.js";
import { type Random, randomBelow, seededRandom } from "../game/random.js";
import { makeRules, type RuleOptions } from "../game/rules.js";
import { WORD_CHOICES } from "../game/vocabulary.js";
import type { Batch, PuzzleLink } from "./batch.js";
import { type Coded, KINDS } from "./codes.js";

/** None looks like a digit, and with no vowels they spell nothing. */
const LETTERS = "BCDFGHJKMNPQRSTVWXZ";
const CHECK_LETTERS = 2;
const NO_OR_YES = [false, true];

export const LETTER = `[${LETTERS}]`;
const REST = `(${LETTER}{2,})[\\s-]*(\\d+)?(?:\\s+([^\\s,]+,.+))?$`;
/** The page's own seeds have five of those letters, so such a code can do without its dashes. */
const LETTER_CODES = [`^(${LETTER}{5})[\\s-]*`, "^(.+?)\\s*-\\s*"].map(
  (start) => new RegExp(start + REST, "is"),
);
/** A sheet's code of any release, right or wrong. */
export const LIKE_LETTER_CODE = new RegExp(`^(code)?${LETTER}{5}(-|${LETTER}{3}|\\d{3})`, "i");

/** Each setting is one digit of a big number. What is left over is the limit on guesses. */
const SETTINGS: Readonly<Record<string, readonly unknown[]>> = {
  kind: KINDS.slice(0, 6),
  count: Array.from({ length: 1000 }, (_, index) => index + 1),
  byPlace: NO_OR_YES,
  words: WORD_CHOICES.slice(0, 6),
  digits: [3, 2, 4, 5, 6, 7, 8, 9, 10, 1],
  leadingZero: NO_OR_YES,
  repeats: NO_OR_YES,
  distinctGuesses: NO_OR_YES,
  scoring: ["each-digit", "matched"],
  hard: NO_OR_YES,
  lowest: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9],
  highest: [9, 8, 7, 6, 5, 4, 3, 2, 1, 0],
};

export function randomLetters(random: Random, count: number): string {
  return Array.from({ length: count }, () => LETTERS[randomBelow(random, LETTERS.length)]).join("");
}

/** A sheet's code in letters, such as KMPQT-CQBN-3. */
export function parseLetterCode(text: string): PuzzleLink | null {
  const parts = LETTER_CODES.map((form) => form.exec(text.trim())).find(Boolean);
  if (!parts) return null;
  const [, typed, tail, place, words] = parts;
  const letters = tail.toUpperCase().slice(0, -CHECK_LETTERS);
  const seed = [typed, typed.toUpperCase(), typed.toLowerCase()].find(
    (each) =>
      letters + randomLetters(seededRandom(`${each}-${letters}`), CHECK_LETTERS) ===
      tail.toUpperCase(),
  );
  if (seed === undefined) return null;
  let packed = 0n;
  for (const letter of letters)
    packed = packed * BigInt(LETTERS.length) + BigInt(LETTERS.indexOf(letter));
  const values: Record<string, unknown> = {};
  for (const [name, list] of Object.entries(SETTINGS)) {
    values[name] = list[Number(packed % BigInt(list.length))];
    packed /= BigInt(list.length);
  }
  const { kind, count, ...options } = values as Pick<Batch, "kind" | "count">;
  const rules = attempt(() =>
    makeRules({ ...options, maxGuesses: Number(packed) || null, ...(words && { words }) }),
  );
  const number = Number(place ?? 1);
  if (!rules.ok || packed < 0 || !(number >= 1 && number <= count)) return null;
  return { rules: rules.value, seed, kind, count, ...(place && { number }) };
}

/** A class's word with a slash, such as redfox/30900. It holds no clue words, so it is given some. */
export function parseSlashCode(text: string, words: RuleOptions["words"]): Coded | null {
  const [, seed, ...figures] = /^(.+)\/(\d)(\d)(\d)([0-7])([0-7])(\d*)$/.exec(text) ?? [];
  if (seed === undefined) return null;
  const [digitsLessOne, lowest, highest, first, second, limit] = figures.map(Number);
  const bitsOf = (figure: number): boolean[] => [1, 2, 4].map((bit) => (figure & bit) > 0);
  const [leadingZero, repeats, distinctGuesses] = bitsOf(first);
  const [isMatched, hard, byPlace] = bitsOf(second);
  const rules = makeRules({
    digits: digitsLessOne + 1,
    lowest,
    highest,
    leadingZero,
    repeats,
    distinctGuesses,
    scoring: isMatched ? "matched" : "each-digit",
    hard,
    maxGuesses: limit || undefined,
    byPlace,
    words,
  });
  return { rules, seed };
}

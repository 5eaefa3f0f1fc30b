// The code that is printed on paper: SEED-SETTINGS for a sheet, and SEED-SETTINGS-3 for its third
// puzzle. Old sheets lie in drawers, so nothing here may change its place in a list.
import { attempt } from "../../../game/checked.js";
import { type Random, randomBelow, seededRandom } from "../../../game/random.js";
import { makeRules } from "../../../game/rules.js";
import { WORD_CHOICES } from "../../../game/vocabulary.js";
import type { Batch, PuzzleLink } from "../../puzzle-links.js";

/** None looks like a digit, and with no vowels they spell nothing. */
const LETTERS = "BCDFGHJKMNPQRSTVWXZ";
const BASE = BigInt(LETTERS.length);
const CHECK_LETTERS = 2;
const NO_OR_YES = [false, true];

/** Each setting is one digit of a big number. Its usual value is 0, so usual codes are short. */
const SETTINGS: Readonly<Record<string, readonly unknown[]>> = {
  kind: ["easy", "medium", "hard", "compare", "add-up", "what-if"],
  count: Array.from({ length: 1000 }, (_, index) => index + 1),
  byPlace: NO_OR_YES,
  words: [undefined, ...WORD_CHOICES.slice(1, 6)],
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

/** Words that are not on the list follow the code, spelled out. */
export function printCode({ rules, seed, kind, count, number }: PuzzleLink): string {
  const values: Record<string, unknown> = { ...rules, kind, count };
  let packed = BigInt(rules.maxGuesses ?? 0);
  for (const [name, list] of Object.entries(SETTINGS).reverse())
    packed = packed * BigInt(list.length) + BigInt(Math.max(0, list.indexOf(values[name])));
  let letters = "";
  for (; packed > 0; packed /= BASE) letters = LETTERS[Number(packed % BASE)] + letters;
  const words = SETTINGS.words.includes(rules.words) ? "" : ` ${rules.words}`;
  return `${seed}-${letters}${checkOf(seed, letters)}${number ? `-${number}` : ""}${words}`;
}

/** Null if the code was mistyped. Capitals do not matter, and a space will do for a dash. */
export function parseCode(text: string): PuzzleLink | null {
  const parts = /^(.+?)[\s–-]+([a-z]{2,})(?:[\s–-]+(\d+))?(?:\s+([^\s,]+,.+))?$/is.exec(
    text.trim(),
  );
  if (parts === null) return null;
  const [, typed, tail, place, words] = parts;
  const letters = tail.toUpperCase().slice(0, -CHECK_LETTERS);
  const seed = [typed, typed.toUpperCase(), typed.toLowerCase()].find(
    (each) => letters + checkOf(each, letters) === tail.toUpperCase(),
  );
  if (seed === undefined) return null;
  let packed = 0n;
  for (const letter of letters) packed = packed * BASE + BigInt(LETTERS.indexOf(letter));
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

function checkOf(seed: string, letters: string): string {
  return randomLetters(seededRandom(`${seed}-${letters}`), CHECK_LETTERS);
}

// The line that a pupil hands in, such as
//
//   [PFB Mia O'Brien | KMPQT-851888 | 228441930457]
//
// It has a name, the homework's code, and the results as digits. Their checksum covers all three.

import { accept, type Checked, refuse } from "../game/checked.js";
import { printable } from "../game/text.js";
import { parseCode, printCode } from "./codes.js";
import { packNumbers, unpackNumbers } from "./packed-numbers.js";
import type { PuzzleResult } from "./puzzle-progress.js";
import type { PuzzleSet } from "./puzzle-set.js";
import { stripInvisible } from "./typed-codes.js";

export interface HandIn {
  readonly name: string;
  readonly sheet: PuzzleSet;
  readonly results: readonly PuzzleResult[];
}

/** A hand-in, or what is left of the text of a damaged one. */
export type FoundLine = HandIn | string;

const MAX_NAME_LENGTH = 40;
const MAX_PASTE_LENGTH = 2_000_000;
/** A line is complete without its brackets too, but then its digits must not be wrapped. */
const COMPLETE_LINE =
  /\[?PFB\b([^|[\]]{0,200})\|([^|[\]]{0,300})\|([\d\s]{6,9000}(?=\])| *\d{6,9000})\]?/;
const MISSING_END = /\[PFB\b[^[\n]{0,80}/;
const MISSING_START = /(?:(?!PFB\b)[^|[\]\n]){0,40}\|[^|[\]\n]{0,80}\|\s*\d{6,}\s*\]/;
const ANY_LINE = new RegExp(
  `${COMPLETE_LINE.source}|${MISSING_END.source}|${MISSING_START.source}`,
  "g",
);

export function homeworkCode({ rules, seed, kind, count }: PuzzleSet): string {
  return printCode({ rules, seed, kind, count, isHomework: true });
}

export function validatePupilName(text: string): Checked<string> {
  const name = normalizePupilName(text);
  if (name === "") return refuse("Type your name first.");
  if ([...name].length <= MAX_NAME_LENGTH) return accept(name);
  return refuse(`That is too long. Use up to ${MAX_NAME_LENGTH} letters.`);
}

/** Replaces the characters that are the line's delimiters. */
export function normalizePupilName(text: string): string {
  const name = printable(stripInvisible(text).replace(/\s+/g, " ")).trim().normalize("NFC");
  return name.replaceAll("[", "(").replaceAll("]", ")").replaceAll("|", "/");
}

export function printHandIn({ name, sheet, results }: HandIn): string {
  const numbers = results.flatMap(({ isSolved, wrong, steps }) => [Number(isSolved), wrong, steps]);
  const code = homeworkCode(sheet);
  return `[PFB ${name} | ${code} | ${packNumbers(numbers, lettersOf(name) + code)}]`;
}

export function readPastedText(text: string): Checked<FoundLine[]> {
  if (text.length > MAX_PASTE_LENGTH) return refuse("That is too much text. Paste it in parts.");
  const found = findHandIns(text);
  if (found.length > 0) return accept(found);
  return refuse("There is no hand-in line in that text. Each one starts with [PFB.");
}

export function findHandIns(text: string): FoundLine[] {
  // A mail may have wrapped a line, and put > before each part.
  const unquoted = stripInvisible(text).replace(/^[> \t]+/gm, "");
  return [...unquoted.matchAll(ANY_LINE)].map(
    ([line, name, code, digits]) =>
      (digits && parseParts(name, code, digits)) || line.replace(/\s+/g, " "),
  );
}

function parseParts(typedName: string, code: string, digits: string): HandIn | null {
  const name = normalizePupilName(typedName);
  const sheet = parseCode(code) ?? parseCode(code.replace(/[\r\n]/g, ""));
  if (!sheet?.kind || !sheet.isHomework) return null;
  const numbers = unpackNumbers(digits.replace(/\s/g, ""), lettersOf(name) + homeworkCode(sheet));
  if (numbers === null) return null;
  const results = Array.from({ length: sheet.count }, (_, index) => {
    const [solved = 0, wrong = 0, steps = 0] = numbers.slice(3 * index, 3 * index + 3);
    return { isSolved: solved > 0, wrong, steps };
  });
  return { name, sheet, results };
}

export function isSameName(one: HandIn, other: HandIn): boolean {
  return lettersOf(one.name).toUpperCase() === lettersOf(other.name).toUpperCase();
}

/** Spaces and punctuation are left out, because a mail may wrap a name or curl its apostrophe. */
function lettersOf(name: string): string {
  return name.replace(/[\s\p{P}]/gu, "");
}

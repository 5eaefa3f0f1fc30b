// The line that a pupil hands in, such as
//
//   [PFB Mia O'Brien | KMPQT-851888 | 228441930457]
//
// It has a name, the homework's code, and the results as digits. Their checksum covers all three.

import { accept, type Checked, refuse } from "../game/checked.js";
import { parseCode, printCode } from "./codes.js";
import {
  isFormOf,
  isMisspelling,
  isSameName,
  lettersOf,
  normalizeName,
  withoutNumber,
} from "./names.js";
import { packNumbers, unpackNumbers } from "./packed-numbers.js";
import { hasCounts, type PuzzleResult } from "./puzzle-progress.js";
import type { PuzzleSet } from "./puzzle-set.js";
import { stripInvisible } from "./typed-codes.js";

export interface HandIn {
  readonly name: string;
  readonly sheet: PuzzleSet;
  readonly results: readonly PuzzleResult[];
  /** Drawn when the work was begun, so that two pupils of one name hand in different lines. 0 if unknown. */
  readonly workId: number;
}

/** A hand-in, or what is left of the text of a damaged one. */
export type FoundLine = HandIn | string;

const MAX_PASTE_LENGTH = 2_000_000;
/** A line is complete without its brackets too, but then its digits must not be wrapped. */
const COMPLETE_LINE =
  /\[?PFB\b((?:(?![\t\n,;"]PFB\b)[^|[\]]){0,200})\|([^|[\]]{0,300})\|([\d\s]{6,9000}(?=\])| *\d{6,9000})\]?/;
/** A form's question may quote "[PFB" too: its sentence goes on, and no code follows. */
const MENTION = /\p{L} ["'“‘(]{0,2}\[PFB\s*\p{Ll}(?![^[\t\n|]{0,80}\| *[^\s|]+-\d)/gu;
const MISSING_END = /\[PFB[^\S\t]*[\p{L}\d|][^[\t\n]{0,80}/u;
const MISSING_START = /(?:(?!PFB\b)[^|[\]\n]){0,40}\|[^|[\]\n]{0,80}\|\s*\d{6,}\s*\]/;
const STARTS_COMPLETE = new RegExp(`^${COMPLETE_LINE.source}`, "u");
const ANY_LINE = new RegExp(
  `${COMPLETE_LINE.source}|${MISSING_END.source}|${MISSING_START.source}`,
  "gu",
);

export function homeworkCode({ rules, seed, kind, count }: PuzzleSet): string {
  return printCode({ rules, seed, kind, count, isHomework: true });
}

/** After three numbers for each puzzle come the work's ID, and a 1 for each puzzle that has only notes. */
export function printHandIn({ name, sheet, results, workId }: HandIn): string {
  const numbers = [
    ...results.flatMap(({ isSolved, wrong, steps }) => [Number(isSolved), wrong, steps]),
    workId,
    ...results.map((result) => Number(result.isTried && !hasCounts(result))),
  ];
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
  const unquoted = stripInvisible(text)
    .replace(/\r\n?/g, "\n")
    .replace(/^[> \t]+/gm, "")
    .replace(MENTION, (mention, at: number, all: string) =>
      STARTS_COMPLETE.test(all.slice(at + mention.indexOf("["), at + 10_000)) ? mention : " ",
    );
  return [...unquoted.matchAll(ANY_LINE)].map(
    ([line, name, code, digits]) =>
      (digits && parseParts(name, code, digits)) || line.replace(/\s+/g, " "),
  );
}

function parseParts(typedName: string, code: string, digits: string): HandIn | null {
  // A CSV file doubles quotation marks.
  const name = normalizeName(typedName.replaceAll('""', '"'));
  const sheet = parseCode(code) ?? parseCode(code.replace(/[\r\n]/g, ""));
  if (!sheet?.kind || !sheet.isHomework) return null;
  const numbers = unpackNumbers(digits.replace(/\s/g, ""), lettersOf(name) + homeworkCode(sheet));
  if (numbers === null) return null;
  const [workId = 0, ...hasOnlyNotes] = numbers.slice(3 * sheet.count);
  const results = Array.from({ length: sheet.count }, (_, index) => {
    const [solved = 0, wrong = 0, steps = 0] = numbers.slice(3 * index, 3 * index + 3);
    const counts = { isSolved: solved > 0, wrong, steps };
    return { ...counts, isTried: hasCounts(counts) || hasOnlyNotes[index] > 0 };
  });
  return { name, sheet, results, workId };
}

/** Whether both come from one pupil's work on one device. The pupil may have corrected their name. */
export function isSameWork(given: HandIn, held: HandIn): boolean {
  if (given.workId !== held.workId) return false;
  const rises = [leadsTo(given, held), leadsTo(held, given)];
  // 7790b47 had no IDs, and wrote a namesake's number into the line that it stored.
  if (given.workId === 0)
    return (
      rises.every(Boolean) &&
      [held.name, withoutNumber(held.name)].some((name) => isSameName(given.name, name))
    );
  const isLike = (one: string, other: string): boolean =>
    isSameName(one, other) || isFormOf(one, other) || isMisspelling(one, other);
  // Two pupils may draw the same ID, so the counts must fit too.
  return rises.some(Boolean) && (isLike(given.name, held.name) || isLike(held.name, given.name));
}

function leadsTo(earlier: HandIn, later: HandIn): boolean {
  return earlier.results.every(({ isSolved, wrong, steps }, index) => {
    const next = later.results[index];
    return (
      next !== undefined &&
      (next.isSolved || !isSolved) &&
      next.wrong >= wrong &&
      next.steps >= steps
    );
  });
}

/** Within one piece of work the counts only rise, so they show which line is the later. */
export function isFurther(one: HandIn, other: HandIn): boolean {
  const rise = (measure: (result: PuzzleResult) => number): number =>
    one.results.reduce(
      (sum, result, index) => sum + measure(result) - measure(other.results[index]),
      0,
    );
  const counts = rise(({ isSolved, wrong, steps }) => Number(isSolved) + wrong + steps);
  return (counts || rise(({ isTried }) => Number(isTried))) > 0;
}

// The line that a pupil hands in, such as
//
//   [PFB Mia O'Brien | KMPQT-851888 | 228441930457]
//
// It has a name, the homework's code, and the results as figures. Their check covers all three.
import { printable } from "../game/text.js";
import type { Batch } from "./batch.js";
import { parseCode, printCode } from "./codes.js";
import { parseFigures, printFigures } from "./figures.js";
import { withoutUnseen } from "./unseen.js";

export interface Result {
  readonly isSolved: boolean;
  readonly wrong: number;
  readonly steps: number;
}

export interface HandIn {
  readonly name: string;
  readonly sheet: Batch;
  readonly results: readonly Result[];
}

export const LONGEST_NAME = 40;
/** Without its brackets it is whole too, but then its figures must end with the row. */
const WHOLE = /\[?PFB\b([^|[\]]{0,200})\|([^|[\]]{0,300})\|([\d\s]{6,9000}(?=\])| *\d{6,9000})\]?/;
const WITHOUT_END = /\[PFB\b[^[\n]{0,80}/;
const WITHOUT_START = /(?:(?!PFB\b)[^|[\]\n]){0,40}\|[^|[\]\n]{0,80}\|\s*\d{6,}\s*\]/;
const LINE = new RegExp(`${WHOLE.source}|${WITHOUT_END.source}|${WITHOUT_START.source}`, "g");

/** It earns a lesson's tick too. */
export function isAlone({ isSolved, wrong, steps }: Result): boolean {
  return isSolved && wrong + steps === 0;
}

export function isTried({ isSolved, wrong, steps }: Result): boolean {
  return isSolved || wrong + steps > 0;
}

export function homeworkCode({ rules, seed, kind, count }: Batch): string {
  return printCode({ rules, seed, kind, count, isHomework: true });
}

/** The signs that hold the line together give way to others. */
export function tidyName(text: string): string {
  const name = printable(withoutUnseen(text).replace(/\s+/g, " ")).trim().normalize("NFC");
  return name.replaceAll("[", "(").replaceAll("]", ")").replaceAll("|", "/");
}

export function printHandIn({ name, sheet, results }: HandIn): string {
  const numbers = results.flatMap(({ isSolved, wrong, steps }) => [Number(isSolved), wrong, steps]);
  const code = homeworkCode(sheet);
  return `[PFB ${name} | ${code} | ${printFigures(numbers, lettersOf(name) + code)}]`;
}

/** Each hand-in in the text, in order. A damaged one comes as what there is of it. */
export function findHandIns(text: string): (HandIn | string)[] {
  // A mail may have wrapped a line, and put > before each part.
  const unquoted = withoutUnseen(text).replace(/^[> \t]+/gm, "");
  return [...unquoted.matchAll(LINE)].map(
    ([line, name, code, figures]) =>
      (figures && parseParts(name, code, figures)) || line.replace(/\s+/g, " "),
  );
}

function parseParts(typedName: string, code: string, figures: string): HandIn | null {
  const name = tidyName(typedName);
  const sheet = parseCode(code) ?? parseCode(code.replace(/[\r\n]/g, ""));
  if (!sheet?.kind || !sheet.isHomework) return null;
  const numbers = parseFigures(figures.replace(/\s/g, ""), lettersOf(name) + homeworkCode(sheet));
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

// The teacher's tables, one for each homework, and the rules for adding pasted lines to them.

import { parseCode } from "./codes.js";
import {
  type FoundLine,
  findHandIns,
  type HandIn,
  homeworkCode,
  isSameName,
  printHandIn,
} from "./hand-in.js";
import type { PuzzleSet } from "./puzzle-set.js";

/** A table is stored as the lines that were handed in. `setAt` is in milliseconds since 1970. */
export interface HomeworkTable {
  readonly code: string;
  readonly setAt: number;
  readonly lines: readonly string[];
}

type Tables = readonly HomeworkTable[];

/** A pasted line that was not added. The teacher is told why, and may decide about it. */
export type SkippedLine =
  | { readonly reason: "damaged"; readonly text: string }
  | { readonly reason: "other homework"; readonly handIn: HandIn }
  | { readonly reason: "duplicate" | "same name"; readonly handIn: HandIn; readonly first: HandIn };

export interface TablesUpdate {
  readonly tables: Tables;
  readonly skipped: readonly SkippedLine[];
}

/** Adds each table's puzzles, and leaves out a table whose code cannot be read. */
export function withSheets(tables: Tables): (HomeworkTable & { sheet: PuzzleSet })[] {
  return tables.flatMap((table) => {
    const sheet = parseCode(table.code);
    return sheet?.kind ? [{ ...table, sheet }] : [];
  });
}

/** Sorted by name. */
export function pupilsOf(tables: Tables, sheet: PuzzleSet): HandIn[] {
  return findHandIns(linesOf(tables, sheet).join("\n"))
    .filter((found) => typeof found !== "string")
    .sort((one, other) => one.name.localeCompare(other.name));
}

/** Setting the same homework again keeps its lines and its date. */
export function addTable(tables: Tables, sheet: PuzzleSet): Tables {
  return withLines(tables, sheet, linesOf(tables, sheet));
}

/** Without `openSheet`, the first readable line decides which table the lines are for. */
export function addHandIns(
  tables: Tables,
  found: readonly FoundLine[],
  openSheet?: PuzzleSet,
): TablesUpdate {
  const sheet = openSheet ?? found.find((line) => typeof line !== "string")?.sheet;
  const pupils = sheet ? pupilsOf(tables, sheet) : [];
  const added: string[] = [];
  const skipped = found.flatMap((handIn): SkippedLine[] => {
    if (typeof handIn === "string") return [{ reason: "damaged", text: handIn }];
    if (sheet && homeworkCode(handIn.sheet) !== homeworkCode(sheet))
      return [{ reason: "other homework", handIn }];
    const first = pupils.find((pupil) => isSameName(pupil, handIn));
    if (first) {
      const isDuplicate = JSON.stringify(first.results) === JSON.stringify(handIn.results);
      return [{ reason: isDuplicate ? "duplicate" : "same name", handIn, first }];
    }
    added.push(printHandIn(handIn));
    pupils.push(handIn);
    return [];
  });
  if (!sheet) return { tables, skipped };
  return { tables: withLines(tables, sheet, [...linesOf(tables, sheet), ...added]), skipped };
}

export function replaceHandIn(tables: Tables, handIn: HandIn): TablesUpdate {
  const others = pupilsOf(tables, handIn.sheet).filter((pupil) => !isSameName(pupil, handIn));
  return addHandIns(withLines(tables, handIn.sheet, others.map(printHandIn)), [handIn]);
}

/** Two pupils may have one name. The second gets a number after it. */
export function addAsAnotherPupil(tables: Tables, handIn: HandIn): TablesUpdate {
  const pupils = pupilsOf(tables, handIn.sheet);
  for (let number = 2; ; number++) {
    const numbered = { ...handIn, name: `${handIn.name} (${number})` };
    if (!pupils.some((pupil) => isSameName(pupil, numbered))) return addHandIns(tables, [numbered]);
  }
}

/** Joins two devices' tables. A pupil who is in both keeps the line that is in `mine`. */
export function mergeTables(mine: Tables, theirs: Tables): Tables {
  const added = theirs.filter(({ code }) => !mine.some((table) => table.code === code));
  return withSheets(theirs).reduce<Tables>(
    (tables, { lines, sheet }) => addHandIns(tables, findHandIns(lines.join("\n")), sheet).tables,
    [...mine, ...added],
  );
}

/** After another paste, a line that still waits for a decision stays, and is not listed twice. */
export function mergeSkipped(
  earlier: readonly SkippedLine[],
  latest: readonly SkippedLine[],
): SkippedLine[] {
  const undecided = earlier.filter(
    ({ reason }) => reason === "same name" || reason === "other homework",
  );
  return [
    ...new Map([...undecided, ...latest].map((line) => [JSON.stringify(line), line])).values(),
  ];
}

function linesOf(tables: Tables, sheet: PuzzleSet): readonly string[] {
  const code = homeworkCode(sheet);
  return tables.find((table) => table.code === code)?.lines ?? [];
}

function withLines(tables: Tables, sheet: PuzzleSet, lines: readonly string[]): Tables {
  const code = homeworkCode(sheet);
  if (!tables.some((table) => table.code === code))
    return [...tables, { code, setAt: Date.now(), lines }];
  return tables.map((table) => (table.code === code ? { ...table, lines } : table));
}

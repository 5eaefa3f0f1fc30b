// marks.csv, the instructor's working sheet: writing it, and reading it back.
import Papa from "papaparse";
import { printable, quote } from "../../game/text.js";
import type { Verdict } from "../checks/verdict.js";
import { CHECK_AND_TOPIC_NAMES, type Marked } from "./marks.js";
import { readNumber, readTable } from "./table.js";

/** By column. A verdict is "pass", "fail" or "?", and points have a decimal point. */
export type Cells = Record<string, string>;

export interface SheetRow {
  /** As a spreadsheet numbers it. */
  readonly number: number;
  readonly name: string;
  readonly id: string;
  /** The cells that an instructor may edit, which include any columns of their own. */
  readonly cells: Cells;
}

const FIXED_COLUMNS = ["name", "id", "late"];
const KNOWN_COLUMNS = [...FIXED_COLUMNS, ...CHECK_AND_TOPIC_NAMES, "points", "comment"];
const VERDICTS: Readonly<Record<string, string>> = {
  pass: "pass",
  passed: "pass",
  fail: "fail",
  failed: "fail",
  "?": "?",
  undecided: "?",
};
/** A spreadsheet would run a cell that starts like a formula, unless an apostrophe comes first. */
const FORMULA = /^\s*[=+\-@]/;

export const cellOf = (result: Verdict["result"]): string =>
  result === "undecided" ? "?" : result;

export function cellsOf({ marks, points, edits }: Marked): Cells {
  const verdicts = marks.map(({ name, result }) => [name, cellOf(result)]);
  return { ...Object.fromEntries(verdicts), points: String(points ?? ""), comment: edits.comment };
}

export function writeSheet(rows: readonly (readonly [Marked, Cells])[]): string {
  const columns = [...new Set(rows.flatMap(([, cells]) => Object.keys(cells)))];
  const table = rows.map(([{ name, id, isLate }, cells]) => [
    printable(name),
    printable(id ?? ""),
    String(isLate),
    ...columns.map((column) => cells[column] ?? ""),
  ]);
  const text = Papa.unparse([[...FIXED_COLUMNS, ...columns], ...table], {
    escapeFormulae: FORMULA,
    quotes: (cell) => cell.includes(";"),
  });
  // Without a byte order mark, Excel misreads every letter outside English.
  return `${/\P{ASCII}/u.test(text) ? "\ufeff" : ""}${text}\r\n`;
}

/** Null if it is not a sheet of marks. Throws an error that names the row and column of a cell that makes no sense. */
export function readSheet(bytes: Buffer): SheetRow[] | null {
  const headingOf = (cell: string): string =>
    KNOWN_COLUMNS.find((known) => known === cell.trim().toLowerCase().replace(/[ _]/g, "-")) ??
    cell.trim();
  const isHeadings = (row: readonly string[]): boolean =>
    ["name", "id", "points"].every((name) => row.map(headingOf).includes(name)) &&
    row.some((cell) => CHECK_AND_TOPIC_NAMES.includes(headingOf(cell)));
  const table = readTable(bytes, (rows) => rows.findIndex(isHeadings));
  if (table === null) return null;
  const headings = table.rows[table.headingRow].map(headingOf);
  const twice = headings.find(
    (heading, index) => heading !== "" && headings.indexOf(heading) < index,
  );
  if (twice) throw new Error(`it has two columns named ${quote(twice)}`);

  return table.rows.flatMap((row, index) => {
    if (index <= table.headingRow || row.every((cell) => cell.trim() === "")) return [];
    const stray = row.findIndex((cell, column) => cell.trim() !== "" && !headings[column]);
    if (stray >= 0)
      throw new Error(
        `row ${index + 1}, column ${stray + 1} has ${quote(row[stray])}, but the column has no heading`,
      );
    const named = headings.flatMap((heading, column) =>
      heading ? [[heading, readCell(row[column] ?? "", heading, index + 1)]] : [],
    );
    const { name, id, late: _, ...cells }: Cells = Object.fromEntries(named);
    return [{ number: index + 1, name, id, cells }];
  });
}

function readCell(cell: string, column: string, row: number): string {
  const text = cell.trim().replace(/^'(?=\s*[=+\-@])/, "");
  const refuse = (wanted: string): never => {
    throw new Error(
      `row ${row}, column "${column}" ${text === "" ? "is empty" : `has ${quote(text)}`}. Write ${wanted}`,
    );
  };
  if (CHECK_AND_TOPIC_NAMES.includes(column))
    return Object.hasOwn(VERDICTS, text.toLowerCase())
      ? VERDICTS[text.toLowerCase()]
      : refuse("pass, fail or ?");
  // A "!" after a total says that the instructor means exactly that number.
  if (column === "points" && text !== "")
    return `${readNumber(text.replace(/!$/, "")) ?? refuse("a number, or nothing")}${text.endsWith("!") ? "!" : ""}`;
  return text;
}

// Fills the points into a copy of Canvas's gradebook export or Moodle's offline worksheet.
import Papa from "papaparse";
import { listOf, quote } from "../../game/text.js";
import type { Marked } from "./marks.js";
import { readNumber, readTable, type Table } from "./table.js";

export interface Gradebook extends Table {
  /** The index of the column to fill. */
  readonly column: number;
  /** What the platform marks the assignment out of, as it is written there. */
  readonly maximum: string;
  readonly students: readonly {
    readonly id: string;
    readonly name: string;
    readonly row: number;
  }[];
}

export interface Filled {
  readonly text: string;
  readonly heading: string;
  readonly count: number;
  /** The names of the students who have a row, but handed in nothing. */
  readonly absent: readonly string[];
  readonly unmatched: readonly Marked[];
  readonly warning: string | null;
}

const CANVAS_ASSIGNMENT = /\(\d+\)\s*$/;
/** "Participant 12", in the site's language. */
const MOODLE_IDENTIFIER = /^\p{L}\D*(\d+)\s*$/u;
const OUR_ASSIGNMENT = /pico|fermi|bagel|\bpfb\b/i;

const isCanvas = (row: readonly string[]): boolean =>
  row.some((cell) => cell.trim() === "ID") &&
  row.some((cell) => CANVAS_ASSIGNMENT.test(cell) || cell.trim() === "Section");

/** Throws an error whose message can follow a colon. */
export function readGradebook(bytes: Buffer): Gradebook {
  const canvas = readTable(bytes, (rows) => rows.findIndex(isCanvas));
  if (canvas) return asCanvas(canvas);
  const moodle = readTable(bytes, (rows) =>
    rows.findIndex(
      (row, index) => row.length > 3 && MOODLE_IDENTIFIER.test(rows[index + 1]?.[0] ?? ""),
    ),
  );
  if (moodle) return asMoodle(moodle);
  throw new Error(
    "it is neither Canvas's gradebook export nor Moodle's grading worksheet. It must be a CSV file",
  );
}

function asCanvas(table: Table): Gradebook {
  const { rows, headingRow } = table;
  const headings = rows[headingRow].map((cell) => cell.trim());
  const possible = rows.find(([first]) => /^\s*points possible/i.test(first));
  const assignments = headings.filter(
    (heading, index) =>
      CANVAS_ASSIGNMENT.test(heading) && !/read only/i.test(possible?.[index] ?? ""),
  );
  const named = assignments.filter((heading) => OUR_ASSIGNMENT.test(heading));
  const candidates = named.length > 0 ? named : assignments;
  if (candidates.length === 0)
    throw new Error(
      'it has no column for an assignment, such as "Bagels (123)". Make the assignment in Canvas, and export again',
    );
  if (candidates.length > 1)
    throw new Error(
      `I cannot tell which column to fill: ${listOf(
        candidates.map((heading) => quote(heading, 60)),
        "or",
      )}. To choose one, delete the others from the file. Canvas leaves the missing columns as they are`,
    );
  const [column, idColumn] = [headings.indexOf(candidates[0]), headings.indexOf("ID")];
  const students = rows.flatMap((cells, row) => {
    const id = cells[idColumn]?.trim() ?? "";
    return row > headingRow && id !== ""
      ? [{ id, name: cells.slice(0, idColumn).join(" ").trim(), row }]
      : [];
  });
  return { ...table, column, maximum: possible?.[column] ?? "", students };
}

/** The headings are in the site's language. The grade comes before the maximum, which is one number all the way down. */
function asMoodle(table: Table): Gradebook {
  const { rows, headingRow } = table;
  const students = rows.flatMap((cells, row) => {
    const id = row > headingRow ? MOODLE_IDENTIFIER.exec(cells[0])?.[1] : undefined;
    return id === undefined ? [] : [{ id, name: cells[1], row }];
  });
  const headings = rows[headingRow];
  const cellsIn = (column: number): string[] => students.map(({ row }) => rows[row][column] ?? "");
  const isMaximum = (column: number): boolean =>
    new Set(cellsIn(column)).size === 1 && readNumber(cellsIn(column)[0]) !== null;
  const isGrade = (column: number): boolean =>
    cellsIn(column).every((cell) => cell === "" || readNumber(cell) !== null);
  const english = headings.findIndex((heading) => heading.trim() === "Grade");
  const column =
    english >= 0
      ? english
      : headings.findLastIndex((_, index) => isGrade(index) && isMaximum(index + 1));
  if (column < 0)
    throw new Error(
      `I cannot tell which column to fill: ${listOf(
        headings.slice(1).map((heading) => quote(heading)),
        "or",
      )}. To choose one, rename it "Grade", and give it its own name back before you upload the result`,
    );
  return {
    ...table,
    column,
    maximum: isMaximum(column + 1) ? cellsIn(column + 1)[0] : "",
    students,
  };
}

export function fillGradebook(book: Gradebook, all: readonly Marked[]): Filled {
  const { column, maximum, students, delimiter, newline } = book;
  const rows = structuredClone(book.rows);
  const byId = new Map(all.map((marked) => [marked.id, marked]));
  let count = 0;
  for (const { id, row } of students) {
    const points = byId.get(id)?.points ?? null;
    if (points === null) continue;
    rows[row][column] = maximum.includes(",") ? String(points).replace(".", ",") : String(points);
    count++;
  }
  const text = Papa.unparse(rows, { delimiter, newline });
  const [theirs, ours] = [readNumber(maximum), all[0].maxPoints];
  return {
    text: /\P{ASCII}/u.test(text) ? `\ufeff${text}` : text,
    heading: rows[book.headingRow][column],
    count,
    absent: students.filter(({ id }) => !byId.has(id)).map(({ name }) => name),
    unmatched: all.filter((marked) => !students.some(({ id }) => id === marked.id)),
    warning:
      theirs === null || theirs === ours
        ? null
        : `The gradebook marks this out of ${theirs}, but the points add up to ${ours}. Before you upload it, change one of them: --points sets ours.`,
  };
}

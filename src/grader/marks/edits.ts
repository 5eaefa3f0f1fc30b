// Tells the instructor's edits from the grader's own cells, by comparing the sheet with what was last written.
import * as v from "valibot";
import { printable, quote } from "../../game/text.js";
import type { Verdict } from "../checks/verdict.js";
import {
  CHECK_AND_TOPIC_NAMES,
  type Edits,
  type Examined,
  type Marked,
  markStudent,
  type Student,
  type Weights,
} from "./marks.js";
import { type Cells, cellsOf, type SheetRow } from "./sheet.js";

const CellsSchema = v.record(v.string(), v.string());

/** What is remembered of one student's row between runs. */
export const RowHistory = v.object({
  name: v.string(),
  id: v.nullable(v.string()),
  /** The cells as they were last written, the grader's own cells then, and the submission's hash then. */
  written: CellsSchema,
  own: CellsSchema,
  hash: v.string(),
  /** Totals that were written earlier. A sheet that stayed open in a spreadsheet still has one of them. */
  earlierTotals: v.array(v.string()),
  edits: CellsSchema,
  /** The hash of the submission that the edits were made for. */
  editedHash: v.string(),
  /** What the points were out of when the instructor typed a total. */
  editedMaxPoints: v.optional(v.number()),
});
export type RowHistory = v.InferOutput<typeof RowHistory>;

export interface Merged {
  readonly rows: readonly (readonly [Marked, Cells])[];
  /** It keeps the edits of students who are not in this run too. */
  readonly history: RowHistory[];
  readonly notices: readonly string[];
}

const isSameStudent = (
  one: Pick<Student, "id" | "name">,
  other: Pick<Student, "id" | "name">,
): boolean => one.id === other.id && (one.id !== null || one.name === other.name);

/** Throws if a row of the sheet is no student's. */
export function mergeEdits(
  all: readonly Examined[],
  weights: Weights,
  before: readonly RowHistory[],
  sheet: readonly SheetRow[],
): Merged {
  const history = structuredClone([...before]);
  const current = all.map((examined) => {
    const { name, id, hash } = examined;
    const own = cellsOf(markStudent(examined, weights));
    const known = history.find((one) => isSameStudent(one, examined));
    const row = known ?? {
      name,
      id,
      written: own,
      own,
      hash,
      earlierTotals: [],
      edits: {},
      editedHash: hash,
    };
    if (!known) history.push(row);
    return { examined, row, own };
  });

  const notices: string[] = [];
  const { maxPoints } = markStudent(all[0], weights);
  for (const [row, { number, cells }] of matchRows(sheet, history)) {
    const { points } = cells;
    if (points !== row.written.points && points !== "" && row.earlierTotals.includes(points)) {
      cells.points = row.written.points;
      notices.push(
        `${printable(row.name)}: the sheet had an earlier total, ${points}, so I worked it out again. To give exactly that, write "${points}!".`,
      );
    }
    if (cells.points !== row.written.points) {
      if (Number(points) > maxPoints)
        throw new Error(
          `row ${number}, column "points" has ${points}, but the total is out of ${maxPoints}. To give extra points, write "${points}!"`,
        );
      row.editedMaxPoints = maxPoints;
    }
    takeEdits(row, { ...cells, points: cells.points.replace("!", "") });
  }

  const rows = current.map(({ examined, row, own }): [Marked, Cells] => {
    const worked = markStudent(examined, weights, { ...editsOf(row, examined), points: null });
    // A total that was only typed to agree with the verdicts goes on following them.
    if (row.edits.points === String(worked.points)) delete row.edits.points;
    const edited = markStudent(examined, weights, editsOf(row, examined));
    const isOnOldScale = row.edits.points !== undefined && row.editedMaxPoints !== maxPoints;
    const marked = isOnOldScale ? { ...edited, points: null } : edited;
    if (isOnOldScale)
      notices.push(
        `${printable(row.name)} has no total for now. You typed ${row.edits.points} when it was out of ${row.editedMaxPoints}, and it is now out of ${maxPoints}. Type a new total, or "${row.edits.points}!" to keep it.`,
      );
    if (marked.edits.isOutdated)
      notices.push(
        `${printable(row.name)} has handed in other files since your edits, which still apply. Without them the total would be ${own.points || "undecided"}.`,
      );
    const ownColumns = Object.entries(row.edits).filter(
      ([column]) => !CHECK_AND_TOPIC_NAMES.includes(column),
    );
    const written = { ...cellsOf(edited), ...Object.fromEntries(ownColumns) };
    const earlierTotals = [
      ...new Set([...row.earlierTotals, row.edits.points === undefined ? written.points : ""]),
    ];
    Object.assign(row, { name: examined.name, written, own, hash: examined.hash, earlierTotals });
    return [marked, written];
  });
  return { rows, history, notices };
}

function takeEdits(row: RowHistory, cells: Cells): void {
  for (const [column, value] of Object.entries(cells)) {
    if (value === (row.written[column] ?? "")) continue;
    row.editedHash = row.hash;
    if (value === "" || (column !== "points" && value === row.own[column]))
      delete row.edits[column];
    else row.edits[column] = value;
  }
}

function editsOf({ edits, editedHash }: RowHistory, { hash }: Examined): Edits {
  const verdicts = Object.entries(edits)
    .filter(([column]) => CHECK_AND_TOPIC_NAMES.includes(column))
    .map(([column, value]) => [column, (value === "?" ? "undecided" : value) as Verdict["result"]]);
  return {
    verdicts: Object.fromEntries(verdicts),
    points: edits.points === undefined ? null : Number(edits.points),
    comment: edits.comment ?? "",
    isOutdated: Object.keys(edits).length > 0 && editedHash !== hash,
  };
}

/** A spreadsheet may drop an ID's leading zeros, round a long one, or save a letter of a name as "?". */
function matchRows(
  sheet: readonly SheetRow[],
  history: readonly RowHistory[],
): Map<RowHistory, SheetRow> {
  const plain = (name: string): string => printable(name).normalize().trim().toLowerCase();
  const lossy = (name: string): string => plain(name).replace(/\P{ASCII}/gu, "?");
  const matches = new Map<RowHistory, SheetRow>();
  for (const row of sheet) {
    const tests: ((one: RowHistory) => boolean)[] = [
      ({ id }) => id !== null && id === row.id,
      ({ name }) => name === row.name,
      ({ name }) => plain(name) === plain(row.name),
      ({ id }) => row.id !== "" && id !== null && Number(id) === Number(row.id),
      ({ name }) => lossy(name) === lossy(row.name),
    ];
    const [student] =
      tests.map((test) => history.filter(test)).find((found) => found.length === 1) ?? [];
    const where = `row ${row.number}, column "name" has ${quote(row.name)}`;
    if (!student)
      throw new Error(
        `${where}, who is not a student of this class. Put the name back, or delete the row`,
      );
    const earlier = matches.get(student);
    if (earlier)
      throw new Error(`${where}, who is in row ${earlier.number} too. Delete one of the two`);
    matches.set(student, row);
  }
  return matches;
}

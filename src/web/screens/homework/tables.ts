// The teacher's tables, one for each homework. A table is kept as the lines that were handed in.
import * as v from "valibot";
import type { Batch } from "../../../classroom/batch.js";
import { parseCode } from "../../../classroom/codes.js";
import {
  findHandIns,
  type HandIn,
  homeworkCode,
  isSameName,
  printHandIn,
} from "../../../classroom/hand-in.js";
import { type Memory, recall, remember } from "../../storage/remembered.js";

export const MARKING_ADDRESS = "classroom/homework";

const STORED_TABLE = v.object({ code: v.string(), setAt: v.number(), lines: v.array(v.string()) });
type StoredTable = v.InferOutput<typeof STORED_TABLE>;

export const TABLES: Memory<readonly StoredTable[]> = {
  name: "homework-tables",
  scope: "browser",
  // One damaged table does not cost the others.
  schema: v.pipe(
    v.array(v.unknown()),
    v.transform((tables) => tables.filter((table) => v.is(STORED_TABLE, table))),
  ),
  initial: [],
};

/** The code of the table that this tab shows. */
export const CHOSEN_TABLE: Memory<string> = {
  name: "homework-table",
  scope: "tab",
  schema: v.string(),
  initial: "",
};

export interface Table {
  readonly code: string;
  readonly sheet: Batch;
  readonly setAt: number;
}

export function allTables(): Table[] {
  return recall(TABLES).flatMap(({ code, setAt }) => {
    const sheet = parseCode(code);
    return sheet?.kind ? [{ code, sheet, setAt }] : [];
  });
}

/** In the order of their names. */
export function pupilsOf(sheet: Batch): HandIn[] {
  return findHandIns(linesOf(sheet).join("\n"))
    .filter((found) => typeof found !== "string")
    .sort((one, other) => one.name.localeCompare(other.name));
}

export function openTable(sheet: Batch): void {
  keepLines(sheet, linesOf(sheet));
  remember(CHOSEN_TABLE, homeworkCode(sheet));
}

export function deleteTable({ code }: Table): void {
  remember(
    TABLES,
    recall(TABLES).filter((table) => table.code !== code),
  );
}

/** What became of a line that was not simply added. */
export type Remark =
  | { readonly kind: "damaged"; readonly text: string }
  | { readonly kind: "other sheet"; readonly handIn: HandIn }
  | { readonly kind: "same line" | "same name"; readonly handIn: HandIn; readonly first: HandIn };

/**
 * Adds the lines that leave no doubt, and gives a remark on each of the others. Without a table in
 * sight, the first line says which one they are for.
 */
export function addLines(found: readonly (HandIn | string)[], shown?: Batch): Remark[] {
  const sheet = shown ?? found.find((each) => typeof each !== "string")?.sheet;
  if (!sheet) return found.map((text) => ({ kind: "damaged", text: String(text) }));
  const lines = [...linesOf(sheet)];
  const pupils = pupilsOf(sheet);
  const remarks = found.flatMap((handIn): Remark[] => {
    if (typeof handIn === "string") return [{ kind: "damaged", text: handIn }];
    if (homeworkCode(handIn.sheet) !== homeworkCode(sheet))
      return [{ kind: "other sheet", handIn }];
    const first = pupils.find((pupil) => isSameName(pupil, handIn));
    if (first) {
      const isSame = JSON.stringify(first.results) === JSON.stringify(handIn.results);
      return [{ kind: isSame ? "same line" : "same name", handIn, first }];
    }
    lines.push(printHandIn(handIn));
    pupils.push(handIn);
    return [];
  });
  keepLines(sheet, lines);
  return remarks;
}

export function replaceLine(handIn: HandIn): Remark[] {
  const others = pupilsOf(handIn.sheet).filter((pupil) => !isSameName(pupil, handIn));
  keepLines(handIn.sheet, others.map(printHandIn));
  return addLines([handIn]);
}

/** Two pupils may have one name. The second gets a number after it. */
export function keepBoth(handIn: HandIn): Remark[] {
  const pupils = pupilsOf(handIn.sheet);
  for (let number = 2; ; number++) {
    const second = { ...handIn, name: `${handIn.name} (${number})` };
    if (!pupils.some((pupil) => isSameName(pupil, second))) return addLines([second]);
  }
}

function linesOf(sheet: Batch): readonly string[] {
  const wanted = homeworkCode(sheet);
  return recall(TABLES).find(({ code }) => code === wanted)?.lines ?? [];
}

function keepLines(sheet: Batch, lines: readonly string[]): void {
  const code = homeworkCode(sheet);
  const tables = recall(TABLES);
  const old = tables.find((table) => table.code === code);
  const table = { code, setAt: old?.setAt ?? Date.now(), lines: [...lines] };
  remember(TABLES, old ? tables.map((each) => (each === old ? table : each)) : [...tables, table]);
}

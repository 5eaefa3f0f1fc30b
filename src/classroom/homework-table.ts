// One homework's table: the lines that were handed in, and whose each one is.
import { parseCode } from "./codes.js";
import { findHandIns, type HandIn, isFurther, isSameWork } from "./hand-in.js";
import { isSameName } from "./names.js";
import type { PuzzleSet } from "./puzzle-set.js";

export const ENTRY_STATUSES = ["counted", "waiting", "left out"] as const;

/** A line that is left out is still kept, so that pasting it again changes nothing. */
export interface Entry {
  readonly line: string;
  /** The pupil's name in the class list. While it waits for the teacher, the name as it was typed. */
  readonly pupil: string;
  readonly status: (typeof ENTRY_STATUSES)[number];
}

export interface HomeworkTable {
  readonly code: string;
  readonly title: string;
  /** Such as "2026-12-25". */
  readonly date: string;
  /** In milliseconds since 1970. It puts the homework of one date in order. */
  readonly setAt: number;
  readonly classId: string | null;
  readonly entries: readonly Entry[];
}

/** Throws if the code is not that of a homework. */
export function sheetOf(code: string): PuzzleSet & { isHomework: true } {
  const sheet = parseCode(code);
  if (!sheet?.kind) throw new Error("That is no homework's code.");
  return { ...sheet, isHomework: true };
}

const parsedLines = new Map<string, HandIn | null>();

/** Null for a stored line that has been damaged. */
export function handInOf({ line }: Entry): HandIn | null {
  if (!parsedLines.has(line))
    parsedLines.set(line, findHandIns(line).find((found) => typeof found !== "string") ?? null);
  return parsedLines.get(line) ?? null;
}

export function countedEntryOf(entries: readonly Entry[], pupil: string): Entry | undefined {
  return entries.find((entry) => entry.status === "counted" && isSameName(entry.pupil, pupil));
}

/** The entry that holds an earlier or a later state of the same work. */
export function entryWithSameWork(entries: readonly Entry[], entry: Entry): Entry | undefined {
  const handIn = handInOf(entry);
  return entries.find((held) => {
    const other = handInOf(held);
    return held.line === entry.line || (handIn && other && isSameWork(handIn, other));
  });
}

/** Work that is handed in again counts as far as it has got. Any other second line waits for the teacher. */
export function addEntry(entries: readonly Entry[], entry: Entry): readonly Entry[] {
  const held = entryWithSameWork(entries, entry);
  if (held) {
    const [now, before] = [entry, held].map(handInOf);
    if (!now || !before || !isFurther(now, before)) return entries;
    return entries.map((each) => (each === held ? { ...held, line: entry.line } : each));
  }
  const isSecond = entry.status === "counted" && countedEntryOf(entries, entry.pupil);
  return [...entries, isSecond ? { ...entry, status: "waiting" } : entry];
}

export function byDate(one: HomeworkTable, other: HomeworkTable): number {
  return one.date.localeCompare(other.date) || one.setAt - other.setAt;
}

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
  /** Every name under which this work was handed in, if the pupil has corrected theirs. */
  readonly signedAs?: readonly string[];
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

/** The entry that holds an earlier or a later state of the same work. One under the same name comes first. */
export function entryWithSameWork(entries: readonly Entry[], entry: Entry): Entry | undefined {
  const exact = entries.find(({ line }) => line === entry.line);
  const handIn = handInOf(entry);
  if (exact || !handIn) return exact;
  const same = entries.filter((held) => {
    const other = handInOf(held);
    return other && signaturesOf(held).some((name) => isSameWork(handIn, { ...other, name }));
  });
  return same.find((held) => isSignedAs(held, handIn.name)) ?? same[0];
}

export function signaturesOf(entry: Entry): readonly string[] {
  return entry.signedAs ?? [handInOf(entry)?.name ?? entry.pupil];
}

/** Without a work's ID, a line is only ever matched under its own name. */
export function isSignedAs(entry: Entry, name: string): boolean {
  return !handInOf(entry)?.workId || signaturesOf(entry).some((each) => isSameName(each, name));
}

/** Work that is handed in again counts as far as it has got. */
export function addEntry(entries: readonly Entry[], entry: Entry): readonly Entry[] {
  const held = entryWithSameWork(entries, entry);
  if (!held) return appendEntry(entries, entry);
  const [now, before] = [entry, held].map(handInOf);
  const line = now && before && isFurther(now, before) ? entry.line : held.line;
  const newNames = signaturesOf(entry).filter((name) => !isSignedAs(held, name));
  if (line === held.line && newNames.length === 0) return entries;
  const names = newNames.length > 0 && { signedAs: [...signaturesOf(held), ...newNames] };
  return entries.map((each) => (each === held ? { ...held, line, ...names } : each));
}

/** A pupil's second line waits for the teacher. */
export function appendEntry(entries: readonly Entry[], entry: Entry): readonly Entry[] {
  const isSecond = entry.status === "counted" && countedEntryOf(entries, entry.pupil);
  return [...entries, isSecond ? { ...entry, status: "waiting" } : entry];
}

export function byDate(one: HomeworkTable, other: HomeworkTable): number {
  return one.date.localeCompare(other.date) || one.setAt - other.setAt;
}

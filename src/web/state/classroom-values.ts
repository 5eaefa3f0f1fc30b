// The stored values for classes and homework, each with its key and its schema. See docs/storage.md.
import * as v from "valibot";
import { homeworkCode } from "../../classroom/hand-in.js";
import { ENTRY_STATUSES, type HomeworkTable, sheetOf } from "../../classroom/homework-table.js";
import { type HomeworkWork, mergeWork } from "../../classroom/homework-work.js";
import { type GameLink, parseLink } from "../../classroom/links.js";
import { mergeClasses, mergeTables, type SchoolClass } from "../../classroom/markbook.js";
import { nameKey } from "../../classroom/names.js";
import type { PuzzleSet } from "../../classroom/puzzle-set.js";
import { type StoredValue, sharedList, sharedValue, tabValue } from "./store.js";
import { COUNT, progressUnder } from "./values.js";

export const TABLE_PREFIX = "table ";
export const WORK_PREFIX = "work ";

export function linkOfKind(kind: GameLink["kind"]): v.GenericSchema<string> {
  return v.pipe(
    v.string(),
    v.check((link) => passes(() => parseLink(link).kind === kind)),
  );
}

export function isHomeworkCode(code: string): boolean {
  return passes(() => homeworkCode(sheetOf(code)) === code);
}

function passes(test: () => boolean): boolean {
  try {
    return test();
  } catch {
    return false;
  }
}

/** For a value that is null while there is none. */
function mergeWith<T>(
  merge: (mine: T, theirs: T) => T,
): (mine: T | null, theirs: T | null) => T | null {
  return (mine, theirs) => (mine && theirs ? merge(mine, theirs) : (mine ?? theirs));
}

// The teacher's

export const CHALLENGE_LINK = tabValue("challenge-link", v.nullable(linkOfKind("challenge")), null);
/** The id of the game that is on the projector. */
export const PROJECTED_GAME = tabValue("projected", v.nullable(v.string()), null);
/** The id of the class that this tab has shown last. */
export const OPEN_CLASS = tabValue("class", v.string(), "");

const NAMES = v.array(v.string());
const CLASS: v.GenericSchema<SchoolClass> = v.object({
  id: v.string(),
  name: v.string(),
  link: linkOfKind("seed"),
  pupils: v.array(
    v.object({
      name: v.string(),
      aliases: NAMES,
      differsFrom: NAMES,
      isListed: v.boolean(),
      joinedOn: v.optional(v.string()),
    }),
  ),
});
export const CLASSES: StoredValue<readonly SchoolClass[]> = {
  ...sharedList("classes", CLASS),
  merge: mergeClasses,
};

const ENTRY = v.object({
  line: v.string(),
  pupil: v.string(),
  status: v.picklist(ENTRY_STATUSES),
  signedAs: v.optional(NAMES),
});
const TABLE_HEADING = v.object({
  code: v.pipe(v.string(), v.check(isHomeworkCode)),
  title: v.string(),
  date: v.pipe(v.string(), v.isoDate()),
  setAt: v.number(),
  classId: v.nullable(v.string()),
  entries: v.array(v.unknown()),
});
const TABLE = v.nullable(v.object({ ...TABLE_HEADING.entries, entries: v.array(ENTRY) }));

/** Each table has a key of its own, so that a paste stores only the tables that it changes. */
export function homeworkTable(code: string): StoredValue<HomeworkTable | null> {
  return {
    ...sharedValue<HomeworkTable | null>(TABLE_PREFIX + code, TABLE, null),
    salvage: (damaged) =>
      v.is(TABLE_HEADING, damaged)
        ? { ...damaged, entries: damaged.entries.filter((entry) => v.is(ENTRY, entry)) }
        : null,
    merge: mergeWith(mergeTables),
  };
}

// The pupil's

/** Who is doing which homework in this tab. */
export const WORKING_PUPIL = tabValue(
  "pupil",
  v.nullable(v.object({ code: v.string(), name: v.string() })),
  null,
);

export function homeworkWork(sheet: PuzzleSet, name: string): StoredValue<HomeworkWork | null> {
  const schema = v.object({
    name: v.string(),
    workId: COUNT,
    startedAt: v.number(),
    puzzles: v.record(v.string(), progressUnder(sheet.rules)),
  });
  const key = `${WORK_PREFIX}${nameKey(name)} ${homeworkCode(sheet)}`;
  return {
    ...sharedValue<HomeworkWork | null>(key, v.nullable(schema), null),
    merge: mergeWith(mergeWork),
  };
}

/** Reads what follows WORK_PREFIX in a value's name. */
export function parseWorkName(rest: string): [sheet: PuzzleSet, name: string] | null {
  const [, name, code] = /^(\S*) (.+)$/s.exec(rest) ?? [];
  return isHomeworkCode(code) ? [sheetOf(code), name] : null;
}

export function classroomDefinitionOf(name: string): StoredValue<unknown> | undefined {
  if (name.startsWith(TABLE_PREFIX)) return homeworkTable(name.slice(TABLE_PREFIX.length));
  const work = name.startsWith(WORK_PREFIX) && parseWorkName(name.slice(WORK_PREFIX.length));
  if (work) return homeworkWork(...work);
  return name === CLASSES.name ? CLASSES : undefined;
}

// The teacher's classes and homework tables. Each change gives a new markbook, in which all that it
// did not touch is the same object, so that only the rest has to be stored again.
import { dailySeed, type Random } from "../game/random.js";
import { plural } from "../game/text.js";
import type { Rules } from "../game/types.js";
import { findPupil, mergePupilLists, newPupil, type Pupil, pupilsCalled } from "./class-list.js";
import { type HandIn, homeworkCode, printHandIn } from "./hand-in.js";
import {
  addEntry,
  appendEntry,
  byDate,
  countedEntryOf,
  type Entry,
  entryWithSameWork,
  type HomeworkTable,
  isSignedAs,
  signaturesOf,
} from "./homework-table.js";
import { gamesOfClass, newClassLink } from "./joining.js";
import { isSameName } from "./names.js";
import type { PuzzleSet } from "./puzzle-set.js";

export interface SchoolClass {
  readonly id: string;
  readonly name: string;
  /** The link to the games that all its pupils get. */
  readonly link: string;
  readonly pupils: readonly Pupil[];
}

export interface Markbook {
  readonly classes: readonly SchoolClass[];
  readonly tables: readonly HomeworkTable[];
}

export function classOf(book: Markbook, table: HomeworkTable): SchoolClass | undefined {
  return book.classes.find(({ id }) => id === table.classId);
}

export function findTable(book: Markbook, code: string): HomeworkTable | undefined {
  return book.tables.find((table) => table.code === code);
}

/** The oldest first. Without a class, the tables that are in none. */
export function tablesOf(book: Markbook, schoolClass?: SchoolClass): HomeworkTable[] {
  return book.tables.filter((table) => classOf(book, table)?.id === schoolClass?.id).sort(byDate);
}

/** A table that is in no class knows only the pupils who have handed in. */
export function pupilsOf(book: Markbook, table: HomeworkTable): readonly Pupil[] {
  const counted = table.entries.filter(({ status }) => status === "counted");
  return classOf(book, table)?.pupils ?? counted.map(({ pupil }) => newPupil(pupil, false));
}

export function withClass(book: Markbook, changed: SchoolClass): Markbook {
  return { ...book, classes: replaceOrAdd(book.classes, changed, "id") };
}

export function withTable(book: Markbook, changed: HomeworkTable): Markbook {
  return { ...book, tables: replaceOrAdd(book.tables, changed, "code") };
}

function replaceOrAdd<T>(items: readonly T[], changed: T, key: keyof T): T[] {
  if (!items.some((item) => item[key] === changed[key])) return [...items, changed];
  return items.map((item) => (item[key] === changed[key] ? changed : item));
}

export function withoutClass(book: Markbook, { id }: SchoolClass): Markbook {
  return {
    classes: book.classes.filter((each) => each.id !== id),
    tables: book.tables.filter(({ classId }) => classId !== id),
  };
}

export function withoutTable(book: Markbook, { code }: HomeworkTable): Markbook {
  return { ...book, tables: book.tables.filter((table) => table.code !== code) };
}

/** The id is its first seed, so it stays the same when the class gets a new one. */
export function newClass(name: string, rules: Rules, random: Random): SchoolClass {
  const link = newClassLink(name, rules, random);
  return { id: gamesOfClass(link).seed, name, link, pupils: [] };
}

export function newTable(sheet: PuzzleSet, classId: string | null, now: Date): HomeworkTable {
  return {
    code: homeworkCode(sheet),
    title: plural(sheet.count, `${sheet.kind} puzzle`),
    date: dailySeed(now),
    setAt: now.getTime(),
    classId,
    entries: [],
  };
}

/** Each line goes to its own homework's table, which is made if there is none. */
export function addHandIns(
  book: Markbook,
  handIns: readonly HandIn[],
  openClassId: string | null,
  now: Date,
): Markbook {
  const codes = handIns.map(({ sheet }) => homeworkCode(sheet));
  return [...new Set(codes)].reduce((result, code) => {
    const own = handIns.filter((_, index) => codes[index] === code);
    const table =
      findTable(result, code) ?? newTable(own[0].sheet, likelyClass(result, own, openClassId), now);
    const entries = own.map(
      (handIn): Entry => ({ line: printHandIn(handIn), pupil: handIn.name, status: "counted" }),
    );
    return entries.reduce((each, entry) => addLine(each, code, entry), withTable(result, table));
  }, book);
}

/** For homework that was set on another computer: the class that knows most of these pupils. */
function likelyClass(
  { classes }: Markbook,
  handIns: readonly HandIn[],
  openClassId: string | null,
): string | null {
  const known = classes.map(
    ({ pupils }) => handIns.filter(({ name }) => findPupil(pupils, name)).length,
  );
  const most = Math.max(handIns.length / 2, ...known);
  const best = classes.filter((_, index) => known[index] === most).map(({ id }) => id);
  return best.length === 1 ? best[0] : openClassId;
}

/** Work that the table has already stays with its pupil. */
function addLine(book: Markbook, code: string, entry: Entry): Markbook {
  const table = findTable(book, code) as HomeworkTable;
  const held = entryWithSameWork(table.entries, entry);
  if (!held) return placeEntry(book, code, entry);
  const [before, now] = [signaturesOf(held)[0], entry.pupil].map((name) =>
    findPupil(pupilsOf(book, table), name),
  );
  // Bella signed as Ella and has corrected it, or the two drew one ID. Only the teacher can tell.
  const isOtherPupil = before?.isListed && now?.isListed && before !== now;
  if (isOtherPupil && !isSignedAs(held, entry.pupil) && !isSameName(held.pupil, now.name)) {
    const entries = table.entries.map(
      (each): Entry =>
        each === held && held.status === "counted" ? { ...held, status: "waiting" } : each,
    );
    return placeEntry(withTable(book, { ...table, entries }), code, entry);
  }
  const entries = addEntry(table.entries, entry);
  return entries === table.entries ? book : withTable(book, { ...table, entries });
}

/** Finds the pupil whom the entry names. A name that is new joins the class. */
function placeEntry(book: Markbook, code: string, entry: Entry): Markbook {
  const table = findTable(book, code) as HomeworkTable;
  const add = (to: Markbook, placed: Entry): Markbook =>
    withTable(to, { ...table, entries: appendEntry(table.entries, placed) });
  if (entry.status === "left out") return add(book, entry);
  const [pupil, another] = pupilsCalled(pupilsOf(book, table), entry.pupil);
  if (another) return add(book, { ...entry, status: "waiting" });
  const name = pupil?.name ?? entry.pupil;
  return add(withPupil(book, table, name), { ...entry, pupil: name, status: "counted" });
}

function withPupil(book: Markbook, table: HomeworkTable, name: string): Markbook {
  const schoolClass = classOf(book, table);
  if (!schoolClass || schoolClass.pupils.some((pupil) => isSameName(pupil.name, name))) return book;
  return withClass(book, {
    ...schoolClass,
    pupils: [...schoolClass.pupils, newPupil(name, false)],
  });
}

/** Counts the entry for this pupil, in place of any that they had. Null leaves it out. */
export function giveEntry(
  book: Markbook,
  table: HomeworkTable,
  entry: Entry,
  name: string | null,
): Markbook {
  const replaced = name === null ? entry : countedEntryOf(table.entries, name);
  const entries = table.entries.map((each): Entry => {
    if (each === entry && name !== null) return { ...entry, pupil: name, status: "counted" };
    return each === replaced ? { ...each, status: "left out" } : each;
  });
  return withTable(name === null ? book : withPupil(book, table, name), { ...table, entries });
}

/** Corrects whose line it is. Any line that this pupil had may be someone else's, so it waits. */
export function moveEntry(
  book: Markbook,
  table: HomeworkTable,
  entry: Entry,
  name: string,
): Markbook {
  const displaced = countedEntryOf(table.entries, name);
  const entries = table.entries.map(
    (each): Entry =>
      each === displaced
        ? { ...each, pupil: signaturesOf(each)[0] ?? name, status: "waiting" }
        : each,
  );
  return giveEntry(book, { ...table, entries }, entry, name);
}

/** Its lines are matched with the new class's pupils. Those who joined the old class only through it leave. */
export function moveToClass(
  book: Markbook,
  table: HomeworkTable,
  classId: string | null,
): Markbook {
  const from = classOf(book, table);
  if ((from?.id ?? null) === classId) return withTable(book, table);
  const emptied = withTable(book, { ...table, classId, entries: [] });
  // A line that waits must not take the place of one that is counted.
  const waits = ({ status }: Entry): number => Number(status === "waiting");
  const moved = [...table.entries]
    .sort((one, other) => waits(one) - waits(other))
    .reduce((each, entry) => placeEntry(each, table.code, entry), emptied);
  if (!from) return moved;
  const stays = ({ name, isListed }: Pupil): boolean =>
    isListed || tablesOf(moved, from).some(({ entries }) => countedEntryOf(entries, name));
  return withClass(moved, { ...from, pupils: from.pupils.filter(stays) });
}

/** Joins this browser's classes with a backup's or another tab's. */
export function mergeClasses(
  mine: readonly SchoolClass[],
  theirs: readonly SchoolClass[],
): readonly SchoolClass[] {
  return theirs.reduce((classes, other) => {
    const held = classes.find(({ id }) => id === other.id);
    const pupils = mergePupilLists(held?.pupils ?? [], other.pupils);
    return replaceOrAdd(classes, { ...(held ?? other), pupils }, "id");
  }, mine);
}

export function mergeTables(mine: HomeworkTable, theirs: HomeworkTable): HomeworkTable {
  const entries = theirs.entries.reduce(addEntry, mine.entries);
  return { ...mine, classId: mine.classId ?? theirs.classId, entries };
}

/** Another device may have counted a line under a pupil's other name. The pupil's first line stays counted. */
export function withOneLineEach(book: Markbook): Markbook {
  const tables = book.tables.map((table) => {
    const pupils = classOf(book, table)?.pupils ?? [];
    const names = new Set(pupils.map(({ name }) => name));
    const isListed = ({ pupil, status }: Entry): boolean =>
      status !== "counted" || names.has(pupil);
    if (pupils.length === 0 || table.entries.every(isListed)) return table;
    const entries = table.entries
      .map((entry) =>
        isListed(entry)
          ? entry
          : { ...entry, pupil: findPupil(pupils, entry.pupil)?.name ?? entry.pupil },
      )
      .reduce(appendEntry, []);
    return { ...table, entries };
  });
  return { ...book, tables };
}

// Adding, renaming, merging and removing a class's pupils, and suggesting which names are one pupil.
import { addListedPupils, answersTo, findPupil, hasList, type Pupil } from "./class-list.js";
import { appendEntry, countedEntryOf, type Entry } from "./homework-table.js";
import {
  giveEntry,
  type Markbook,
  type SchoolClass,
  tablesOf,
  withClass,
  withTable,
} from "./markbook.js";
import { isFormOf, isMisspelling, isSameName } from "./names.js";

export interface MergeSuggestion {
  readonly from: Pupil;
  /** The pupil whose name stays. */
  readonly into: Pupil;
}

/** Whoever is added to a list that is in use has joined today, unless they were in the class before. */
export function addPupils(
  book: Markbook,
  classId: string,
  names: readonly string[],
  today: string,
): Markbook {
  const schoolClass = classById(book, classId);
  const tables = tablesOf(book, schoolClass);
  const isInUse = hasList(schoolClass.pupils) && tables.length > 0;
  const pupils = addListedPupils(schoolClass.pupils, names);
  let result = withClass(book, { ...schoolClass, pupils });
  for (const pupil of pupils.slice(schoolClass.pupils.length)) {
    const before = result;
    for (const table of tablesOf(result, schoolClass)) {
      const entry = [...table.entries]
        .reverse()
        .find((each) => each.status === "left out" && isSameName(each.pupil, pupil.name));
      if (entry) result = giveEntry(result, table, entry, pupil.name);
    }
    if (isInUse && result === before)
      result = changePupil(result, classId, pupil, { ...pupil, joinedOn: today });
  }
  return result;
}

/** A name that came from a hand-in may be a short form or a misspelling of another pupil's. */
export function suggestMerges(book: Markbook, schoolClass: SchoolClass): MergeSuggestion[] {
  const { pupils } = schoolClass;
  const handInTogether = (one: Pupil, other: Pupil): boolean =>
    tablesOf(book, schoolClass).some(({ entries }) =>
      [one, other].every(({ name }) => countedEntryOf(entries, name)),
    );
  const matchesOf = (from: Pupil): Pupil[] => {
    const others = pupils.filter((into) => into !== from && !areTwo(from, into));
    const forms = others.filter(
      (into) => isFormOf(from.name, into.name) || (into.isListed && isFormOf(into.name, from.name)),
    );
    if (forms.length > 0) return forms;
    // Ella and Bella are two pupils if both have handed in, unless the teacher's list lacks one.
    return others.filter(
      (into) =>
        isMisspelling(from.name, into.name) && (into.isListed || !handInTogether(from, into)),
    );
  };
  const all = pupils
    .filter(({ isListed }) => !isListed)
    .reverse()
    .flatMap((from) => matchesOf(from).map((into) => ({ from, into })));
  // Of a pair that is suggested both ways round, the name that came first stays.
  return all.filter(
    ({ from, into }, index) =>
      !all.slice(0, index).some((earlier) => earlier.from === into && earlier.into === from),
  );
}

/** Names that are not on the teacher's list and are like none on it, such as one in another script. */
export function strangersIn(
  pupils: readonly Pupil[],
  suggestions: readonly MergeSuggestion[],
): Pupil[] {
  if (!hasList(pupils)) return [];
  return pupils.filter(
    (pupil) =>
      !pupil.isListed &&
      pupil.differsFrom.length + pupil.aliases.length === 0 &&
      !suggestions.some(({ from }) => from === pupil),
  );
}

/** The teacher has said so, or they are namesakes such as "Sam" and "Sam (2)". */
function areTwo(one: Pupil, other: Pupil): boolean {
  const rulesOut = (pupil: Pupil, second: Pupil): boolean =>
    [...pupil.differsFrom, ...pupil.aliases].some((name) => answersTo(second, name));
  return rulesOut(one, other) || rulesOut(other, one);
}

export function keepApart(
  book: Markbook,
  classId: string,
  { from, into }: MergeSuggestion,
): Markbook {
  return changePupil(book, classId, from, {
    ...from,
    differsFrom: [...from.differsFrom, into.name],
  });
}

/** Lines with the name of `from` count for `into` from now on. */
export function mergePupils(
  book: Markbook,
  classId: string,
  { from, into }: MergeSuggestion,
): Markbook {
  const schoolClass = classById(book, classId);
  const kept = findPupil(schoolClass.pupils, into.name) ?? into;
  const merged = {
    ...kept,
    aliases: [...new Set([...kept.aliases, from.name, ...from.aliases])],
    differsFrom: [...new Set([...kept.differsFrom, ...from.differsFrom])],
    isListed: kept.isListed || from.isListed,
  };
  const moved = changeEntries(book, classId, from, (entry) => ({ ...entry, pupil: kept.name }));
  return changePupil(changePupil(moved, classId, from, null), classId, kept, merged);
}

/** The pupil may go on handing in under the old name. */
export function renamePupil(book: Markbook, classId: string, pupil: Pupil, name: string): Markbook {
  const aliases = [...pupil.aliases, pupil.name].filter((alias) => !isSameName(alias, name));
  const moved = changeEntries(book, classId, pupil, (entry) => ({ ...entry, pupil: name }));
  return changePupil(moved, classId, pupil, { ...pupil, name, aliases, isListed: true });
}

export function removePupil(book: Markbook, classId: string, pupil: Pupil): Markbook {
  const leftOut = changeEntries(book, classId, pupil, (entry) => ({
    ...entry,
    status: "left out",
  }));
  return changePupil(leftOut, classId, pupil, null);
}

/** Null takes the pupil off the list. */
export function changePupil(
  book: Markbook,
  classId: string,
  { name }: Pupil,
  changed: Pupil | null,
): Markbook {
  const schoolClass = classById(book, classId);
  const pupils = schoolClass.pupils.flatMap((each) =>
    each.name === name ? (changed ?? []) : each,
  );
  return withClass(book, { ...schoolClass, pupils });
}

function changeEntries(
  book: Markbook,
  classId: string,
  { name }: Pupil,
  change: (entry: Entry) => Entry,
): Markbook {
  const schoolClass = classById(book, classId);
  const isTheirs = ({ pupil, status }: Entry): boolean =>
    status !== "waiting" && findPupil(schoolClass.pupils, pupil)?.name === name;
  return tablesOf(book, schoolClass).reduce((result, table) => {
    const theirs = table.entries.filter(isTheirs);
    const others = table.entries.filter((entry) => !theirs.includes(entry));
    const entries = theirs.map(change).reduce(appendEntry, others);
    return theirs.length === 0 ? result : withTable(result, { ...table, entries });
  }, book);
}

export function classById({ classes }: Markbook, classId: string): SchoolClass {
  return classes.find(({ id }) => id === classId) as SchoolClass;
}

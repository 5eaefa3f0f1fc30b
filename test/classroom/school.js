// A small markbook, and what pupils and a teacher do with it.
import { addListedPupils, findPupil } from "../../src/classroom/class-list.js";
import { resultsOf } from "../../src/classroom/class-results.js";
import { homeworkCode } from "../../src/classroom/hand-in.js";
import { addHandIns, findTable, giveEntry } from "../../src/classroom/markbook.js";
import { CLASSIC } from "../../src/game/rules.js";

export const NOW = new Date(2026, 11, 25, 12);
export const WEEK_1 = { rules: CLASSIC, seed: "KMPQT", kind: "easy", count: 4, isHomework: true };
export const WEEK_2 = { ...WEEK_1, seed: "BCDFG" };

/** Alone, helped, stuck, only notes, and not tried. */
export const RESULTS = {
  A: { isSolved: true, wrong: 0, steps: 0, isTried: true },
  h: { isSolved: true, wrong: 5, steps: 0, isTried: true },
  x: { isSolved: false, wrong: 1, steps: 12, isTried: true },
  n: { isSolved: false, wrong: 0, steps: 0, isTried: true },
  "-": { isSolved: false, wrong: 0, steps: 0, isTried: false },
};

/** `marks` has a key of RESULTS for each puzzle. */
export const handIn = (name, marks, workId, sheet = WEEK_1) => ({
  name,
  sheet,
  results: [...marks].map((mark) => RESULTS[mark]),
  workId,
});

export const classWith = (id, names = []) => ({
  id,
  name: id,
  link: `seed=${id}`,
  pupils: addListedPupils([], names),
});
export const bookWith = (...names) => ({ classes: [classWith("owls", names)], tables: [] });
export const paste = (book, ...handIns) => addHandIns(book, handIns, "owls", NOW);
export const tableIn = (book, sheet = WEEK_1) => findTable(book, homeworkCode(sheet));
export const pupilIn = (book, name) => findPupil(book.classes[0].pupils, name);
export const namesIn = (book, index = 0) => book.classes[index].pupils.map(({ name }) => name);

/** Answers for the first line with this status. */
export function give(book, name, status = "waiting") {
  const entry = tableIn(book).entries.find((each) => each.status === status);
  return giveEntry(book, tableIn(book), entry, name);
}

/** What the teacher is told, with each row as a name and the number solved. */
export function summary(book, sheet = WEEK_1) {
  const table = tableIn(book, sheet);
  const { rows, missing } = resultsOf(book, table);
  return {
    rows: rows.map(({ name, solved }) => `${name} ${solved}`),
    missing,
    waiting: table.entries.filter(({ status }) => status === "waiting").map(({ pupil }) => pupil),
  };
}

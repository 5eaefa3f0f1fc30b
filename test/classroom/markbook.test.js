import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { pupilsCalled, unusedName } from "../../src/classroom/class-list.js";
import { resultsOf } from "../../src/classroom/class-results.js";
import { handInOf } from "../../src/classroom/homework-table.js";
import {
  addHandIns,
  giveEntry,
  mergeTables,
  moveToClass,
  pupilsOf,
  withClass,
  withoutClass,
} from "../../src/classroom/markbook.js";
import {
  addPupils,
  keepApart,
  mergePupils,
  removePupil,
  renamePupil,
  strangersIn,
  suggestMerges,
} from "../../src/classroom/pupil-changes.js";
import {
  bookWith,
  classWith,
  give,
  handIn,
  NOW,
  namesIn,
  paste,
  pupilIn,
  summary,
  tableIn,
  WEEK_1,
  WEEK_2,
} from "./school.js";

const [MIA, BEN] = [handIn("Mia", "AAA-", 1), handIn("Ben", "A---", 2)];
const told = (rows, missing = [], waiting = []) => ({ rows, missing, waiting });
const suggestions = (book) => suggestMerges(book, book.classes[0]);
const questions = (book) => suggestions(book).map(({ from, into }) => `${from.name}>${into.name}`);
const merge = (book) => mergePupils(book, "owls", suggestions(book)[0]);

describe("a paste", () => {
  test("sends each line to its own table, and builds the class list", () => {
    const book = paste(bookWith(), MIA, handIn("MIA", "AA--", 3, WEEK_2), BEN);
    expect(summary(book)).toEqual(told(["Ben 1", "Mia 3"]));
    expect(summary(book, WEEK_2)).toEqual(told(["Mia 2"], ["Ben"]));
  });

  test("leaves what it does not change as the same object", () => {
    const before = paste(bookWith("Mia", "Ben"), MIA);
    const after = paste(before, MIA, { ...BEN, sheet: WEEK_2 });
    expect(tableIn(after)).toBe(tableIn(before));
    expect(after.classes).toBe(before.classes);
  });

  test("of unknown homework goes to the class that knows its pupils, or else to the open one", () => {
    const book = withClass(bookWith("Al"), classWith("foxes", ["Mia", "Ben"]));
    const after = paste(book, MIA, BEN, handIn("Cy", "AAAA", 3, WEEK_2));
    expect(after.tables.map(({ classId }) => classId)).toEqual(["foxes", "owls"]);
    expect(withoutClass(after, after.classes[1]).tables).toEqual([tableIn(after, WEEK_2)]);
  });
});

describe("a second line", () => {
  test.each([
    ["more solved", handIn("Mia", "AAAh", 1)],
    ["a longer name", handIn("Mia O'Brien", "AAAh", 1)],
    ["a slip in the name", handIn("Mai Lee", "AAAh", 1)],
  ])("of the same work, with %s, counts with no question and in any order", (_, later) => {
    const book = paste(bookWith(), MIA, later, MIA);
    expect([summary(book), namesIn(book)]).toEqual([told(["Mia 4"]), ["Mia"]]);
  });

  const asked = paste(bookWith("Mia"), MIA, handIn("mia", "x---", 9));

  test.each([
    [null, ["Mia 3"]],
    ["Mia", ["Mia 0"]],
    ["Mia (2)", ["Mia (2) 0", "Mia 3"]],
  ])("of other work waits, and can be given to %s for good", (name, rows) => {
    expect(summary(asked)).toEqual(told(["Mia 3"], [], ["Mia"]));
    const book = give(asked, name);
    expect(summary(book)).toEqual(told(rows));
    expect(paste(book, handIn("mia", "x---", 9), MIA)).toEqual(book);
  });

  test("from a namesake who drew the same ID is not lost", () => {
    const book = paste(bookWith("Mia"), MIA, handIn("Mia", "x---", 1));
    expect(summary(book)).toEqual(told(["Mia 3"], [], ["Mia"]));
  });

  test("that corrects one pupil's name to another's counts for the other", () => {
    const lines = [handIn("Ella", "AAA-", 1), handIn("Bella", "AAA-", 1)];
    const book = paste(bookWith("Ella", "Bella"), ...lines);
    expect(summary(book)).toEqual(told(["Bella 3"], [], ["Ella"]));
    expect(paste(book, ...lines)).toEqual(book);
  });

  test("of work without an ID replaces the first only if it just adds notes", () => {
    const book = paste(bookWith(), handIn("Mia", "A---", 0), handIn("Mia", "An--", 0));
    expect(resultsOf(book, tableIn(book)).rows).toMatchObject([{ untried: 2 }]);
    expect(summary(paste(book, handIn("Mia", "AA--", 0)))).toEqual(told(["Mia 1"], [], ["Mia"]));
  });
});

describe("namesakes", () => {
  test("with the same results stay apart, and neither line is given by guessing", () => {
    const book = paste(bookWith("Mia", "Mia"), MIA, { ...MIA, workId: 7 });
    expect(summary(book).waiting).toEqual(["Mia", "Mia"]);
    const answered = give(give(book, "Mia (2)"), "Mia");
    expect([summary(answered), questions(answered)]).toEqual([told(["Mia 3", "Mia (2) 3"]), []]);
  });

  test("are asked about again when a second pupil of that first name has joined", () => {
    const first = merge(paste(bookWith("Mia Lee"), MIA));
    const book = paste(first, handIn("Mia Wu", "AAAA", 5), { ...MIA, sheet: WEEK_2 });
    expect(summary(book, WEEK_2).waiting).toEqual(["Mia"]);
  });
});

describe("names that may be one pupil", () => {
  test.each(["Mia", "Mai O'Brien", "O'Brien Mia"])(
    "%s is merged, and that is remembered",
    (name) => {
      const asked = paste(bookWith("Mia O'Brien", "Ben"), { ...MIA, name });
      expect(questions(asked)).toEqual([`${name}>Mia O'Brien`]);
      const book = paste(merge(asked), handIn(name, "A---", 5, WEEK_2));
      expect([summary(book), summary(book, WEEK_2), questions(book)]).toEqual([
        told(["Mia O'Brien 3"], ["Ben"]),
        told(["Mia O'Brien 1"], ["Ben"]),
        [],
      ]);
    },
  );

  test("are not asked about again after a no, even when one is renamed", () => {
    const asked = paste(bookWith("Mia O'Brien"), MIA);
    const book = keepApart(asked, "owls", suggestions(asked)[0]);
    const renamed = renamePupil(book, "owls", pupilIn(book, "Mia O'Brien"), "Mia Lee");
    expect([questions(book), questions(renamed)]).toEqual([[], []]);
  });

  test("are two if both hand in one homework, and otherwise one question", () => {
    const [ella, bella] = [handIn("Ella", "AAAA", 1), handIn("Bella", "AAAA", 2)];
    expect(questions(paste(bookWith(), ella, bella))).toEqual([]);
    expect(questions(paste(bookWith(), ella, { ...bella, sheet: WEEK_2 }))).toEqual(["Bella>Ella"]);
  });

  test("keep both lines when they are merged, and one is counted", () => {
    const book = merge(paste(bookWith("Mia Lee"), MIA, handIn("Mia Lee", "A---", 5)));
    expect(summary(book)).toEqual(told(["Mia Lee 1"], [], ["Mia Lee"]));
  });
});

describe("a pupil", () => {
  const before = paste(bookWith("Mia", "Ben"), MIA, BEN);
  const rename = (book) => renamePupil(book, "owls", pupilIn(book, "Mia"), "Amelia");

  test("who is renamed keeps their lines, and may hand in under the old name", () => {
    const book = paste(rename(before), { ...MIA, sheet: WEEK_2 });
    expect(summary(book)).toEqual(told(["Ben 1", "Amelia 3"]));
    expect(summary(book, WEEK_2)).toEqual(told(["Amelia 3"], ["Ben"]));
  });

  test("who is renamed gets back a line that was left out", () => {
    const book = rename(give(before, null, "counted"));
    const { pupil } = tableIn(book).entries.find(({ status }) => status === "left out");
    expect(summary(give(book, pupil, "left out"))).toEqual(told(["Ben 1", "Amelia 3"]));
  });

  test("who is removed is not missing, and the same paste does not bring them back", () => {
    const book = paste(removePupil(before, "owls", pupilIn(before, "Mia")), MIA, BEN);
    expect([summary(book), namesIn(book)]).toEqual([told(["Ben 1"]), ["Ben"]]);
    expect(summary(give(book, "Mia", "left out"))).toEqual(summary(before));
  });
});

describe("a table", () => {
  test("that is put into a class shows who is missing", () => {
    const loose = addHandIns(bookWith("MIA", "Cy"), [MIA, BEN, handIn("Di", "----", 3)], null, NOW);
    expect([tableIn(loose).classId, summary(loose).missing]).toEqual([null, []]);
    const book = moveToClass(loose, tableIn(loose), "owls");
    const listed = addPupils(book, "owls", ["Ben", "Di"], "2026-12-25");
    expect(summary(listed)).toEqual(told(["Di 0", "Ben 1", "MIA 3"], ["Cy"]));
  });

  test("that leaves a class takes along those who joined only through it", () => {
    const wrong = withClass(
      paste(bookWith("Cy"), MIA, BEN, { ...BEN, sheet: WEEK_2 }),
      classWith("foxes"),
    );
    const book = moveToClass(wrong, tableIn(wrong), "foxes");
    expect([namesIn(book).join(), namesIn(book, 1).join()]).toEqual(["Cy,Ben", "Mia,Ben"]);
  });

  test("that is moved keeps counting the line that the teacher chose", () => {
    const asked = paste(bookWith("Mia", "Mia"), MIA, handIn("Mia", "A---", 5));
    const chosen = giveEntry(asked, tableIn(asked), tableIn(asked).entries[1], "Mia");
    const book = moveToClass(withClass(chosen, classWith("foxes")), tableIn(chosen), "foxes");
    expect(summary(book)).toEqual(told(["Mia 1"], [], ["Mia"]));
  });

  test("from two devices has the lines of both, each as far as it has got", () => {
    const [mine, theirs] = [[MIA], [BEN, handIn("Mia", "AAAA", 1)]].map((lines) =>
      paste(bookWith(), ...lines),
    );
    const tables = [mergeTables(tableIn(mine), tableIn(theirs))];
    expect(summary({ ...theirs, tables })).toEqual(told(["Ben 1", "Mia 4"]));
  });
});

test("after any pastes and answers, no line is lost or counted twice, and a repeat changes nothing", () => {
  const NAMES = ["Mia", "mia", "Mai", "Mia Lee", "Mia Wu", "Ella", "Bella", "Ben", "李明"];
  const pick = (list, at) => list[at % list.length];
  // Each work gets further, and its pupil may correct their name once.
  const line = fc
    .tuple(fc.nat(11), fc.nat(3), fc.boolean())
    .map(([id, solved, isCorrected]) =>
      handIn(
        pick(NAMES, id + Number(isCorrected)),
        "A".repeat(solved).padEnd(4, "-"),
        id,
        id % 4 ? WEEK_1 : WEEK_2,
      ),
    );
  const ANSWERS = {
    give(book, one, other) {
      const table = pick(book.tables, one);
      const entry = pick(table.entries, other);
      const pupils = pupilsOf(book, table);
      const names = pupilsCalled(pupils, entry.pupil).map(({ name }) => name);
      const choices = [...names, null, unusedName(pupils, entry.pupil), entry.pupil];
      return giveEntry(book, table, entry, pick(choices, one));
    },
    move: (book, one, other) =>
      moveToClass(book, pick(book.tables, one), pick(["owls", "foxes"], other)),
    merge: (book, _one, _other, from, into) =>
      from === into ? book : mergePupils(book, "owls", { from, into }),
    rename: (book, one, _other, pupil) =>
      renamePupil(book, "owls", pupil, unusedName(book.classes[0].pupils, pick(NAMES, one))),
    remove: (book, _one, _other, pupil) => removePupil(book, "owls", pupil),
  };
  const answer = fc.tuple(fc.constantFrom(...Object.keys(ANSWERS)), fc.nat(50), fc.nat(50));
  const rounds = fc.array(fc.tuple(fc.array(line, { minLength: 1 }), fc.array(answer)), {
    minLength: 1,
    maxLength: 4,
  });
  const property = fc.property(fc.array(fc.constantFrom(...NAMES)), rounds, (listed, steps) => {
    let book = withClass(bookWith(...listed), classWith("foxes"));
    for (const [lines, answers] of steps) {
      book = paste(book, ...lines);
      for (const [name, one, other] of answers) {
        const pupils = [one, other].map((at) => pick(book.classes[0].pupils, at));
        if (pupils[0]) book = ANSWERS[name](book, one, other, ...pupils);
      }
    }
    const all = steps.flatMap(([lines]) => lines);
    expect(paste(book, ...all)).toEqual(book);
    for (const table of book.tables) {
      const { rows, missing, unsure } = resultsOf(book, table);
      const named = [...rows.map(({ name }) => name), ...missing, ...unsure];
      // Only a name that is still in question may be left out.
      const suggestions = suggestMerges(book, book.classes[0]);
      const inQuestion = [
        ...strangersIn(book.classes[0].pupils, suggestions),
        ...suggestions.map(({ from }) => from),
      ];
      expect(named.sort()).toEqual(
        pupilsOf(book, table)
          .filter((pupil) => named.includes(pupil.name) || !inQuestion.includes(pupil))
          .map(({ name }) => name)
          .sort(),
      );
    }
    const isKept = ({ sheet, workId, results }) =>
      tableIn(book, sheet)
        .entries.map(handInOf)
        .some(
          (held) =>
            held.workId === workId &&
            results.every(({ isSolved }, at) => !isSolved || held.results[at].isSolved),
        );
    expect(all.filter((each) => !isKept(each))).toEqual([]);
  });
  fc.assert(property, { numRuns: 100 });
});

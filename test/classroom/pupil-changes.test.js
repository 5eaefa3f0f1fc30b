// Nobody is said to be missing because of a change to the list, or a question that is still open.
import { expect, test } from "vitest";
import { resultsOf, weeksOf } from "../../src/classroom/class-results.js";
import { moveEntry } from "../../src/classroom/markbook.js";
import {
  addPupils,
  keepApart,
  removePupil,
  strangersIn,
  suggestMerges,
} from "../../src/classroom/pupil-changes.js";
import { bookWith, give, handIn, paste, pupilIn, summary, tableIn, WEEK_2 } from "./school.js";

const weeksIn = (book, name) =>
  weeksOf(book, book.classes[0]).pupils.find((pupil) => pupil.name === name);
const listsIn = (book) => {
  const { missing, unsure } = resultsOf(book, tableIn(book));
  return { missing, unsure };
};

test("a newcomer owes no earlier homework, but a pupil on a first list does", () => {
  const line = handIn("Ada", "AAAA", 1);
  const later = addPupils(paste(bookWith("Ada"), line), "owls", ["Nina"], "2027-01-08");
  expect(summary(later).missing).toEqual([]);
  expect(weeksIn(later, "Nina")).toMatchObject({
    weeks: ["not in the class yet"],
    timesMissing: 0,
  });
  const firstList = addPupils(paste(bookWith(), line), "owls", ["Ada", "Nina"], "2027-01-08");
  expect(summary(firstList).missing).toEqual(["Nina"]);
});

test("a pupil who is removed and added again has their work back", () => {
  const book = paste(bookWith("Ada", "Victor"), handIn("Victor", "AAx-", 1));
  const removed = removePupil(book, "owls", pupilIn(book, "Victor"));
  expect(summary(removed).rows).toEqual([]);
  expect(summary(addPupils(removed, "owls", ["Victor"], "2027-01-08"))).toEqual(summary(book));
});

test("a line that is moved to a pupil who has one raises a question about theirs", () => {
  const lines = [handIn("Sam", "A---", 1), handIn("Sam", "AAAA", 2)];
  const book = give(give(paste(bookWith("Sam Lee", "Sam Wu"), ...lines), "Sam Lee"), "Sam Wu");
  const moved = moveEntry(book, tableIn(book), tableIn(book).entries[0], "Sam Wu");
  expect(summary(moved)).toEqual({ rows: ["Sam Wu 1"], missing: [], waiting: ["Sam"] });
  expect(summary(give(moved, "Sam Lee")).rows).toEqual(["Sam Wu 1", "Sam Lee 4"]);
});

test("a pupil is not missing while an open question may give them a line", () => {
  const lines = [handIn("Sam", "AAAA", 1), handIn("ben", "AAAA", 2)];
  const book = paste(bookWith("Ada", "Ben Carter", "Sam Lee", "Sam Wu"), ...lines);
  expect(listsIn(book)).toEqual({ missing: ["Ada"], unsure: ["Ben Carter", "Sam Lee", "Sam Wu"] });
  expect(weeksIn(book, "Sam Wu")).toMatchObject({ weeks: ["not sure yet"], timesMissing: 0 });
  const [suggestion] = suggestMerges(book, book.classes[0]);
  const answered = give(keepApart(book, "owls", suggestion), "Sam Lee");
  expect(listsIn(answered)).toEqual({ missing: ["Ada", "Ben Carter", "Sam Wu"], unsure: [] });
});

test("a name that is like none on the list may be that of any pupil with no line", () => {
  const lines = [handIn("Lottie", "AAAA", 1), handIn("Ada", "AAAA", 2)];
  const book = paste(bookWith("Ada", "Charlotte Walker"), ...lines);
  expect(listsIn(book)).toEqual({ missing: [], unsure: ["Charlotte Walker"] });
});

test.each(["Li Ming", "ben"])("%s, while in question, owes no other week's homework", (name) => {
  const first = paste(bookWith("Ada", "李明", "Ben Carter"), handIn("Ben Carter", "AAAA", 1));
  const book = paste(first, handIn(name, "AAAA", 2, WEEK_2));
  expect(listsIn(book)).toEqual({ missing: ["Ada", "李明"], unsure: [] });
  expect(weeksIn(book, name).timesMissing).toBe(0);
});

test("a name that is like none on the list is asked about, unless there is no list", () => {
  const strangers = (...listed) => {
    const book = paste(bookWith(...listed), handIn("Olena", "AAAA", 1), handIn("ben", "AAAA", 2));
    const [owls] = book.classes;
    return strangersIn(owls.pupils, suggestMerges(book, owls)).map(({ name }) => name);
  };
  expect([strangers("Олена Коваль", "Ben Carter"), strangers()]).toEqual([["Olena"], []]);
});

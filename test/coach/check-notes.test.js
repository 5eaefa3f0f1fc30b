import { expect, test } from "vitest";
import { checkNotes } from "../../src/coach/check-notes.js";
import { makeRules } from "../../src/index.js";
import { turnsOf } from "../support/games.js";

const check = (...notes) => checkNotes(makeRules(), turnsOf("879:B 128:FF"), notes);
const EIGHT_OUT = { digit: "8", status: "absent" };

test("marks that the clues show are right", () => {
  expect(check(EIGHT_OUT, { digit: "1", status: "at", place: 1 }).verdict).toBe("right");
});

test("a wrong mark is named, with reasons that start from the right marks", () => {
  const mark = { digit: "2", status: "not-at", place: 2 };
  const { verdict, mark: named, reasons } = check(EIGHT_OUT, mark);
  expect([verdict, named]).toEqual(["wrong", mark]);
  expect(reasons).toMatchObject([
    { because: ["128"], facts: [{ digit: "2", status: "at", place: 2 }] },
  ]);
});

test("a mark that only clashes with another mark still gets its reason", () => {
  expect(check(EIGHT_OUT, { digit: "8", status: "at", place: 3 }).reasons[0].because).toEqual([
    "879",
  ]);
});

test("a mark that the clues leave open gets a number that goes against it", () => {
  expect(check({ digit: "3", status: "absent" })).toMatchObject({
    verdict: "too soon",
    text: expect.stringContaining("123 fits all the clues"),
  });
});

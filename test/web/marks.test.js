import { expect, test } from "vitest";
import { makeRules } from "../../src/index.js";
import { isAt, isIn } from "../../src/logic/facts.js";
import { conflictingMarks, cycleMark, markOn } from "../../src/web/components/coaching/marks.js";

const classic = makeRules();
const taps = (...squares) => squares.reduce(cycleMark, []);
const twice = (square) => [square, square];
const SIGNS = { absent: "x", "not-at": "x", present: "y", at: "y" };

/** The digits 1 to 3, row by row. The player's own marks are capitals. */
function picture(notes, rules = classic) {
  const sign = (mark) =>
    mark.isImplied ? SIGNS[mark.fact.status] : SIGNS[mark.fact.status].toUpperCase();
  const row = (place) =>
    [..."123"]
      .map((digit) => markOn(rules, notes, isAt(digit, place)))
      .map((mark) => (mark ? sign(mark) : "."));
  return [0, 1, 2, 3].map((place) => row(place).join("")).join(" ");
}

test("a square goes from no to yes to empty", () => {
  const cell = isAt("2", 3);
  expect(taps(cell)).toEqual([{ digit: "2", status: "not-at", place: 3 }]);
  expect(taps(cell, cell)).toEqual([{ digit: "2", status: "at", place: 3 }]);
  expect(taps(cell, cell, cell)).toEqual([]);
  expect(taps(isIn("2"))).toEqual([{ digit: "2", status: "absent" }]);
  expect(taps(...twice(isIn("2")))).toEqual([{ digit: "2", status: "present" }]);
});

test("bookkeeping shows by itself", () => {
  expect(picture(taps(isIn("1")))).toBe("X.. x.. x.. x..");
  const placed = taps(...twice(isAt("2", 1)));
  expect(picture(placed)).toBe(".y. xYx .x. .x.");
  expect(picture(placed, makeRules({ repeats: true }))).toBe(".y. xYx ... ...");
});

test("going once round any square leaves the other marks as they were", () => {
  const notes = taps(isIn("1"), isAt("2", 2), ...twice(isAt("3", 3)));
  for (const digit of "123") {
    for (const square of [0, 1, 2, 3].map((place) => isAt(digit, place))) {
      expect(picture([square, square, square].reduce(cycleMark, notes))).toBe("X.y x.x xXx xxY");
    }
  }
});

test("marks that cannot both be true are found, and no others", () => {
  const notes = taps(isIn("1"), isIn("3"), ...twice(isAt("1", 2)));
  expect(conflictingMarks(classic, notes)).toMatchObject([
    { digit: "1", status: "absent" },
    { digit: "1", status: "at" },
  ]);
  const inTwoPlaces = taps(...twice(isAt("1", 1)), ...twice(isAt("1", 2)));
  expect(conflictingMarks(classic, inTwoPlaces)).toHaveLength(2);
  expect(conflictingMarks(makeRules({ repeats: true }), inTwoPlaces)).toEqual([]);
});

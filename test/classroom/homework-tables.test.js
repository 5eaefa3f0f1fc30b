import { afterEach, expect, test, vi } from "vitest";
import {
  addAsAnotherPupil,
  addHandIns,
  addTable,
  mergeSkipped,
  pupilsOf,
  replaceHandIn,
  withSheets,
} from "../../src/classroom/homework-tables.js";
import { makeRules } from "../../src/index.js";

const WEEK_1 = { rules: makeRules(), seed: "week1", kind: "easy", count: 1, isHomework: true };
const WEEK_2 = { ...WEEK_1, seed: "week2" };
const handIn = (name, wrong = 0, sheet = WEEK_1) => ({
  name,
  sheet,
  results: [{ isSolved: true, wrong, steps: 0 }],
});
const [MIA, BEN] = [handIn("Mia O'Brien"), handIn("Ben")];
const WITH_MIA = addHandIns([], [MIA]).tables;

afterEach(() => vi.useRealTimers());

test("the first readable line makes the table, and pupils are sorted by name", () => {
  const { tables, skipped } = addHandIns([], ["[PFB Zo", MIA, BEN]);
  expect(skipped).toEqual([{ reason: "damaged", text: "[PFB Zo" }]);
  expect(withSheets(tables)).toMatchObject([{ sheet: WEEK_1 }]);
  expect(pupilsOf(tables, WEEK_1)).toEqual([BEN, MIA]);
});

test("damaged lines alone make no table", () => {
  expect(addHandIns([], ["[PFB Zo"]).tables).toEqual([]);
});

test.each([
  ["duplicate", MIA],
  ["duplicate", handIn("mia o’brien")],
  ["same name", handIn("Mia O'Brien", 2)],
  ["other homework", handIn("Ben", 0, WEEK_2)],
])("a line is skipped as %s, and changes nothing (%#)", (reason, line) => {
  const { tables, skipped } = addHandIns(WITH_MIA, [line], WEEK_1);
  expect(skipped).toMatchObject([{ reason, handIn: line }]);
  expect(tables).toEqual(WITH_MIA);
});

test("a second line in the same paste is skipped too", () => {
  const { skipped } = addHandIns([], [BEN, handIn("BEN", 1)]);
  expect(skipped).toMatchObject([{ reason: "same name", first: BEN }]);
});

test("a replacement touches no other pupil and no other table", () => {
  const [second, nextWeek] = [handIn("Ben", 3), handIn("Ben", 1, WEEK_2)];
  const before = addHandIns(addHandIns(WITH_MIA, [BEN]).tables, [nextWeek]).tables;
  const { tables } = replaceHandIn(before, second);
  expect([pupilsOf(tables, WEEK_1), pupilsOf(tables, WEEK_2)]).toEqual([[second, MIA], [nextWeek]]);
});

test("pupils with one name are numbered", () => {
  const { tables } = addAsAnotherPupil(addAsAnotherPupil(WITH_MIA, MIA).tables, MIA);
  const names = pupilsOf(tables, WEEK_1).map(({ name }) => name);
  expect(names).toEqual(["Mia O'Brien", "Mia O'Brien (2)", "Mia O'Brien (3)"]);
});

test("setting a homework again keeps its lines and its date", () => {
  vi.useFakeTimers({ now: 1000 });
  const tables = addTable(addTable(WITH_MIA, WEEK_1), WEEK_2);
  expect(tables).toEqual([
    WITH_MIA[0],
    { code: expect.stringMatching(/^week2-/), setAt: 1000, lines: [] },
  ]);
});

test("after another paste, only undecided lines stay, and each is listed once", () => {
  const lines = ["[PFB Zo", MIA, handIn("Mia O'Brien", 2), handIn("Ben", 0, WEEK_2)];
  const { skipped } = addHandIns(WITH_MIA, lines, WEEK_1);
  const reasons = mergeSkipped(skipped, [skipped[2]]).map(({ reason }) => reason);
  expect(reasons).toEqual(["same name", "other homework"]);
});

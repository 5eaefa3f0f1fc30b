import fc from "fast-check";
import { expect, test } from "vitest";
import { masteryOf, mostMissed } from "../../src/classroom/class-results.js";
import {
  findHandIns,
  normalizePupilName,
  printHandIn,
  readPastedText,
  validatePupilName,
} from "../../src/classroom/hand-in.js";
import { makeRules } from "../../src/index.js";
import { anyRules } from "../support/arbitrary.js";

const sheet = { rules: makeRules(), seed: "KMPQT", kind: "easy", count: 3, isHomework: true };
const [UNAIDED, HELPED, STUCK, UNTRIED] = [
  [true, 0, 0],
  [true, 5, 0],
  [false, 1, 12],
  [false, 0, 0],
].map(([isSolved, wrong, steps]) => ({ isSolved, wrong, steps }));
const MIA = { name: "Mia O'Brien", sheet, results: [UNAIDED, HELPED, STUCK] };
const LINE = printHandIn(MIA);

test("a line that a pupil has sent keeps its meaning", () => {
  expect(LINE).toMatchInlineSnapshot(`"[PFB Mia O'Brien | KMPQT-851888 | 228441930457]"`);
});

test("lines read back as they were made, out of any text", () => {
  const count = fc.nat(200);
  const results = fc.array(fc.record({ isSolved: fc.boolean(), wrong: count, steps: count }), {
    minLength: 1,
  });
  const name = fc
    .string({ unit: "grapheme", minLength: 1, maxLength: 8 })
    .map(normalizePupilName)
    .filter(Boolean);
  const handIn = fc.record({ name, results, rules: anyRules() }).map(({ rules, ...rest }) => ({
    ...rest,
    sheet: { ...sheet, rules, count: rest.results.length },
  }));
  fc.assert(
    fc.property(fc.array(handIn), fc.string(), (handIns, between) => {
      expect(findHandIns(between + handIns.map(printHandIn).join(between))).toEqual(handIns);
    }),
  );
});

test.each([
  ["wrapped and quoted", `> > ${LINE.replaceAll(" ", "\r\n> > ")}`],
  ["wrapped in its code and its digits", LINE.replace(/\d{4}/g, "$&\n")],
  ["with non-breaking spaces and direction marks", LINE.replaceAll(" ", "\u00a0\u200f")],
  ["without its brackets", `From Mia: ${LINE.slice(1, -1)}\n9:30`],
  ["in a spreadsheet's row", `"12/26","${LINE}",3`],
])("a line that comes %s is read", (_name, text) => {
  expect(findHandIns(text)).toEqual([MIA]);
});

test("a line with any letter or digit changed or lost, or cut at either end, is named as damaged", () => {
  const damaged = [...LINE.matchAll(/\w/g)].flatMap(({ 0: letter, index }) =>
    ["", letter === "7" ? "8" : "7"].map(
      (other) => LINE.slice(0, index) + other + LINE.slice(index + 1),
    ),
  );
  for (const text of [...damaged, LINE.slice(0, 20), LINE.slice(0, -3), LINE.slice(3)])
    expect(findHandIns(`${text}\n${LINE}`), text).toEqual([expect.any(String), MIA]);
});

test("a line that has lost its start still shows whose it is", () => {
  expect(findHandIns(LINE.slice(5))).toEqual([LINE.slice(5)]);
});

test("a technique is mastered only in a puzzle with no wrong answer and no step", () => {
  const pupil = { results: [UNAIDED, HELPED, STUCK, UNTRIED] };
  const standings = [[0, 1], [1], [2, 3], [3]].map((puzzles) => masteryOf(pupil, { puzzles }));
  expect(standings).toEqual(["alone", "needs help", "needs help", "not tried"]);
});

test("the most missed puzzle is the least solved, and then the one that gave most trouble", () => {
  const pupils = [{ results: [HELPED, STUCK, STUCK] }, { results: [HELPED, UNAIDED, HELPED] }];
  expect(mostMissed(pupils)).toEqual({ index: 2, stuck: 1, untried: 0, helped: 1 });
  expect(mostMissed([{ results: [UNTRIED, STUCK] }]).index).toBe(1);
  expect(mostMissed([{ results: [UNAIDED] }])).toBe(null);
});

test("a name is tidied, and must have from 1 to 40 characters", () => {
  expect(validatePupilName(" Zoë  [4b] ").value).toBe("Zoë (4b)");
  const names = ["\u200f ", "🐸".repeat(40), "x".repeat(41)];
  expect(names.map((name) => validatePupilName(name).ok)).toEqual([false, true, false]);
});

test("a paste with no line, or with over 2,000,000 characters, is refused with the reason", () => {
  expect(readPastedText(LINE.padEnd(2_000_000, "\n")).value).toEqual([MIA]);
  expect(readPastedText(LINE.padEnd(2_000_001, "\n")).reason).toContain("too much text");
  expect(readPastedText("Dear Miss").reason).toContain("no hand-in line");
});

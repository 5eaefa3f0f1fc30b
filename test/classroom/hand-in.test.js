import fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { findHandIns, printHandIn, readPastedText } from "../../src/classroom/hand-in.js";
import { normalizeName } from "../../src/classroom/names.js";
import { makeRules } from "../../src/index.js";
import { pinned } from "../release/pinned.js";
import { anyRules } from "../support/arbitrary.js";
import { handIn } from "./school.js";

const sheet = { rules: makeRules(), seed: "KMPQT", kind: "easy", count: 3, isHomework: true };
const MIA = handIn("Mia O'Brien", "Ahx", 0, sheet);
const LINE = printHandIn(MIA);
const LI = handIn("李明", "n-A", 8190, sheet);

test("a line that a pupil has sent keeps its meaning", () => {
  expect(LINE).toMatchInlineSnapshot(`"[PFB Mia O'Brien | KMPQT-851888 | 228441930457]"`);
  expect(printHandIn(LI)).toMatchInlineSnapshot(`"[PFB 李明 | KMPQT-851888 | 1374305628804297]"`);
});

test.each(pinned("7790b47", "classroom").pupils)(
  "$line of 7790b47 prints unchanged",
  ({ line }) => {
    expect(findHandIns(line).map(printHandIn)).toEqual([line]);
  },
);

test("lines read back as they were made, out of any text", () => {
  const count = fc.nat(200);
  const result = fc
    .record({ isSolved: fc.boolean(), wrong: count, steps: count, isTried: fc.boolean() })
    .map((each) => ({
      ...each,
      isTried: each.isTried || each.isSolved || each.wrong + each.steps > 0,
    }));
  const results = fc.array(fc.oneof(result, fc.constantFrom(...LI.results)), { minLength: 1 });
  const name = fc
    .string({ unit: "grapheme", minLength: 1, maxLength: 8 })
    .map(normalizeName)
    .filter(Boolean);
  const anyHandIn = fc
    .record({ name, results, workId: fc.nat(8190), rules: anyRules() })
    .map(({ rules, ...rest }) => ({
      ...rest,
      sheet: { ...sheet, rules, count: rest.results.length },
    }));
  fc.assert(
    fc.property(fc.array(anyHandIn), fc.string(), (handIns, between) => {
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

describe.each([
  ["TSV", "\t"],
  ["CSV", ","],
])("a form's response sheet as %s", (_, delimiter) => {
  const rules = makeRules({ words: "Cat,Dog,Nix" });
  const al = handIn('Al "Bo", Jr', "AAA", 7, { ...sheet, rules });
  const sheetWith = (question, answers) =>
    Papa.unparse(
      [["Timestamp", question, "Score"], ...answers.map((each) => ["12/26/2026 9:30:15", each, 0])],
      { delimiter },
    );

  test.each([
    "Paste your line. It starts with [PFB",
    'Paste the line that starts with "[PFB" here',
    "Your line starts with [PFB and ends with ]",
    "Paste the line (it looks like [PFB name | code | digits])",
    "PFB homework",
  ])("under %j gives every line, and no damage", (question) => {
    const answers = [LINE.slice(1, -1), `Here it is:\n${printHandIn(LI)}`, "", printHandIn(al)];
    expect(findHandIns(sheetWith(question, answers))).toEqual([MIA, LI, al]);
  });

  test("names the answers that were cut short", () => {
    const answers = [
      LINE.slice(0, 12),
      `Here it is ${LINE.slice(0, 12)}`,
      `it is ${LINE.slice(0, 30).replace("Mia", "mia")}`,
      LINE,
    ];
    const damaged = expect.stringContaining("ia O'B");
    expect(findHandIns(sheetWith("Line", answers))).toEqual([damaged, damaged, damaged, MIA]);
  });
});

test("a paste with no line, or with over 2,000,000 characters, is refused with the reason", () => {
  expect(readPastedText(LINE.padEnd(2_000_000, "\n")).value).toEqual([MIA]);
  expect(readPastedText(LINE.padEnd(2_000_001, "\n")).reason).toContain("too much text");
  expect(readPastedText("Dear Miss").reason).toContain("no hand-in line");
});

import Papa from "papaparse";
import { expect, test } from "vitest";
import {
  describeResult,
  mostMissed,
  resultsCsv,
  resultsOf,
  totalsOf,
  weeksCsv,
  weeksOf,
} from "../../src/classroom/class-results.js";
import { newTable, withTable } from "../../src/classroom/markbook.js";
import { bookWith, handIn, paste, RESULTS, summary, tableIn, WEEK_1, WEEK_2 } from "./school.js";

const pupil = (marks) => handIn("Mia", marks, 1);
const cellsOf = (csv) => Papa.parse(csv, { skipEmptyLines: true }).data;

test("a puzzle with only notes counts as tried", () => {
  const totals = { solved: 2, unaided: 1, untried: 1, needsHelp: true };
  expect(totalsOf(pupil("Ahxn-").results)).toEqual(totals);
  expect(Object.values(RESULTS).map(describeResult)).toEqual([
    "✓ No help needed",
    "✓ 5 wrong answers",
    "Not solved yet: 1 wrong answer, 12 steps shown",
    "Not solved yet: made notes",
    "Not tried yet",
  ]);
});

test.each([
  ["AA--", true],
  ["hhhx", false],
  ["Axx", true],
  ["AAx", false],
  ["-", true],
  ["h", false],
])("%s is half or fewer: %s", (marks, needsHelp) => {
  expect(totalsOf(pupil(marks).results).needsHelp).toBe(needsHelp);
});

test("the order is fewest solved, fewest alone, most not tried, and then by name", () => {
  const marks = { Al: "AAAA", Bo: "AAxx", Cy: "AA--", Ed: "Ahxx", Di: "Ahxx", Flo: "xxxx" };
  const lines = Object.entries(marks).map(([name, each], id) => handIn(name, each, id + 1));
  expect(summary(paste(bookWith("Yan", ...Object.keys(marks), "Gus"), ...lines))).toEqual({
    rows: ["Flo 0", "Di 2", "Ed 2", "Cy 2", "Bo 2", "Al 4"],
    missing: ["Gus", "Yan"],
    waiting: [],
  });
});

test("the most missed puzzle is the least solved, and then the one that gave most trouble", () => {
  const worst = { index: 2, unsolved: 1, untried: 0, helped: 1 };
  expect(mostMissed(["hxx", "hAh"].map(pupil))).toEqual(worst);
  expect(mostMissed([pupil("-x")]).index).toBe(1);
  expect([mostMissed([pupil("A")]), mostMissed([])]).toEqual([null, null]);
});

const notDue = newTable({ ...WEEK_1, seed: "later" }, "owls", new Date(2027, 0, 8));
const TERM = paste(
  withTable(bookWith("=1+1", 'Al "B", Jr', "李明"), { ...notDue, title: "=Next" }),
  handIn("=1+1", "Ahx-", 1),
  handIn("李明", "AAAh", 2),
  handIn("李明", "An--", 3, WEEK_2),
);

test("a table's CSV keeps names as text, and gives no marks to a pupil who is missing", () => {
  const csv = resultsCsv(tableIn(TERM), resultsOf(TERM, tableIn(TERM)));
  const [headings, ...rows] = cellsOf(csv);
  expect(csv[0]).toBe("\ufeff");
  expect([...headings.slice(0, 6), ...headings.slice(-3)].join()).toBe(
    "Name,Solved,Solved alone,Puzzle 1 solved,Puzzle 1 wrong answers,Puzzle 1 steps,Not tried,Needs help,Handed in",
  );
  expect(rows).toEqual([
    "'=1+1 2 1 yes 0 0 yes 5 0 no 1 12 no 0 0 1 yes yes".split(" "),
    "李明 4 3 yes 0 0 yes 0 0 yes 0 0 yes 5 0 0 no yes".split(" "),
    ['Al "B", Jr', ...Array(16).fill(""), "no"],
  ]);
});

test("the weeks are in order of date, and one that nobody has handed in is not missed", () => {
  const [headings, ...rows] = cellsOf(weeksCsv(weeksOf(TERM, TERM.classes[0])));
  expect([...headings.slice(0, 4), headings.at(-1)]).toEqual([
    "Name",
    "Times needed help",
    "Times not handed in",
    "1. 4 easy puzzles (2026-12-25): solved, of 4",
    "3. =Next (2027-01-08): not tried",
  ]);
  expect(rows.map((cells) => cells.join("|"))).toEqual([
    "'=1+1|1|1|2|1|1||||||",
    'Al "B", Jr|0|2|||||||||',
    "李明|1|0|4|3|0|1|1|2|||",
  ]);
});

// The keys of 7790b47 for a class, its tables and a pupil's homework.
import { describe, expect, test } from "vitest";
import { resultsOf } from "../../../src/classroom/class-results.js";
import { findTable, moveToClass, withoutTable } from "../../../src/classroom/markbook.js";
import { pinned } from "../../release/pinned.js";
import { openTab, setAsideTexts, setFull, storeValue } from "./fake-browser.js";

const { teacher, pupils } = pinned("7790b47", "classroom");
const storedIn = (local, name) => JSON.parse(local[`pico-fermi-bagel-${name}`]).value;
const TABLES = storedIn(teacher.local, "homework-tables");
const [FIRST] = TABLES;
const LI = pupils[1];
const oldForm = ({ code, setAt, entries }) => ({
  code,
  setAt,
  lines: entries.map(({ line }) => line),
});
const tablesIn = (tab) => tab.markbook.value.tables.map(oldForm);
const open = () => openTab("classroom");

test("a new browser gets no class and no work", async () => {
  await open();
  expect({ ...localStorage }).toEqual({});
});

test("the class and the tables move once, so what is deleted stays deleted", async () => {
  Object.assign(localStorage, teacher.local);
  const tab = await open();
  const book = tab.markbook.value;
  expect(book.classes).toMatchObject([
    { name: "owls", link: storedIn(teacher.local, "seed-link") },
  ]);
  expect(tablesIn(tab)).toEqual(TABLES);
  tab.saveMarkbook(withoutTable(book, book.tables[0]));
  expect([tablesIn(await open()), setAsideTexts()]).toEqual([TABLES.slice(1), []]);
});

test.each(pupils)("the work of $name keeps every note and count", async ({ local, name }) => {
  Object.assign(localStorage, local);
  const puzzles = Object.entries(local).flatMap(([key, text]) => {
    const [, number] = /number=(\d+)/.exec(key) ?? [];
    return number ? [[number, JSON.parse(text).value]] : [];
  });
  const all = (await open()).begunWork.value.map(({ work }) => [work.name, work.puzzles]);
  expect(all).toEqual([[name, Object.fromEntries(puzzles)]]);
  expect(Object.keys(localStorage)).toEqual([expect.stringContaining("-work ")]);
});

test("work that has no name yet can be claimed", async () => {
  Object.assign(localStorage, LI.local);
  localStorage.removeItem("pico-fermi-bagel-name KMPQT-851888");
  const tab = await open();
  const [{ sheet, work }] = tab.begunWork.value;
  tab.workAs(sheet, "Li", work);
  expect([work.name, tab.solvedByName]).toEqual(["", { Li: ["1", "2", "3"] }]);
});

test("lines that an old page adds later join their table", async () => {
  storeValue("homework-tables", [{ ...FIRST, lines: FIRST.lines.slice(0, 2) }]);
  await open();
  storeValue("homework-tables", [{ ...FIRST, lines: FIRST.lines.slice(1) }]);
  expect(tablesIn(await open())).toEqual([FIRST]);
});

test("with storage full all is shown and the old keys stay, until there is room", async () => {
  const local = { ...teacher.local, ...LI.local };
  const expectAll = (tab) =>
    expect([tablesIn(tab), tab.markbook.value.classes.length, tab.solvedByName]).toEqual([
      TABLES,
      1,
      { 李明: ["1", "2", "3"] },
    ]);
  Object.assign(localStorage, local);
  setFull(true);
  expectAll(await open());
  expect({ ...localStorage }).toEqual(local);
  setFull(false);
  await open();
  expect(localStorage.getItem("pico-fermi-bagel-homework-tables")).toBe(null);
  expectAll(await open());
});

describe("damage", () => {
  const keys = [
    "pico-fermi-bagel-seed-link",
    "pico-fermi-bagel-homework-tables",
    ...Object.keys(LI.local),
  ];

  test.each(keys)("at %s is set aside, and is kept while storage is full", async (key) => {
    Object.assign(localStorage, teacher.local, LI.local, { [key]: "{oops" });
    setFull(true);
    await open();
    expect(localStorage[key]).toBe("{oops");
    setFull(false);
    const tab = await open();
    expect([setAsideTexts(), tab.begunWork.value.length]).toEqual([["{oops"], 1]);
  });

  test.each([{ code: "KMPQT-1" }, { setAt: 1e20 }, { lines: 7 }])(
    "%j costs only its own table",
    async (change) => {
      storeValue("homework-tables", [{ ...FIRST, ...change }, ...TABLES.slice(1)]);
      const text = localStorage["pico-fermi-bagel-homework-tables"];
      expect([tablesIn(await open()), setAsideTexts()]).toEqual([TABLES.slice(1), [text]]);
    },
  );

  test("to a line keeps its text, and makes no pupil of it", async () => {
    const table = { ...FIRST, lines: ["[PFB Zo", TABLES[1].lines[0], LI.line] };
    storeValue("seed-link", "seed=owls");
    storeValue("homework-tables", [table]);
    const loose = (await open()).markbook.value;
    const book = moveToClass(loose, findTable(loose, FIRST.code), "owls");
    expect(book.tables.map(oldForm)).toEqual([table]);
    expect(resultsOf(book, book.tables[0])).toMatchObject({
      rows: [{ name: "李明" }],
      missing: [],
    });
  });
});

test("the choice of answers for homework becomes No answers", async () => {
  const text = JSON.stringify({ version: 1, value: "None: it is homework" });
  const tab = await openTab("classroom", { "pico-fermi-bagel-answers": text });
  expect(tab.readValue(tab.ANSWER_STYLE)).toBe("No answers");
});

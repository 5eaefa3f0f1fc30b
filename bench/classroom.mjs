// A teacher's last week of the year against the first: the storage used, and the waits on the page.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { browserPath, HOW_TO_GET_A_BROWSER, launchBrowser, PAGE_URL } from "../scripts/browser.mjs";
import { assertEqual, folder, median, report } from "./measure.mjs";
import { timePress } from "./time-press.mjs";

const YEAR = { classes: 5, weeks: 40 };
const FIRST_WEEK = { classes: 5, weeks: 1 };
const [PUPILS, PUZZLES, RUNS] = [35, 12, 9];
/** Safari has the least room: 5 MB, at two bytes for each character. */
const STORAGE_CHARACTERS = 2.5 * 2 ** 20;

const outfile = join(folder, "classroom.mjs");
const modules = ["classroom/markbook", "classroom/hand-in", "classroom/class-list", "game/random"];
const contents = modules.map((name) => `export * from "./src/${name}.ts";`).join("\n");
await build({ stdin: { contents, resolveDir: "." }, bundle: true, format: "esm", outfile });
const source = await import(pathToFileURL(outfile).href);
const { makeRules } = await import("../dist/index.js");

const random = source.seededRandom("classroom");
const below = (limit) => Math.floor(random() * limit);
const word = (length) => Array.from({ length }, () => "abcdefghiklmnoprstu"[below(19)]).join("");

function handInsFor(sheet, names) {
  const result = () => ({
    isSolved: below(4) > 0,
    wrong: below(3),
    steps: below(4),
    isTried: true,
  });
  return names.map((name) => ({
    name,
    sheet,
    workId: 1 + below(8000),
    results: Array.from({ length: PUZZLES }, result),
  }));
}

/** What the page stores after these weeks. The last class's last homework is set, but not yet pasted. */
function schoolYear({ classes, weeks }) {
  let book = { classes: [], tables: [] };
  let handIns = [];
  const now = new Date(2026, 8, 1);
  for (let index = 0; index < classes; index++) {
    const names = Array.from({ length: PUPILS }, () => `${word(6)} ${word(9)}`);
    const schoolClass = source.newClass(`Class ${index + 1}`, makeRules(), random);
    book = source.withClass(book, { ...schoolClass, pupils: source.addListedPupils([], names) });
    for (let week = 1; week <= weeks; week++) {
      book = source.addHandIns(book, handIns, null, now);
      const sheet = {
        rules: makeRules(),
        seed: word(5).toUpperCase(),
        kind: "easy",
        count: PUZZLES,
      };
      const table = source.newTable(sheet, schoolClass.id, now);
      book = source.withTable(book, { ...table, title: `Week ${week}` });
      handIns = handInsFor(sheet, names);
    }
  }
  const values = [
    ["classes", book.classes],
    ...book.tables.map((table) => [`table ${table.code}`, table]),
  ];
  return {
    stored: values.map(([name, value]) => [
      `pico-fermi-bagel-${name}`,
      JSON.stringify({ version: 1, value }),
    ]),
    lines: handIns.map(source.printHandIn).join("\n"),
    otherClass: book.classes[0].id,
    lastCode: book.tables.at(-1).code,
  };
}

async function measure(browser, { stored, lines, otherClass, lastCode }) {
  const page = await browser.newPage();
  await page.goto(`${PAGE_URL}#classroom/class/${otherClass}`);
  await page.evaluate((entries) => {
    for (const [key, text] of entries) localStorage.setItem(key, text);
  }, stored);
  await page.reload();
  await page.waitForTimeout(500);
  const open = await timePress(page, /^Week 1 /, `${PUPILS} of ${PUPILS} pupils`);
  await page.goto(`${PAGE_URL}#classroom/homework/${lastCode}`);
  await page.getByLabel("Paste what was handed in").fill(lines);
  await page.waitForTimeout(500);
  const paste = await timePress(page, "Add to the table", `${PUPILS} of ${PUPILS} pupils`);
  assertEqual(await page.getByText("not being saved").count(), 0, "The number of storage warnings");
  const characters = await page.evaluate(() => Object.entries(localStorage).flat().join("").length);
  await page.close();
  return { open, paste, characters };
}

console.log(
  `A year of ${YEAR.classes} classes, each with ${PUPILS} pupils and ${YEAR.weeks} homeworks`,
);
if (browserPath) {
  const browser = await launchBrowser();
  const years = [FIRST_WEEK, YEAR].map(schoolYear);
  const runs = [[], []];
  for (let run = 0; run < RUNS; run++)
    for (const [index, year] of years.entries()) runs[index].push(await measure(browser, year));
  await browser.close();
  const [{ characters }] = runs[1];
  report(
    "share of the smallest browser storage",
    characters / STORAGE_CHARACTERS,
    0.5,
    `${characters} characters`,
  );
  for (const [key, name] of [
    ["open", "opening a table"],
    ["paste", "pasting a week"],
  ]) {
    const [first, last] = runs.map((all) => median(all.map((each) => each[key])));
    report(
      `${name}, last week over first`,
      last / first,
      1.5,
      `${last.toFixed(0)} ms beside ${first.toFixed(0)} ms`,
    );
  }
} else {
  console.log(`  No browser was found, so the page was not timed. ${HOW_TO_GET_A_BROWSER}`);
}

import { describe, expect, test } from "vitest";
import { browserPath } from "../../../scripts/browser.mjs";
import { makePuzzles, makeRules, seededRandom } from "../../../src/index.js";
import { pdfPageCount, SMALL, withBrowser } from "../../support/page.js";
import {
  lineOf,
  listsOf,
  makeClass,
  paste,
  rowsOf,
  saveCsv,
  setHomework,
} from "./homework-steps.js";

const SHEET = { rules: makeRules(), seed: "week1", kind: "easy", count: 3 };
const pupilsOf = ({ page }) => page.locator(".pupils button").allTextContents();
const namesOf = async (tab) => (await rowsOf(tab)).map(([name]) => name);

describe.skipIf(!browserPath)("the teacher's classes and tables", () => {
  const open = withBrowser();

  /** Ends on the table of "Week 1" of the class "Owls". */
  async function openTable(pupils, { count = SHEET.count, ...options } = {}) {
    const teacher = await open("", options);
    await makeClass(teacher, "Owls", pupils);
    await teacher.follow(`#worksheet=week1&level=easy&count=${count}`);
    return [teacher, await setHomework(teacher, { Title: "Week 1" })];
  }

  test("35 pupils by 12 puzzles fit a laptop's width, and print on one page", async () => {
    const names = Array.from({ length: 35 }, (_, at) => `Alexandra Montgomery-Smith ${at + 1}`);
    const viewport = { width: 1366, height: 768 };
    const [teacher] = await openTable(names, { count: 12, viewport });
    // All of them need help, which makes the longest list.
    const lines = names.map((name) => lineOf({ ...SHEET, count: 12 }, name, "SWSWSAxxnn--"));
    await paste(teacher, lines.join("\n"));
    await teacher.shows("35 of 35 pupils handed in");
    expect((await rowsOf(teacher)).map((row) => row.length)).toEqual(Array(35).fill(16));
    const table = teacher.page.locator(".results table");
    const { x, width } = await table.boundingBox();
    expect(x + width).toBeLessThanOrEqual(viewport.width);
    const seen = await table.evaluate((element) => ({
      overflow: element.parentNode.scrollWidth - element.parentNode.clientWidth,
      fontSize: Number.parseFloat(getComputedStyle(element.rows[1].cells[4]).fontSize),
    }));
    expect(seen.overflow).toBe(0);
    expect(seen.fontSize).toBeGreaterThanOrEqual(13);
    for (const format of ["Letter", "A4"]) expect(await pdfPageCount(teacher, format)).toBe(1);
    await teacher.page.addStyleTag({ content: "@page { margin: 19mm }" });
    for (const format of ["Letter", "A4"]) expect(await pdfPageCount(teacher, format)).toBe(1);
  });

  test("a table gives back its link, its sheet and its answers", async () => {
    const puzzles = makePuzzles(SHEET.rules, seededRandom("week1"), { level: "easy", count: 3 });
    const [teacher, code] = await openTable(["Mia"]);
    await paste(teacher, lineOf(SHEET, "Mia", "AAA"));
    await teacher.follow("#worksheet=another&count=6");
    await teacher.shows("Puzzle 6");
    await teacher.press("Classroom", /^Owls/, /^Week 1/);
    await teacher.page.getByText("Hand it out").click();
    const link = new URL(await teacher.page.getByLabel("Text to copy").inputValue());
    const pupil = await open(link.hash);
    await pupil.fill("Your name", "Ben");
    await pupil.shows(code);

    await teacher.press("See the sheet");
    await teacher.shows("Puzzle 3");
    const clues = await teacher.page.locator(".printed-clues li").allTextContents();
    expect(clues.map((clue) => clue.trim().slice(0, 3))).toEqual(
      puzzles.flatMap((puzzle) => puzzle.clues.map(({ guess }) => guess)),
    );
    expect(await teacher.page.locator(".answers").count()).toBe(0);
    await teacher.page.goBack();
    await teacher.press("See the answers");
    await teacher.shows("Answers:");
    expect(await teacher.page.locator(".answers h3").allTextContents()).toEqual(
      puzzles.map(({ answer }, index) => `Puzzle ${index + 1}: ${answer}`),
    );
  });

  test("a renamed pupil keeps their work, and a removed one leaves the table and its lists", async () => {
    const [teacher] = await openTable(["Ben", "Mia", "Ola", "Zoë"]);
    const lines = [lineOf(SHEET, "Mia", "A--"), lineOf(SHEET, "Ben", "x--")].join("\n");
    await paste(teacher, lines);
    await teacher.press("Back to Owls", "Mia");
    await teacher.fill("Name", "BEN");
    await teacher.shows("Another pupil has that name");
    await teacher.pause();
    await teacher.fill("Name", "Amelia");
    for (const name of ["Ben", "Ola"])
      await teacher.press(name, "Remove from the class", "Yes, remove");
    await teacher.page.reload();
    await teacher.shows("2 pupils");
    expect(await pupilsOf(teacher)).toEqual(["Amelia", "Zoë"]);
    await teacher.press(/^Week 1/);
    await paste(teacher, lines);
    await teacher.shows("Added 0 lines");
    expect(await rowsOf(teacher)).toEqual([["Amelia", "1", "1", "2", "✓", "–", "–"]]);
    expect(await listsOf(teacher)).toEqual({ needsHelp: ["Amelia"], notHandedIn: ["Zoë"] });
  });

  test("merging two pupils by hand asks first", async () => {
    const [teacher] = await openTable(["Oliver", "Olivia"]);
    await teacher.press("Back to Owls", "Oliver");
    await teacher.page.getByLabel("This is the same pupil as").selectOption("Olivia");
    await teacher.press("Merge");
    await teacher.shows("Give all the work of Oliver to Olivia?");
    await teacher.press("No, keep both");
    expect(await pupilsOf(teacher)).toEqual(["Oliver", "Olivia"]);
    await teacher.press("Merge", "Yes, merge them");
    await expect.poll(() => pupilsOf(teacher)).toEqual(["Olivia"]);
  });

  test("names in any script stay text, on every page and in both CSV files", async () => {
    const names = ["<img src=x>", "=1+1", "@Ola", "Zoë & Ng", "ليلى", "प्रिया", "李明"];
    const [teacher] = await openTable(names);
    await paste(teacher, names.map((name) => lineOf(SHEET, name, "A--")).join("\n"));
    const expectText = async (shown) => {
      expect(shown.sort()).toEqual(names);
      expect(await teacher.page.locator("main img").count()).toBe(0);
    };
    const expectCsv = async () => {
      const rows = (await saveCsv(teacher)).trim().split("\r\n").slice(1);
      expect(rows.map((row) => row.split(",")[0]).sort()).toEqual([
        "'=1+1",
        "'@Ola",
        "<img src=x>",
        "Zoë & Ng",
        "ليلى",
        "प्रिया",
        "李明",
      ]);
    };
    await teacher.shows("7 of 7 pupils");
    await expectText(await namesOf(teacher));
    await expectText((await listsOf(teacher)).needsHelp);
    await expectCsv();
    await teacher.press("<img src=x>");
    expect(await teacher.page.locator("dialog[open] h2").textContent()).toBe("<img src=x>");
    await teacher.press("Close", "Back to Owls");
    await teacher.shows("7 pupils");
    await expectText(await pupilsOf(teacher));
    await teacher.press("See the weeks side by side");
    await teacher.shows("week by week");
    await expectText(await namesOf(teacher));
    await expectCsv();
  });

  test.each([
    ["a phone", SMALL],
    ["a dark laptop", { viewport: { width: 1366, height: 768 }, colorScheme: "dark" }],
  ])("on %s, axe finds nothing and no page scrolls sideways", async (_, options) => {
    const [teacher] = await openTable(["Ben", "Mia O'Brien", "Ola", "W".repeat(40)], options);
    const inspect = async (text) => {
      await teacher.shows(text);
      await teacher.expectAccessible();
      expect(await teacher.page.evaluate(() => document.documentElement.scrollWidth)).toBe(
        options.viewport.width,
      );
    };
    await inspect("Copy the homework link");
    const work = [
      ["Mia", "AWx"],
      ["Ben", "n--"],
      ["Ben", "AAA"],
    ];
    await paste(teacher, work.map((each) => lineOf(SHEET, ...each)).join("\n"));
    await inspect(/same pupil as.*second line.*Needs help/s);
    await teacher.press("Ben");
    await inspect("This line is really from");
    await teacher.press("Close", "Change the title, date or class");
    await inspect("This homework");
    await teacher.press("Close", "Back to Owls");
    await inspect("Choose a pupil");
    await teacher.press("Ola");
    await inspect("Remove from the class");
    await teacher.press("Close", "See the weeks side by side");
    await inspect("week by week");
    // The names stay in place while the rest scrolls, and must not cover the newest week.
    const [names, newest] = await Promise.all(
      [0, 1].map((column) => teacher.page.locator("thead th").nth(column).boundingBox()),
    );
    expect(newest.x).toBeGreaterThan(names.x + names.width - 2);
    expect(newest.x + newest.width).toBeLessThan(options.viewport.width);
    await teacher.press("Classroom");
    await inspect("Your classes");
    await teacher.press("Collect homework");
    await inspect("Week 1");
  });
});

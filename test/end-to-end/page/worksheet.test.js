import { execFileSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { browserPath } from "../../../scripts/browser.mjs";
import { makeRules } from "../../../src/index.js";
import { pdfPageCount, withBrowser, withStored } from "../../support/page.js";
import { PROGRAM } from "../../support/program.js";

const NARROW_PHONE = { viewport: { width: 320, height: 667 } };
const textsOf = (tab, selector) => tab.page.locator(selector).allInnerTexts();
const printed = async (tab) =>
  (await tab.page.locator(".printed-clues li").allTextContents()).map((text) => text.trim());
const withRules = (options) => withStored("rules", makeRules(options));

describe.skipIf(!browserPath)("worksheets", () => {
  const open = withBrowser();

  test.each([
    ["", []],
    ["&skill=compare&count=3", ["--skill", "compare", "--count", "3"]],
    ["&count=2&rules=--by-place", ["--count", "2", "--by-place"]],
  ])("the links with %j hold the command's puzzles", async (options, flags) => {
    const command = [PROGRAM, "puzzle", "--seed", "a b", "--json", ...flags];
    const clues = JSON.parse(execFileSync(process.execPath, command)).puzzles.map((puzzle) =>
      puzzle.clues.map(({ guess, clue }) => `${guess}: ${clue}`),
    );
    const tab = await open(`#worksheet=a%20b${options}`);
    await tab.page.getByLabel("Answers to print").selectOption("A short list");
    await tab.shows("Answers:");
    expect(await printed(tab)).toEqual(clues.flat());
    const other = await tab.another(`#puzzle=a%20b${options}`);
    await other.shows("Show a step");
    expect(await other.turns()).toEqual(clues[0]);
  });

  test("a code brings back a sheet or one puzzle, in a browser with other rules", async () => {
    const first = await open("", withRules({ digits: 2, byPlace: true, words: "Warm,Hot,Cold" }));
    await first.press("Puzzles", "Worksheet", "Make a worksheet");
    await first.shows("Answers:");
    expect(await first.page.getByLabel("Level or skill").locator("option").count()).toBe(1);
    const codes = await textsOf(first, ".code a");
    const answers = await textsOf(first, ".answers h3");
    const tab = await open("#puzzles/worksheet");
    await tab.fill("Code from a sheet", "KMPQT-3051689");
    await tab.shows("That code does not work");
    await tab.fill("Code from a sheet", codes.at(-1));
    await tab.shows("Answers:");
    expect(await printed(tab)).toEqual(await printed(first));
    await tab.pause();
    await tab.fill("Code from a sheet", codes[3]);
    await tab.fill("Your name", "Mia");
    await tab.fill("Your answer", answers[2].slice(-2));
    await tab.shows(/Puzzle 3 of 6.*Yes!/s);
    await tab.expectAccessible();
  });

  test("one puzzle of a sheet goes to the projector", async () => {
    const tab = await open("#puzzle=a&count=6&number=3");
    await tab.press("Show on the projector");
    expect(tab.page.url()).toMatch(/#projector\/puzzle=.*&number=3/);
  });

  test("no code on the pupils' pages opens the answers, whichever answers are printed", async () => {
    const teacher = await open("#worksheet=a&count=2");
    await teacher.shows("Answers:");
    const pupilPages = teacher.page.locator(".page:has(.name)");
    const codes = new Set();
    const links = new Set();
    for (const index of [0, 1, 2]) {
      await teacher.page.getByLabel("Answers to print").selectOption({ index });
      for (const link of await pupilPages.locator("a").all()) {
        codes.add(await link.innerText());
        links.add(await link.getAttribute("href"));
      }
    }
    expect([codes.size, links.size]).toEqual([3, 3]);
    const pupil = await open();
    for (const code of codes) {
      await pupil.follow("#puzzles/worksheet");
      await pupil.fill("Code from a sheet", code);
      await pupil.shows("Who is doing this homework?");
    }
    for (const link of links) {
      await pupil.follow("#classroom");
      await pupil.shows("Join your class");
      await pupil.follow(link);
      await pupil.shows("Who is doing this homework?");
    }
  });

  test("a sheet that could not be made cannot be set as homework", async () => {
    const tab = await open("#worksheet=a");
    await tab.button("Set as homework").waitFor();
    await tab.follow("#worksheet=a&level=hard&count=20&rules=--digits%201");
    await tab.shows("I found no hard puzzle");
    expect(await tab.button("Set as homework").count()).toBe(0);
  });

  test.each([
    "&level=easy",
    "&level=hard&count=13",
    "&level=easy&count=5&rules=--digits%205",
    "&count=7&rules=--by-place%20--digits%204%20--words%20Somewhere-else,Exactly-right,Nowhere",
  ])("answers start on a new sheet of paper for %s, even from a phone", async (options) => {
    const tab = await open(`#worksheet=a${options}`, NARROW_PHONE);
    const choose = (name) => tab.page.getByLabel("Answers to print").selectOption(name);
    await choose("A short list");
    await tab.shows("Answers:");
    const pupilPages = await tab.page.locator(".page .name").count();
    expect(pupilPages % 2).toBe(0);
    for (const format of ["A4", "Letter"])
      expect(await pdfPageCount(tab, format)).toBe(pupilPages + 1);
    await tab.page.addStyleTag({ content: "@page { margin: 19mm }" });
    for (const format of ["A4", "Letter"])
      expect(await pdfPageCount(tab, format)).toBe(pupilPages + 1);
    await choose("No answers");
    expect(await pdfPageCount(tab, "Letter")).toBe(await tab.page.locator(".problems").count());
  });

  test.each(["&level=hard&count=13", "&count=7&rules=--by-place%20--digits%204"])(
    "a phone and a laptop lay out the same pages for %s",
    async (options) => {
      const layouts = [];
      for (const width of [320, 1366]) {
        const tab = await open(`#worksheet=a${options}`, { viewport: { width, height: 700 } });
        await tab.shows("Answers:");
        await tab.page.addStyleTag({ content: ".worksheet .page { max-width: none }" });
        const measure = (pages) => pages.map((page) => [page.offsetHeight, page.textContent]);
        layouts.push(await tab.page.locator(".page").evaluateAll(measure));
      }
      expect(layouts[0]).toEqual(layouts[1]);
    },
  );

  test("another level takes the old sheet away, until a new one is made", async () => {
    const tab = await open("#worksheet=a&level=easy");
    await tab.shows("Answers: easy");
    await tab.page.getByLabel("Level or skill").selectOption("hard");
    await tab.button("Print").waitFor({ state: "detached" });
    await tab.press("Make a worksheet");
    await tab.shows("Answers: hard");
  });

  test("a cancelled sheet does not start again", async () => {
    const beforeLoad = () => {
      Worker.prototype.postMessage = () => {};
    };
    const tab = await open("#worksheet=a", { beforeLoad });
    await tab.press("Cancel", "Daily", "Puzzles", "Worksheet");
    expect(await tab.button("Cancel").count()).toBe(0);
    await tab.press("Make a worksheet", "Cancel");
    await tab.page.reload();
    await tab.shows("Make a worksheet");
    expect(await tab.button("Cancel").count()).toBe(0);
  });

  test("a form's error comes into sight, and goes when the text is changed", async () => {
    const tab = await open("#puzzles/worksheet", { viewport: { width: 320, height: 300 } });
    const field = tab.page.getByLabel("Code from a sheet");
    await field.fill("x");
    await field.evaluate((input) => input.scrollIntoView(false));
    await field.press("Enter");
    const message = tab.page.locator("form .message");
    const { y, height } = await message.boundingBox();
    expect(y + height).toBeLessThan(301);
    await field.press("K");
    await message.waitFor({ state: "detached" });
  });

  test("the sheet for two is one page with the rules in force, and its shapes print", async () => {
    const tab = await open("", withRules({ digits: 10, hard: true, words: "Pico,Fermi,Nada" }));
    await tab.press("Puzzles", "Worksheet", "Blank sheet for two players");
    await tab.shows(/10 different digits.*Hard mode.*Nada.*Player 2/s);
    expect(await pdfPageCount(tab, "Letter")).toBe(1);
    expect(await tab.page.content()).toMatch(/-webkit-print-color-adjust: ?exact/);
    await tab.expectAccessible();
  });

  test("a bad link says what is wrong", async () => {
    const tab = await open("#worksheet=a&level=tricky");
    await tab.shows("This link does not work. The level must be easy, medium or hard.");
  });
});

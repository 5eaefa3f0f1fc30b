// All that these tests know about today's page. When its layout or its labels change, change this file.
import { PAGE_URL } from "../../scripts/browser.mjs";
import { openTab } from "./tab.js";

const SCREENS = {
  puzzle: "#puzzles",
  lesson: "#puzzles/path",
  worksheet: "#puzzles/worksheet",
  lead: "#lead",
  classroom: "#classroom",
  homeworkTables: "#classroom/homework",
  games: "#games",
};
const KINDS = {
  hidden: "Hidden number",
  daily: "Daily number",
  class: "Class link",
  challenge: "Challenge",
  file: "From a file",
};
const STATUSES = { open: "Not finished", won: "Won", lost: "Lost", "given up": "Gave up" };
const PLACE_NAMES = ["hundreds", "tens", "ones"];

const keyIn = (names, text) => Object.keys(names).find((key) => text.includes(names[key]));

export async function openPage(browser, options) {
  const tab = await openTab(browser, PAGE_URL, options);
  const { page } = tab;
  const textsOf = async (selector) => {
    await page.locator(selector).first().waitFor();
    return page.locator(selector).allTextContents();
  };
  const show = (screen) => tab.go(SCREENS[screen]);
  return {
    ...tab,
    show,
    /** Types the guess of each line, and waits for its clue. */
    async play(lines) {
      await page.locator(".keypad input").waitFor();
      for (const line of lines) {
        await page.keyboard.type(`${line.split(":")[0]}\n`);
        await tab.shows(line);
      }
    },
    async join(code) {
      await show("classroom");
      await tab.fill("Your teacher's code", code);
    },
    async openSheet(code) {
      await show("worksheet");
      await tab.fill("Code from a sheet", code);
    },
    /** The rules of the puzzles on screen, as flags. */
    puzzleRules: () => new URLSearchParams(new URL(page.url()).hash).get("rules") ?? "",
    /** The lines of the puzzles on screen, or of You lead, such as "120: Pico". */
    clues: async () =>
      (await textsOf(":is(.board, .printed-clues) li:visible:not(.empty, .answers *)")).map(
        (line) => line.replace("(look at this clue)", "").trim(),
      ),
    showsNote: ({ digit, status, place }) =>
      page
        .locator(`.square.${status}`)
        .and(page.getByLabel(new RegExp(`${digit}.*${PLACE_NAMES[place - 1] ?? ""}`)))
        .first()
        .waitFor(),
    showsStep: (step) => tab.shows(`Step ${step} of`),
    completedLessons: async () =>
      (await textsOf(".lesson-list li")).map((text) => text.includes("✓")),
    async openClass() {
      await show("classroom");
      await tab.press(/ · \d+ pupils?$/);
    },
    async classCode() {
      await this.openClass();
      return (await textsOf(".join-code b"))[0];
    },
    async addPupils(names) {
      await this.openClass();
      await page.getByLabel("Paste names").fill(names.join("\n"));
      await tab.press("Add pupils");
    },
    startHomework: (name) => tab.fill("Your name", name),
    async houseRules() {
      await show("classroom");
      return (await textsOf(".task"))[0];
    },
    openHomeworkPuzzle: (number) => tab.press(new RegExp(`^Puzzle ${number}`)),
    /** Returns to the homework that was begun, and hands it in under the stored name. */
    async handInAgain(name) {
      await show("classroom");
      await tab.press(/^\d+ \S+ puzzles/, `I am ${name}`, "Hand in");
      return page.getByLabel("Text to copy").inputValue();
    },
    /** Takes the title that 7790b47 showed, such as "Homework: 3 easy puzzles, 10 December 2026". */
    async openTable(title) {
      const [, puzzles, date] = /^Homework: (.+), (.+)$/.exec(title);
      await show("homeworkTables");
      await tab.press(new RegExp(`^${puzzles} ${date}`));
    },
    putTableIntoClass: () => tab.press("Put it into a class", "Save"),
    async pasteLines(lines) {
      await page.getByLabel("Paste what was handed in").fill(lines.join("\n"));
      await tab.press("Add to the table");
    },
    tableCsv: () => tab.downloadText("Save as CSV"),
    async listedGames() {
      await show("games");
      const rows = await textsOf(".game-list li");
      const older = page.getByRole("button", { name: "Older", disabled: false });
      while (await older.count()) {
        await tab.press("Older");
        rows.push(...(await textsOf(".game-list li")));
      }
      return rows.map((text) => ({
        kind: keyIn(KINDS, text) ?? "own",
        status: keyIn(STATUSES, text),
        hints: Number(/With (\d+) hint/.exec(text)?.[1] ?? 0),
      }));
    },
    async resumeNewestGame() {
      await show("games");
      await tab.press("Resume");
    },
    statistics: () => textsOf(".statistics dd"),
    async streak() {
      const [current, longest] = (await textsOf(".calendar p"))[0].match(/\d+/g).map(Number);
      return { current, longest };
    },
    /** The games of the file that the page saves, each as the text of a record. */
    async savedGames() {
      await show("games");
      return tab.download(/^Save/);
    },
  };
}

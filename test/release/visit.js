// All that these tests know about today's page. When its layout or its labels change, change this file.
import { fileURLToPath } from "node:url";
import { PAGE_URL } from "../../scripts/browser.mjs";
import { openTab } from "./tab.js";

const PLACES = {
  puzzle: "#puzzles",
  lesson: "#puzzles/path",
  worksheet: "#puzzles/worksheet",
  ownClues: "#puzzles/own",
  lead: "#lead",
  classroom: "#classroom",
  projector: "#projector",
  games: "#games",
};
const KINDS = {
  hidden: "Hidden number",
  daily: "Daily number",
  class: "Class link",
  challenge: "Challenge",
  file: "From a file",
};
const RESULTS = { open: "Open", won: "Won", lost: "Lost", "given up": "Gave up" };
const PLACE_NAMES = ["hundreds", "tens", "ones"];

const keyIn = (names, text) => Object.keys(names).find((key) => text.includes(names[key]));

export async function openPage(browser, stored) {
  // From a disk, Chromium may show a script that runs this early an empty storage.
  const tab = await openTab(browser, "http://localhost/", stored);
  const { page } = tab;
  await page.route("http://localhost/*", (route) =>
    route.fulfill({ path: fileURLToPath(PAGE_URL) }),
  );
  const textsOf = (selector) => page.locator(selector).allTextContents();
  const show = (place) => tab.follow(PLACES[place]);
  return {
    ...tab,
    show,
    /** Loads the page there, without passing the Play screen. */
    startAt: (place) => tab.go(PLACES[place]),
    /** Types the guess of each line, and waits for its clue. */
    async play(lines) {
      await page.locator(".keypad input").waitFor();
      for (const line of lines) {
        await page.keyboard.type(`${line.split(":")[0]}\n`);
        await tab.shows(line);
      }
    },
    /** The page shows one hint at a time, and its button goes round them. */
    async showsHints(texts) {
      await tab.shows(texts.at(-1));
      await tab.press("Another hint");
      for (const text of texts) {
        await tab.press("Hints again");
        await tab.shows(text);
      }
    },
    async join(classWord) {
      await show("classroom");
      await tab.fill("Your teacher's code", classWord);
      if (!classWord.includes("/")) await tab.press("Yes, that is all");
    },
    async openCode(code) {
      await show("worksheet");
      await tab.fill("Code from a sheet", code);
    },
    /** The rules of the puzzles in sight, as flags. */
    puzzleRules: () => new URLSearchParams(new URL(page.url()).hash).get("rules") ?? "",
    /** The lines of the puzzles in sight, or of the game that is led, such as "120: Pico". */
    clues: async () =>
      (await textsOf(":is(.board, .printed-clues) li:visible:not(.empty, .answers *)")).map(
        (line) => line.replace(/Change$|\(look at this clue\)/g, "").trim(),
      ),
    showsNote: ({ digit, status, place }) =>
      page
        .locator(`.square.${status}`)
        .and(page.getByLabel(new RegExp(`${digit}.*${PLACE_NAMES[place - 1] ?? ""}`)))
        .first()
        .waitFor(),
    showsStep: (step) => tab.shows(`Step ${step} of`),
    /** Whether each lesson is ticked off. */
    ticks: async () => (await textsOf(".path li")).map((text) => text.includes("✓")),
    /** What stands in the boxes and lists that can be filled in. */
    fields: () =>
      page.locator("input, textarea, select").evaluateAll((all) => all.map(({ value }) => value)),
    async listedGames() {
      await show("games");
      await page.locator(".game-list").waitFor();
      return (await textsOf(".game-list li")).map((text) => ({
        kind: keyIn(KINDS, text) ?? "own",
        status: keyIn(RESULTS, text),
        hints: Number(/With (\d+) hint/.exec(text)?.[1] ?? 0),
      }));
    },
    asSpoken: () => page.locator("body").ariaSnapshot(),
    /** The games of the file that the page saves, each as the text of a record. */
    async savedGames() {
      await show("games");
      return tab.download(/^Save/);
    },
  };
}

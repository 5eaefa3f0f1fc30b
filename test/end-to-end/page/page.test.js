import AxeBuilder from "@axe-core/playwright";
import { describe, expect, test } from "vitest";
import { browserPath } from "../../../scripts/browser.mjs";
import { makeRules } from "../../../src/index.js";
import { naiveClue, naiveFits, naiveSecrets } from "../../support/naive.js";
import { withBrowser } from "../../support/page.js";
import { EXAMPLE, sandbox } from "../../support/program.js";

/** Its secrets are 172, 897 and 751. */
const SEED = "#seed=2026-12-25";
const classic = makeRules();

/** Gives the guesses that were answered. */
async function sayBagelUntilConflict(tab, firstTurn = 1) {
  const guesses = [];
  while (true) {
    await tab.shows(
      new RegExp(`My guess ${firstTurn + guesses.length}:|cannot (all|both) be true`),
    );
    const [guess] = await tab.page.locator("h2 .number").allInnerTexts();
    if (guess === undefined) return guesses;
    guesses.push(guess);
    await tab.press("Bagel");
  }
}

describe.skipIf(!browserPath)("the page's screens", () => {
  const open = withBrowser();

  test("it opens ready to type, and announces each result once", async () => {
    const tab = await open(SEED);
    await tab.guess("25");
    await tab.announces("25 has only 2 digits. Enter a number from 100 to 999.");
    await tab.page.keyboard.type("279");
    await tab.page.keyboard.press("Backspace");
    await tab.guess("1");
    await tab.announces("271: Pico Pico Fermi");
    expect(await tab.page.locator("[aria-live], [role=status], [role=alert], output").count()).toBe(
      1,
    );
    await tab.press("1", "7", "3", "Backspace", "2");
    await tab.guess("");
    await tab.announces("172: Fermi Fermi Fermi", "You got it in 2 guesses!");
    expect(await tab.turns()).toEqual(["271: Pico Pico Fermi", "172: Fermi Fermi Fermi"]);
    await tab.page.keyboard.press("Enter");
    await tab.press("Give up");
    await tab.shows("The number was 897.");
  });

  test("the hint ladder climbs, and typing still goes to the guess", async () => {
    const tab = await open(SEED);
    await tab.guess("389");
    await tab.press("Hint");
    await tab.announces("180 numbers still fit.");
    await tab.press("Another hint");
    await tab.announces("389 was a Bagel, so 3, 8 and 9 are out.");
    await tab.press("Another hint");
    await tab.shows(/The best guess is \d{3}/);
    await tab.press("4", "5", "6", "9: not marked");
    await tab.guess("");
    await tab.announces("456: Bagel");
  });

  test("the coach shows that it is busy, can be cancelled, and works again", async () => {
    const tab = await open(`${SEED}&rules=--digits%206`);
    await tab.press("Puzzles");
    await tab.shows("Your answer");
    await tab.fill("How many puzzles", "1000");
    await tab.shows("Thinking");
    await tab.press("Cancel");
    await tab.shows("Stopped.");
    await tab.fill("How many puzzles", "0");
    await tab.shows("from 1 to 1,000");
  });

  test("house rules are checked, and then apply", async () => {
    const tab = await open();
    await tab.page.getByText("House rules").click();
    await tab.press("mastermind");
    await tab.page.getByLabel("A guess may not repeat").check();
    await tab.press("Start with these rules");
    await tab.shows("never be won");
    await tab.page.getByLabel("A guess may not repeat").uncheck();
    await tab.fill("Guess limit", "1");
    await tab.setSecret("1122");
    await tab.guess("1211");
    await tab.announces("1211: Pico Pico Fermi", "You are out of guesses. The number was 1122.");
    const box = sandbox();
    box.pfb("--rules mastermind --max-guesses 1 --secret 1122", "\n1211\n");
    expect(await tab.save()).toBe(box.read("games.txt"));
  });

  test("the daily number is the seed of the local date", async () => {
    const tab = await open();
    await tab.page.clock.setFixedTime(new Date(2026, 11, 25, 23, 30));
    await tab.press("Daily number", "Give up", "Play again", "Daily number");
    await tab.shows("The number was 172.");
  });

  test("a weak turn can be tried again before the best guess is shown", async () => {
    const tab = await open(SEED);
    await tab.guess("111", "172");
    await tab.press("Review");
    await tab.shows(/At the start\s+648\s+After 111\s+\d+.*Skill:/s);
    expect(await tab.page.locator("main").innerText()).not.toContain("The best guess was");
    await tab.press("Try again");
    await tab.guess("456");
    await tab.shows("456: Best!");
    await tab.press("Show the best guess");
    await tab.shows(/The best guess was \d{3}\./);
  });

  test("you lead: a conflict is named, undone, and the number is found", async () => {
    const tab = await open();
    await tab.press("You lead");
    const guesses = await sayBagelUntilConflict(tab);
    const slip = guesses.find((guess) => /[451]/.test(guess));
    await tab.fill("Your number", "451");
    await tab.shows(
      `For ${slip} you said Bagel, but with 451 it is ${naiveClue(classic, "451", slip)}.`,
    );
    await tab.press(...guesses.map(() => "Undo"));
    for (let turn = 1, guess = ""; guess !== "451"; turn++) {
      await tab.shows(`My guess ${turn}:`);
      guess = await tab.page.locator("h2 .number").innerText();
      await tab.press(naiveClue(classic, "451", guess));
    }
    await tab.shows(/I got it in \d guesses!/);
  });

  test("a puzzle can be solved, stepped through and printed", async () => {
    const tab = await open();
    await tab.press("Puzzles", "Show a step");
    expect(await tab.page.locator(".steps li").count()).toBe(1);
    const clues = (await tab.turns()).map((line) => ({
      guess: line.slice(0, 3),
      clue: line.slice(5),
    }));
    const [answer] = naiveFits(classic, naiveSecrets(classic), clues);
    await tab.fill("Your answer", clues[0].guess);
    await tab.shows("does not fit the clue");
    await tab.fill("Your answer", answer);
    await tab.shows(`Yes! The answer is ${answer}.`);

    await tab.page.getByLabel("Level").selectOption("easy");
    await tab.fill("How many puzzles", "2");
    await tab.shows("easy puzzles");
    for (const format of ["A4", "Letter"]) {
      const pdf = (await tab.page.pdf({ format })).toString("latin1");
      expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(2);
    }
  });

  test("links carry a seed or a disguised number, and a result gives nothing away", async () => {
    const tab = await open("", { permissions: ["clipboard-read", "clipboard-write"] });
    await tab.press("Classroom");
    await tab.fill("Seed (any words)", "café & 4+4 #1 100%");
    await tab.fill("Number for the link", "451");
    const [seeded, challenge] = await tab.page
      .locator("textarea")
      .evaluateAll((boxes) => boxes.map((box) => new URL(box.value).hash));
    expect(challenge).toMatch(/^#challenge=[a-z]+$/);

    const pupil = await tab.another(seeded);
    await pupil.press("Give up");
    await pupil.shows(
      /The number was \d+/.exec(sandbox().pfb(["--seed", "café & 4+4 #1 100%"], "\n").stdout)[0],
    );

    const friend = await tab.another(challenge);
    await friend.guess("879", "541", "451");
    await friend.press("Copy result");
    await friend.announces("Copied.");
    expect(await friend.page.evaluate(() => navigator.clipboard.readText())).toBe(
      "Pico Fermi Bagel (classic)\nGot it in 3 guesses\n○\n▲▲■\n■■■",
    );
  });

  test.each([
    [320, 568],
    [568, 320],
    [844, 390],
  ])("all the keys are on the first screen at %i by %i", async (width, height) => {
    const tab = await open(SEED, { viewport: { width, height } });
    const box = await tab.button("Give up").boundingBox();
    expect(box.y + box.height).toBeLessThanOrEqual(height);
  });

  test("the focus is not lost with a button that goes away", async () => {
    const tab = await open("#oops");
    await tab.button("OK").press("Enter");
    await expect.poll(() => tab.page.evaluate(() => document.activeElement.tagName)).toBe("INPUT");
  });

  test.each([
    ["light", 320, 568],
    ["dark", 1280, 720],
  ])("every screen passes axe and fits, in %s at %i px", async (colorScheme, width, height) => {
    const tab = await open(`${SEED}&rules=nonsense`, { colorScheme, viewport: { width, height } });
    const inspect = async (text) => {
      await tab.shows(text);
      const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
      const { violations } = await new AxeBuilder({ page: tab.page }).withTags(tags).analyze();
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
      expect(await tab.page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    };
    await inspect("That link does not work");
    await tab.press("OK", "Classroom");
    await tab.fill("Number for the link", "451");
    await inspect("The link is ready");
    await tab.fill("Hidden number", "451");
    await tab.guess("120", "879", "541", "2");
    await inspect("Set a hidden number");
    await tab.press(
      "Leave projector view",
      "8: not marked",
      "4: not marked",
      "4 is out",
      "1, ones place: not marked",
      "1 is not in the ones place",
      "Check my notes",
      "Hint",
    );
    await tab.page.getByText("House rules").click();
    await inspect(/still fit/);
    await tab.guess("451");
    await tab.press("Review", "Try again");
    await inspect("Your new guess");
    await tab.press("You lead", "Bagel");
    await inspect("My guess 2");
    await sayBagelUntilConflict(tab, 2);
    await inspect("Find the slip");
    await tab.press("Puzzles", "Show a step", "Make a worksheet");
    await inspect("Answers");
    await tab.load(`${EXAMPLE}oops\n`);
    await inspect("Line 7");
  });
});

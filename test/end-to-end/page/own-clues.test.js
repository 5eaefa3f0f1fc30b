import { describe, expect, test } from "vitest";
import { browserPath } from "../../../scripts/browser.mjs";
import { withBrowser } from "../../support/page.js";

const LOCK = `Can you open the lock?
6 8 2 One number is correct and well placed
6 1 4 One number is correct but wrongly placed
2 0 6 Two numbers are correct but wrongly placed
7 3 8 Nothing is correct
7 8 0 One number is correct but wrongly placed`;

describe.skipIf(!browserPath)("your own clues", () => {
  const open = withBrowser();
  const solve = async (tab, text) => {
    await tab.page.getByLabel("Type or paste your clues").fill(text);
    await tab.press("Solve it");
  };

  test("a lock's code may start with 0", async () => {
    const tab = await open("#puzzles/own", { viewport: { width: 320, height: 568 } });
    await solve(tab, LOCK);
    await tab.announces("The answer is 042.");
    await tab.shows('For 738, I read "Nothing is correct" as Bagel.');
    await tab.press("Next");
    await tab.shows(/Step 1 of \d+/);
    const { page } = tab;
    expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
    await tab.expectAccessible();
  });

  test("the two switches change the answer, and survive a reload", async () => {
    const tab = await open("#puzzles/own");
    await tab.page.getByLabel("The secret may start with 0").uncheck();
    await solve(tab, LOCK);
    await tab.shows(/If the secret may start with 0, the answer is 042\..*no number fits/s);
    await tab.page.getByLabel("The secret may repeat a digit").check();
    await solve(tab, "11:FF");
    await tab.page.reload();
    await tab.shows("The answer is 11.");
    expect(await tab.page.getByLabel("The secret may start with 0").isChecked()).toBe(false);
  });

  test("the house rules do not bind a riddle", async () => {
    const tab = await open();
    await tab.press("Settings", "Easy start 2 digits, and a clue for each");
    await tab.press("Puzzles", "Your clues");
    await solve(tab, LOCK);
    await tab.shows("The answer is 042.");
  });

  test("it offers to use the places of a word for each digit, for that riddle only", async () => {
    const tab = await open("#puzzles/own");
    await solve(tab, "120:PBB 415:FPP");
    await tab.shows(/451 514.*I only counted the words/s);
    await tab.press("Use the order of the words");
    await tab.shows("The answer is 451.");
    await solve(tab, LOCK);
    await tab.shows("The answer is 042.");
  });

  test("a second riddle starts again, and survives a reload", async () => {
    const tab = await open("#puzzles/own");
    await solve(tab, "120:P 879:B 615:PP 541:PPF");
    await tab.shows("The answer is 451.");
    await tab.press("Next");
    await solve(tab, "12: Pico Pico\n");
    await tab.shows(/The answer is 21\..*\d steps/s);
    await tab.page.reload();
    await tab.shows("The answer is 21.");
  });

  test.each([
    ["120:P 879:B 615:PP", /numbers.*451/s],
    ["012:PP 345:B", "36 numbers still fit."],
    ["", "I found no clue."],
    ["1234: BB", /bulls/],
    ["123: <b>x</b>", "<b>x</b>"],
  ])("%j gives %s", async (text, expected) => {
    const tab = await open("#puzzles/own");
    await solve(tab, text);
    await tab.shows(expected);
  });

  test("a loaded file shows every one of its faults", async () => {
    const tab = await open();
    await tab.load("451\n120: Fermi\n".repeat(12));
    await tab.shows("The file has 12 mistakes.");
    const faults = await tab.page.locator(".faults").innerText();
    expect(faults.match(/^Line \d+: /gm)).toHaveLength(12);
  });
});

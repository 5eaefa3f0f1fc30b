import AxeBuilder from "@axe-core/playwright";
import { describe, expect, test } from "vitest";
import { browserPath } from "../../../scripts/browser.mjs";
import { makeRules } from "../../../src/index.js";
import { naiveClue } from "../../support/naive.js";
import { withBrowser } from "../../support/page.js";

const classic = makeRules();
const PHONE = { viewport: { width: 375, height: 667 } };

async function guessAt(tab, turn) {
  await tab.shows(new RegExp(`My guess ${turn}:\\s*\\d`));
  return tab.page.locator("h2 .number").innerText();
}

/** Three Bagels, or four, leave too few digits. */
async function sayBagelUntilConflict(tab) {
  const guesses = [];
  do {
    guesses.push(await guessAt(tab, guesses.length + 1));
    await tab.press("Bagel");
    await tab.shows(new RegExp(`Hmm|My guess ${guesses.length + 1}:\\s*\\d`));
  } while ((await tab.page.getByLabel("Your number").count()) === 0);
  return guesses;
}

const placesOfButtons = (tab) =>
  tab.page
    .locator(".clue-keys button, .lead-buttons button")
    .evaluateAll((all) => all.map((one) => [one.textContent, one.offsetLeft, one.offsetTop]));

describe.skipIf(!browserPath)("the You lead screen", () => {
  const open = withBrowser();

  test("a double tap gives one clue, and the buttons keep their places", async () => {
    const tab = await open("#lead", PHONE);
    await guessAt(tab, 1);
    await tab.button("Bagel").dblclick({ delay: 60 });
    await guessAt(tab, 2);
    const places = await placesOfButtons(tab);
    await tab.press("Bagel");
    await guessAt(tab, 3);
    expect(await placesOfButtons(tab)).toEqual(places);
    await tab.press("Bagel");
    await tab.shows("Hmm");
    expect(await placesOfButtons(tab)).toEqual(places);
    await tab.press("Undo", "Undo");
    await guessAt(tab, 2);
    expect(await placesOfButtons(tab)).toEqual(places);
  });

  test("wrong clues are marked and corrected in place, and the number is found", async () => {
    const tab = await open("#lead", PHONE);
    const faults = async () => (await new AxeBuilder({ page: tab.page }).analyze()).violations;
    const guesses = await sayBagelUntilConflict(tab);
    const marked = () => tab.page.locator(".lit .number").allTextContents();
    expect((await marked()).length).toBeGreaterThan(1);
    await tab.fill("Your number", "450");
    await tab.shows("must change");
    const wrong = guesses.filter((guess) => /[450]/.test(guess));
    expect(await marked()).toEqual(wrong.map((guess) => `${guess}: `));
    expect(await faults()).toEqual([]);
    await tab.press(...wrong.map((guess) => `Correct the clue for ${guess}`));
    let guess = await guessAt(tab, guesses.length + 1);
    expect(await tab.turns()).toEqual(
      guesses.map((each) => `${each}: ${naiveClue(classic, "450", each)} Change`),
    );
    expect(await faults()).toEqual([]);
    for (let turn = guesses.length + 2; guess !== "450"; turn++) {
      await tab.press(naiveClue(classic, "450", guess));
      guess = await guessAt(tab, turn);
    }
    await tab.press("Fermi Fermi Fermi");
    await tab.shows(/I got it in \d guesses!/);
    await tab.press("Start again");
    await guessAt(tab, 1);
  });

  test("a game outlasts a reload and new rules, and is dropped only after a question", async () => {
    const tab = await open("#lead");
    const first = await guessAt(tab, 1);
    await tab.press("Bagel", "Pico", `Change the clue for ${first}`, "Fermi");
    await tab.page.evaluate(() => location.assign("#seed=a&rules=--digits%204"));
    await tab.page.reload();
    await tab.press("You lead", "Start again", "No, keep it");
    expect((await tab.turns()).map((line) => line.split(" ")[1])).toEqual(["Fermi", "Pico"]);
    expect(await guessAt(tab, 3)).toHaveLength(3);
    await tab.press("Start again", "Yes, start again");
    expect(await guessAt(tab, 1)).toHaveLength(4);
  });

  test("under a limit the win waits for the number", async () => {
    const tab = await open("#seed=a&rules=--max-guesses%201");
    await tab.press("You lead");
    const guess = await guessAt(tab, 1);
    await tab.press("Bagel");
    await tab.fill("Your number", guess);
    await tab.shows("1 clue must change");
    const others = [..."123456789"].filter((digit) => !guess.includes(digit));
    await tab.fill("Your number", others.slice(0, 3).join(""));
    await tab.shows("You win!");
  });

  test("a repeated digit is explained beside its guess, and damage starts afresh", async () => {
    const storing = (guess) => {
      const value = { rules: {}, turns: [{ guess, clue: { picos: 0, fermis: 0 } }] };
      const text = JSON.stringify({ version: 1, value });
      return { beforeLoad: `if (location.hash) localStorage["pico-fermi-bagel-lead"] = '${text}'` };
    };
    const tab = await open("#lead", storing("101"));
    await tab.press("Change the clue for 101");
    await tab.shows(/101\s*If a guess repeats a digit, each copy/);
    expect(await guessAt(await open("#lead", storing("1x")), 1)).toHaveLength(3);
  });
});

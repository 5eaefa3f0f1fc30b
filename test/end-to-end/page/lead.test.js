import { describe, expect, test } from "vitest";
import { browserPath } from "../../../scripts/browser.mjs";
import { makeRules } from "../../../src/index.js";
import { naiveClue } from "../../support/naive.js";
import {
  expectInViewport,
  PHONE,
  SMALL,
  watchLayoutShifts,
  withBrowser,
  withStored,
} from "../../support/page.js";

const classic = makeRules();

const withRules = (options) => withStored("rules", makeRules(options));

async function guessAt(tab, turn) {
  await tab.shows(new RegExp(`My guess ${turn}:\\s*\\d`));
  return (await tab.page.locator(".message-content h2").innerText()).split(": ")[1];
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
    .locator(".clue-keys button, .toolbar button")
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
    expect(await placesOfButtons(tab)).toEqual(places.slice(0, 3));
    await tab.press("Undo", "Undo");
    await guessAt(tab, 2);
    expect(await placesOfButtons(tab)).toEqual(places);
  });

  test("wrong clues are marked and corrected in place, and the number is found", async () => {
    const tab = await open("#lead", PHONE);
    const guesses = await sayBagelUntilConflict(tab);
    const marked = () =>
      tab.page
        .locator(".board .highlighted")
        .allTextContents()
        .then((rows) => rows.map((row) => row.slice(0, 3)));
    expect((await marked()).length).toBeGreaterThan(1);
    await tab.fill("Your number", "450");
    await tab.shows("must change");
    const wrong = guesses.filter((guess) => /[450]/.test(guess));
    expect(await marked()).toEqual(wrong);
    await tab.expectAccessible();
    await tab.press(...wrong.map((guess) => `Fix the clue for ${guess}`));
    let guess = await guessAt(tab, guesses.length + 1);
    expect((await tab.turns()).slice(0, guesses.length)).toEqual(
      guesses.map((each) => `${each}: ${naiveClue(classic, "450", each)}`),
    );
    await tab.expectAccessible();
    for (let turn = guesses.length + 2; guess !== "450"; turn++) {
      await tab.press(naiveClue(classic, "450", guess));
      guess = await guessAt(tab, turn);
    }
    await tab.press("Fermi Fermi Fermi");
    await tab.shows(/I got it in \d guesses!/);
    await tab.press("Think of a new number");
    await guessAt(tab, 1);
  });

  test("a game survives a reload and new rules, and is dropped only after a question", async () => {
    const tab = await open("#lead");
    const first = await guessAt(tab, 1);
    await tab.press("Bagel", "Pico", `Change the clue for ${first}`, "Fermi");
    await tab.press("Practice", "House rules", "Bulls and Cows 4 digits");
    await tab.page.reload();
    await tab.press("You lead", "Start again", "No, keep it");
    expect((await tab.turns()).slice(0, 2).map((line) => line.split(" ")[1])).toEqual([
      "Fermi",
      "Pico",
    ]);
    expect(await guessAt(tab, 3)).toHaveLength(3);
    await tab.press("Start again", "Yes, start again");
    expect(await guessAt(tab, 1)).toHaveLength(4);
  });

  test("under a limit the win waits for the number", async () => {
    const tab = await open("", withRules({ maxGuesses: 1 }));
    await tab.press("You lead");
    const guess = await guessAt(tab, 1);
    await tab.press("Bagel");
    await tab.fill("Your number", guess);
    await tab.shows("1 clue must change");
    await tab.press("That is not my number");
    const others = [..."123456789"].filter((digit) => !guess.includes(digit));
    await tab.fill("Your number", others.slice(0, 3).join(""));
    await tab.shows("You win!");
  });

  test.each([360, 1366])("at %i px nothing moves, and each message is visible", async (width) => {
    const tab = await open("#lead", { viewport: { width, height: 640 } });
    const says = (text) => expectInViewport(tab.page.locator(".message-content").getByText(text));
    const first = await guessAt(tab, 1);
    const moves = await watchLayoutShifts(tab);
    await tab.button("Pico Fermi Fermi").click({ force: true });
    await says("No number gives");
    await sayBagelUntilConflict(tab);
    await says("cannot all be true");
    await tab.guess("11");
    await says("only 2 digits");
    await tab.guess("450");
    await says("must change");
    await tab.press(`Change the clue for ${first}`, "Keep the clue", "Fix the clue for 456");
    await guessAt(tab, 4);
    await tab.press("Start again", "Yes, start again");
    await guessAt(tab, 1);
    await tab.press("Fermi Fermi Fermi");
    await says("I got it");
    expect(await moves()).toEqual([]);
  });

  test("with 9 digits, a message is visible", async () => {
    const tab = await open("", { ...SMALL, ...withRules({ digits: 9, lowest: 1 }) });
    await tab.press("You lead");
    await guessAt(tab, 1);
    expect(await tab.button("Bagel").count()).toBe(0);
    await tab.press(Array(9).fill("Fermi").join(" "));
    await expectInViewport(tab.page.locator(".message-content .message.success"));
  });

  test("at 200% text, the newest clue and the question are visible", async () => {
    const tab = await open("#lead", SMALL);
    await tab.page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%"));
    for (let turn = 1; turn <= 3; turn++) {
      await guessAt(tab, turn);
      await tab.press("Pico");
      await guessAt(tab, turn + 1);
      await expectInViewport(tab.page.locator(".board li").nth(turn - 1));
      await expectInViewport(tab.page.locator(".message-content h2"));
    }
    const { width, height } = await tab.page.locator(".message-content h2").boundingBox();
    expect(width).toBeGreaterThan(height);
  });

  test("a repeated digit is explained beside its guess, and damage starts again", async () => {
    const storing = (guess) =>
      withStored("lead", { rules: {}, turns: [{ guess, clue: { picos: 0, fermis: 0 } }] });
    const tab = await open("#lead", storing("101"));
    await tab.press("Change the clue for 101");
    await tab.shows(/101\s*Which clue does it get\? If a guess repeats a digit, each copy/);
    expect(await guessAt(await open("#lead", storing("1x")), 1)).toHaveLength(3);
  });
});

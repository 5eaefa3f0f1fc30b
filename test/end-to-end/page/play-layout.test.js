import AxeBuilder from "@axe-core/playwright";
import { describe, expect, test } from "vitest";
import { browserPath } from "../../../scripts/browser.mjs";
import {
  CHRISTMAS,
  expectInViewport,
  PHONE,
  SMALL,
  watchLayoutShifts,
  withBrowser,
} from "../../support/page.js";

const SIX_GUESSES = ["389", "145", "721", "127", "217", "271"];

/** On a phone the notepad opens on demand. */
async function openNotepad(tab) {
  if (await tab.button("Notes").isVisible()) await tab.press("Notes");
}

/** Opens today's game on this day of December 2026. */
async function openDaily(open, day, time, options) {
  const tab = await open("#games", options);
  await tab.page.clock.setFixedTime(new Date(`2026-12-${day}T${time}`));
  await tab.page.reload();
  await tab.press("Daily");
  await tab.shows(`${day} December`);
  return tab;
}

/** How many of these are whole on the screen, and not scrolled out of any box. */
function countVisible({ page }, selector) {
  return page.locator(selector).evaluateAll(
    (elements) =>
      new Promise((resolve) => {
        const observer = new IntersectionObserver((entries) =>
          resolve(entries.filter((entry) => entry.intersectionRatio > 0.97).length),
        );
        for (const element of elements) observer.observe(element);
      }),
  );
}

describe.skipIf(!browserPath)("the Play screen's layout", () => {
  const open = withBrowser();

  test.each([
    [390, 844],
    [820, 1180],
    [1366, 700],
  ])("the board is centred at %i by %i", async (width, height) => {
    const tab = await open(CHRISTMAS, { viewport: { width, height } });
    const board = await tab.page.locator(".game-layout > .board").boundingBox();
    expect(Math.abs(board.x + board.width / 2 - width / 2)).toBeLessThan(10);
  });

  test.each([
    [360, 640, ""],
    [390, 844, "&rules=--by-place"],
    [820, 1180, "&rules=--words bulls-cows"],
    [1366, 700, ""],
    [844, 390, ""],
  ])("nothing moves in a whole game at %i by %i %s", async (width, height, rules) => {
    const tab = await open(CHRISTMAS + rules, {
      viewport: { width, height },
      reducedMotion: "no-preference",
    });
    await openNotepad(tab);
    const tile = () =>
      tab.page
        .locator(".game-layout > .board .tile")
        .last()
        .evaluate((one) => [one.offsetWidth, one.offsetHeight]);
    const size = await tile();
    const moved = await watchLayoutShifts(tab);
    await tab.guess("389", "12", "145", "145", "721");
    await tab.press("3: not marked", "Check my notes");
    await tab.shows("All your marks are right");
    await tab.press("Hint", "Another hint");
    await tab.page.locator(".board .highlighted").first().waitFor();
    await tab.press("Another hint");
    await tab.shows("The best guess");
    await tab.guess("127", "217", "271", "456", "890", "112", "172");
    await tab.shows("You got it in 10");
    expect(await moved()).toEqual([]);
    expect(await tile()).toEqual(size);
    await expectInViewport(tab.page.locator(".tiles.won"));
  });

  test("a phone shows a one-row header, six guesses, a hint, the notepad and the keys", async () => {
    const tab = await open("", PHONE);
    await tab.setSecret("172");
    await openNotepad(tab);
    expect((await tab.page.locator("header").boundingBox()).height).toBeLessThan(50);
    await tab.guess(...SIX_GUESSES);
    await tab.press("Hint", "Another hint");
    await tab.shows("721 has three");
    expect(await countVisible(tab, ".board li:not(.empty), .hint, .square, .keypad button")).toBe(
      6 + 1 + 40 + 12,
    );
  });

  test.each([false, true])("at 390 px a tile is 48 px or more (notepad: %s)", async (hasNotes) => {
    const tab = await open(CHRISTMAS, { viewport: { width: 390, height: 844 } });
    if (hasNotes) await tab.press("Notes");
    await tab.guess("721");
    const board = tab.page.locator(".game-layout > .board");
    const smallerSide = (tile) => Math.min(tile.offsetWidth, tile.offsetHeight);
    await expect
      .poll(() => board.locator(".tile").first().evaluate(smallerSide))
      .toBeGreaterThanOrEqual(48);
    const words = await board
      .locator(".word")
      .evaluateAll((all) => all.map((word) => [word.offsetTop, getComputedStyle(word).fontSize]));
    expect(words).toEqual([words[0], words[0], words[0]]);
    expect(Number.parseFloat(words[0][1])).toBeGreaterThanOrEqual(12);
    const { x, width } = await board.boundingBox();
    expect(x + width / 2).toBeCloseTo(195, 0);
  });

  test.each([false, true])(
    "the row being typed stays in sight while a hint points at early clues (notepad: %s)",
    async (hasNotes) => {
      const tab = await openDaily(open, 29, "12:00", SMALL);
      if (hasNotes) await tab.press("Notes");
      await tab.guess("123", "456", "189", "270", "345", "679");
      await tab.press("Hint", "Another hint");
      await expectInViewport(tab.page.locator(".board .highlighted").first());
      await expectInViewport(tab.page.locator(".board .next"));
      await tab.page.keyboard.type("5");
      await expectInViewport(tab.page.locator(".board .next").getByText("5"));
    },
  );

  test.each([
    ["15:00", "9 h"],
    ["14:55", "9 h 5 min"],
    ["23:20", "40 min"],
  ])("at %s the ending fits a small phone, and the next game is in %s", async (time, wait) => {
    const tab = await openDaily(open, 25, time, SMALL);
    await tab.guess("389", "120", "715", "172");
    await tab.shows("Perfect play needed");
    const ending = tab.page.locator(".ending");
    expect(await ending.locator(".streak-line").innerText()).toBe(
      `1-day streak · next game in ${wait}`,
    );
    const heights = await ending
      .locator("p")
      .evaluateAll((all) => all.map((line) => line.offsetHeight));
    expect(Math.max(...heights)).toBeLessThan(25);
    expect(await countVisible(tab, ".ending :is(h2, p, button)")).toBe(7);
    expect(await ending.locator(".primary").allInnerTexts()).toEqual(["Share"]);
  });

  test.each([
    [320, 568, 3],
    [568, 320, 4],
    [375, 667, 6],
    [375, 667, 10],
    [844, 390, 10],
    [1280, 720, 10],
  ])("the keys are on the first screen at %i by %i, with %i digits", async (width, height, n) => {
    const tab = await open(`#seed=class&rules=--digits%20${n}`, { viewport: { width, height } });
    await tab.guess("1234567890".slice(0, n));
    const buttons = ".keypad button, :is(header, .toolbar) > button, .actions > :first-child";
    expect(await countVisible(tab, `${buttons}, .board li:not(.empty)`)).toBe(12 + 3 + 1 + 1);
  });

  test("at 200% text the newest clue, a refusal and a question are visible and whole", async () => {
    const tab = await open(CHRISTMAS, SMALL);
    await tab.page.addStyleTag({ content: "html { font-size: 200% }" });
    const isUncovered = (element) => {
      const { left, right, bottom } = element.getBoundingClientRect();
      return element.contains(document.elementFromPoint((left + right) / 2, bottom - 3));
    };
    for (const guess of SIX_GUESSES) {
      await tab.guess(guess);
      const newest = tab.page.locator(".board li:not(.empty) .word").last();
      await expectInViewport(newest);
      expect(await newest.evaluate(isUncovered)).toBe(true);
    }
    await tab.guess("12");
    await expectInViewport(tab.page.locator(".message-content .message"));
    await tab.guess("456");
    await expectInViewport(tab.page.locator(".board li:not(.empty) .word").last());
    expect(await tab.page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await tab.press("Give up");
    expect((await tab.page.getByRole("dialog").locator("h2").boundingBox()).width).toBeGreaterThan(
      200,
    );
  });

  test("a long hint is read whole beside its button, and only its clues are highlighted", async () => {
    const tab = await open("#seed=class&rules=--digits 5", SMALL);
    await openNotepad(tab);
    await tab.guess("12345", "67890");
    await tab.press("Hint", "Another hint");
    await expect.poll(() => tab.page.locator(".board .highlighted").count()).toBeGreaterThan(0);
    if (await tab.button("OK").isVisible()) await tab.press("OK");
    await tab.press("Another hint");
    await tab.shows("rule of thumb");
    expect(await countVisible(tab, ".message-box.expanded .hint, .actions > :first-child")).toBe(2);
    expect(await tab.page.locator(".highlighted").count()).toBe(0);
    await tab.press("OK", "3: not marked");
  });

  test.each([
    ["no-preference", "pop-in"],
    ["reduce", "none"],
  ])("with the motion setting %s, a clue's animation is %s", async (reducedMotion, name) => {
    const tab = await open(CHRISTMAS, { reducedMotion });
    await tab.guess("389");
    const word = tab.page.locator(".game-layout > .board .word");
    expect(await word.evaluate((one) => getComputedStyle(one).animationName)).toBe(name);
  });

  test("a late Enter takes away neither a question nor the ending", async () => {
    const tab = await open(CHRISTMAS, PHONE);
    for (const [guesses, text] of [
      [["389", "389"], "You already tried 389"],
      [["172"], "You got it in 2"],
    ]) {
      await tab.guess(...guesses);
      await tab.pause();
      await tab.page.keyboard.press("Enter");
      expect(await tab.page.locator("main").innerText()).toContain(text);
    }
    await tab.page.keyboard.press("Tab");
    expect(await tab.page.locator(":focus").innerText()).toBe("Share");
  });

  test.each([
    [4, "a"],
    [6, "dd"],
  ])("%i clues, the notepad and the keys are on a small phone's first screen", async (n, seed) => {
    const tab = await open(`#puzzle=${seed}&level=hard&count=1&number=1`, SMALL);
    await tab.shows("Your answer");
    expect(await countVisible(tab, ".board li, .square, .keypad button")).toBe(n + 1 + 40 + 12);
    const [notepad, keypad] = await Promise.all(
      [".notepad", ".keypad"].map((part) => tab.page.locator(part).boundingBox()),
    );
    expect(notepad.y + notepad.height).toBeLessThanOrEqual(keypad.y);
  });

  test("the browser's Back button closes a phone's menu", async () => {
    const tab = await open(CHRISTMAS, PHONE);
    await tab.press("Your games", "Menu");
    await tab.button("Classroom").waitFor();
    await tab.page.goBack();
    await tab.shows("Guess 1");
    expect(await tab.button("Menu").getAttribute("aria-expanded")).toBe("false");
  });

  test("forced colours keep the current screen marked", async () => {
    const tab = await open(CHRISTMAS, { forcedColors: "active" });
    const mark = (name) =>
      tab.button(name).evaluate((button) => getComputedStyle(button).textDecorationLine);
    await tab.press("Daily");
    expect([await mark("Daily"), await mark("Puzzles")]).toEqual(["underline", "none"]);
  });

  test.each([
    ["light", 320, 568],
    ["dark", 1280, 720],
  ])("it passes axe and fits, in %s at %i px", async (colorScheme, width, height) => {
    const tab = await open(`${CHRISTMAS}&rules=nonsense`, {
      colorScheme,
      viewport: { width, height },
    });
    const inspect = async (text) => {
      await tab.shows(text);
      const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
      const { violations } = await new AxeBuilder({ page: tab.page }).withTags(tags).analyze();
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
      expect(await tab.page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    };
    await inspect("That link does not work");
    await tab.press("OK", "Classroom");
    await tab.setSecret("451");
    await openNotepad(tab);
    await tab.guess("120", "879", "541", "120");
    await inspect("Guess it again");
    await tab.press("8: not marked", "Hint", "Check my notes");
    await inspect("All your marks are right");
    await tab.press("Settings");
    await inspect("Hide a number for a friend");
    await tab.press("Close", "Give up");
    await inspect("Keep playing");
    await tab.press("Keep playing");
    await tab.guess("451");
    await tab.press("Review", "Try again");
    await inspect("Your new guess");
  });
});

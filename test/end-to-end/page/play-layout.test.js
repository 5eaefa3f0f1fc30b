import AxeBuilder from "@axe-core/playwright";
import { describe, expect, test } from "vitest";
import { browserPath } from "../../../scripts/browser.mjs";
import { withBrowser } from "../../support/page.js";

/** Its first secret is 172. */
const SEED = "#seed=2026-12-25";
const SIX_GUESSES = ["389", "145", "721", "127", "217", "271"];
const PHONE = { viewport: { width: 375, height: 667 } };

/** How many of these are whole on the screen, and not scrolled out of any box. */
function inSight({ page }, selector) {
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

  test("a phone shows six guesses, a hint, the notepad and the keys together", async () => {
    const tab = await open(SEED, PHONE);
    await tab.guess(...SIX_GUESSES);
    expect(await inSight(tab, ".board li")).toBe(6);
    const keys = await tab.button("Guess").boundingBox();
    await tab.press("3: not marked", "Hint", "Another hint");
    await tab.shows("721 has three right digits");
    expect(await inSight(tab, ".board li")).toBe(6);
    expect(await inSight(tab, ".square")).toBe(40);
    expect(await inSight(tab, ".keypad button")).toBe(12);
    expect(await tab.button("Guess").boundingBox()).toEqual(keys);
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
    await tab.guess("1234567890");
    expect(await inSight(tab, ".keypad button, .top-bar button, .board li")).toBe(16);
  });

  test("at 200% text the typed digits are large, and fit their tiles", async () => {
    const tab = await open(SEED, PHONE);
    await tab.page.addStyleTag({ content: "html { font-size: 200% }" });
    await tab.page.keyboard.type("389");
    const tiles = await tab.page.locator(".entry .tile").evaluateAll((all) =>
      all.map((tile) => ({
        digit: tile.textContent,
        isLarge: Number.parseFloat(getComputedStyle(tile).fontSize) >= 48,
        fits: tile.scrollWidth <= tile.clientWidth,
      })),
    );
    expect(tiles).toEqual([..."389"].map((digit) => ({ digit, isLarge: true, fits: true })));
    expect(await tab.page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  });

  test("at 200% text nothing is covered, cut or run together", async () => {
    const tab = await open("#seed=class", PHONE);
    await tab.page.addStyleTag({ content: "html { font-size: 200% }" });
    const box = (selector) => tab.page.locator(selector).first().boundingBox();
    const [daily, help] = [await box(".today"), await box(".today + button")];
    expect(help.x >= daily.x + daily.width || help.y >= daily.y + daily.height).toBe(true);
    expect((await box(".square b")).width).toBeLessThan((await box(".square")).width - 4);
    await tab.page.keyboard.type("38");
    expect(await inSight(tab, ".entry .tile")).toBe(3);
    await tab.press("You lead");
    await tab.shows(/My guess 1:\s+\d{3}/);
    expect((await box(".asked .number")).height).toBeLessThan(100);
  });

  test("the newest hint shows from its first line, and only its clues are lit", async () => {
    const tab = await open(SEED, PHONE);
    await tab.guess(...SIX_GUESSES, "456", "890");
    const lit = () => tab.page.locator(".lit").count();
    await tab.press("Hint", "Another hint");
    await expect.poll(lit).toBeGreaterThan(0);
    await tab.press("Read on", "Another hint");
    await tab.shows("The best guess is");
    expect(await inSight(tab, ".hint:has-text('The best guess is'), .read-on")).toBe(2);
    expect(await lit()).toBe(0);
  });

  test("a late Enter takes away neither a question nor the ending", async () => {
    const tab = await open(SEED, PHONE);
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
    expect(await tab.page.locator(":focus").innerText()).toBe("Play again");
  });

  test("a puzzle's notepad and answer are on a phone's first screen", async () => {
    const tab = await open("#puzzles", PHONE);
    await tab.shows("Your answer");
    expect(await inSight(tab, ".square, form input, form button")).toBe(42);
  });

  test("forced colours keep the current screen marked", async () => {
    const tab = await open(SEED, { forcedColors: "active" });
    const mark = (name) =>
      tab.button(name).evaluate((button) => getComputedStyle(button).borderBottomWidth);
    expect([await mark("Play"), await mark("Puzzles")]).toEqual(["3px", "0px"]);
  });

  test.each([
    ["light", 320, 568],
    ["dark", 1280, 720],
  ])("it passes axe and fits, in %s at %i px", async (colorScheme, width, height) => {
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
    await tab.setSecret("451");
    await tab.guess("120", "879", "541", "120");
    await inspect("Guess it again");
    await tab.press("8: not marked", "Hint", "Check my notes");
    await tab.page.getByText("House rules").click();
    await inspect("All your marks are right");
    await tab.press("Give up");
    await inspect("Keep playing");
    await tab.guess("451");
    await tab.press("Review", "Try again");
    await inspect("Your new guess");
  });
});

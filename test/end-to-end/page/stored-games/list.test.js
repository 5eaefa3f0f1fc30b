import { describe, expect, test } from "vitest";
import { browserPath } from "../../../../scripts/browser.mjs";
import { CHALLENGE, withBrowser } from "../../../support/page.js";
import { EXAMPLE } from "../../../support/program.js";
import { listed, movableClock, results, setClock, statistics } from "./support.js";

const LOST = "# rules: --digits 4 --max-guesses 1\n1234\n5678: Bagel\n";

describe.skipIf(!browserPath)("the list of games", () => {
  const open = withBrowser();

  test("it tells each game in plain words, and hides the number of an open one", async () => {
    const tab = await open(CHALLENGE, { beforeLoad: movableClock });
    await tab.guess("120");
    await tab.press("Hint");
    await tab.page.locator(".hint").first().waitFor();
    await setClock(tab, "2026-12-27T09:00");
    await tab.follow("#seed=2026-12-25");
    await tab.shows(/daily/i);
    await tab.guess("172");
    await tab.press("Play again");
    await tab.guess("100");
    await tab.giveUp();
    await tab.load(LOST);
    await tab.shows("Added");
    expect(await listed(tab)).toEqual([
      "Not finished after 1 guess 25 December 2026 · Challenge · Classic · With 1 hint",
      "Lost after 1 guess The number was 1234 Loaded on 27 December 2026 · From a file · 4 digits, 1 guess",
      "Gave up after 1 guess The number was 897 27 December 2026 · Class link · Classic",
      "Won in 1 guess The number was 172 25 December 2026 · Daily number · Classic",
    ]);
    expect(await tab.page.locator("main").innerText()).not.toMatch(/451|--|seed/);
    expect(await statistics(tab)).toMatchObject({ "Games played": "1", "Games won": "0" });
    await tab.page.getByLabel("Show my scores for").selectOption("Classic");
    expect(await statistics(tab)).toMatchObject({ "Games played": "2", "Games won": "1" });
  });

  test("the remark that a mark in the notepad is wrong is not listed as a hint", async () => {
    const tab = await open("#daily", { beforeLoad: movableClock });
    await tab.guess("173");
    await tab.press("1: not marked", "7: not marked", "Hint", "Another hint");
    await tab.shows("a mark must be wrong");
    await tab.guess("172");
    expect(await listed(tab)).toEqual([expect.stringMatching(/^Won in 2.*With 1 hint$/)]);
  });

  test("Throw away asks first, even after a double tap, and counts no loss", async () => {
    const tab = await open(CHALLENGE);
    await tab.guess("120");
    await tab.press("Your games");
    await tab.pause();
    await tab.button("Throw away").dblclick();
    await tab.press("Keep it");
    expect(await results(tab)).toEqual(["Not finished after 1 guess"]);
    await tab.press("Throw away", "Yes, throw it away");
    await tab.page.reload();
    expect(await listed(tab)).toEqual([]);
    await tab.shows("Finish a game");
  });

  test("today's game can be resumed, but not thrown away", async () => {
    const tab = await open("#daily");
    await tab.guess("389");
    await tab.press("Your games");
    await tab.shows("Resume");
    expect(await tab.button("Throw away").count()).toBe(0);
  });

  test("5,000 games come a page at a time", async () => {
    const tab = await open();
    await tab.load(`308\n123: Pico\n\n${`${EXAMPLE}\n`.repeat(4999)}`);
    await tab.shows("All your games (5,000)");
    expect(await results(tab)).toEqual(Array(10).fill("Won in 5 guesses"));
    await tab.page.getByLabel("Page").selectOption("499 of 500");
    await tab.press("Older");
    expect((await results(tab)).at(-1)).toBe("Gave up after 1 guess");
    await tab.press("Newer");
    expect((await results(tab)).at(-1)).toBe("Won in 5 guesses");
  });

  test.each([
    ["light", 320],
    ["dark", 1280],
  ])(
    "a game is reviewed from the list, and axe finds nothing, in %s at %i px",
    async (colorScheme, width) => {
      const tab = await open(CHALLENGE, { colorScheme, viewport: { width, height: 700 } });
      await tab.guess("120");
      await tab.load(`${`${LOST}\n`.repeat(10)}${EXAMPLE}`);
      await tab.press("Review");
      await tab.shows(/Numbers left.*After 541/s);
      await tab.expectAccessible();
      expect(await tab.page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      await tab.press("Close");
      expect(await tab.page.locator("main").innerText()).not.toContain("Numbers left");
    },
  );
});

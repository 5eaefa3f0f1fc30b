import { describe, expect, test } from "vitest";
import { browserPath } from "../../../../scripts/browser.mjs";
import { CHRISTMAS, PHONE, withBrowser } from "../../../support/page.js";
import { listed, movableClock, results, secretOf, setClock, streakOf } from "./support.js";

describe.skipIf(!browserPath)("the daily number", () => {
  const openPage = withBrowser();
  const open = (link, options) => openPage(link, { beforeLoad: movableClock, ...options });

  test("it is in a phone's menu, and classic whatever the house rules", async () => {
    const tab = await open("#practice", PHONE);
    await tab.press("House rules", /^Bulls and Cows/);
    await tab.shows("4 different digits");
    await tab.press("Daily");
    await tab.guess("172");
    expect(await listed(tab)).toEqual([
      "Won in 1 guess The number was 172 25 December 2026 · Daily number · Classic",
    ]);
  });

  test("its first result stands, by its button, its old link, Back and a reload", async () => {
    const tab = await open("#daily");
    await tab.guess("389");
    await tab.giveUp();
    for (const comeBack of [
      () => tab.page.reload(),
      () => tab.press("Play a practice game", "Daily"),
      () => tab.follow(CHRISTMAS),
      () => tab.press("Classroom").then(() => tab.page.goBack()),
    ]) {
      await comeBack();
      await tab.shows("The number was 172");
      expect(await tab.turns()).toEqual(["389: Bagel"]);
      expect(await tab.button(/^Start.* again/).count()).toBe(0);
    }
    expect(await results(tab)).toEqual(["Gave up after 1 guess"]);
  });

  test("Back returns to the game before, and so does the ending's button", async () => {
    const tab = await open("", { viewport: { width: 375, height: 667 } });
    await tab.setSecret("451");
    await tab.guess("120");
    await tab.press("Daily");
    await tab.page.goBack();
    await expect.poll(tab.turns).toEqual(["120: Pico"]);
    await tab.page.goForward();
    await tab.shows("Daily · 25 December");
    await tab.guess("172");
    await tab.press("Play a practice game");
    await expect.poll(tab.turns).toEqual(["120: Pico"]);
    await tab.guess("451");
    await tab.press("Daily");
    await tab.page.goBack();
    await tab.shows("You got it in 2");
  });

  test.each([
    ["is reloaded", (tab) => tab.page.reload()],
    ["was left open", (tab) => tab.page.evaluate(() => dispatchEvent(new Event("focus")))],
  ])("the next day, a tab that %s has the new number", async (_name, wake) => {
    const tab = await open("");
    await tab.guess("172");
    await setClock(tab, "2026-12-26T08:00");
    await wake(tab);
    await expect.poll(tab.turns).toEqual([]);
    expect(await tab.page.locator("main").innerText()).not.toMatch(/seed|Game 1/);
    await tab.guess(secretOf("2026-12-26"));
    expect(await listed(tab)).toEqual([
      expect.stringMatching(/^Won in 1 guess.*26 December 2026 · Daily number/),
      expect.stringMatching(/^Won in 1 guess.*25 December 2026 · Daily number/),
    ]);
  });

  test("yesterday's open game waits in the list while today's is played", async () => {
    const tab = await open("#daily");
    await tab.guess("389");
    await setClock(tab, "2026-12-26T08:00");
    const next = await tab.another("#daily");
    expect(await next.turns()).toEqual([]);
    await next.press("Your games", "Resume");
    await next.page.reload();
    expect(await next.turns()).toEqual(["389: Bagel"]);
  });

  test("playing the link of tomorrow's date does not use up tomorrow's game", async () => {
    const tab = await open("#seed=2026-12-26");
    await tab.shows("Game 1 of 26 December 2026");
    await tab.giveUp();
    await setClock(tab, "2026-12-26T08:00");
    const next = await tab.another();
    await next.shows("Daily · 26 December");
    await next.guess(secretOf("2026-12-26"));
    await next.shows("1-day streak");
    expect(await streakOf(next)).toBe("1");
  });

  test("an old link to a date keeps its numbers on any later day", async () => {
    const tab = await open("");
    await setClock(tab, "2027-03-10T08:00");
    const old = await tab.another(CHRISTMAS);
    await old.guess("172");
    await old.press("Play again");
    await old.guess("897");
    expect(await old.save()).toBe("172\n172: Fermi Fermi Fermi\n\n897\n897: Fermi Fermi Fermi\n");
  });
});

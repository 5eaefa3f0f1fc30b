import { describe, expect, test } from "vitest";
import { browserPath } from "../../../../scripts/browser.mjs";
import { CLASSIC } from "../../../../src/game/rules.js";
import { seededSecrets } from "../../../../src/session/secrets.js";
import { CHRISTMAS, withBrowser } from "../../../support/page.js";
import { listed, movableClock, results, setClock } from "./support.js";

describe.skipIf(!browserPath)("the daily number", () => {
  const openPage = withBrowser();
  const open = (link, options) => openPage(link, { beforeLoad: movableClock, ...options });
  const DAILY = /daily number/i;

  test("it is visible on a phone's first screen, and classic whatever the house rules", async () => {
    const tab = await open("", { viewport: { width: 375, height: 667 } });
    const { y, height } = await tab.button(DAILY).boundingBox();
    expect(y + height).toBeLessThanOrEqual(667);
    await tab.follow("#seed=class&rules=--digits%204");
    await tab.shows("4 different digits");
    await tab.press(DAILY);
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
      () => tab.press("Play again", DAILY),
      () => tab.follow(CHRISTMAS),
      () => tab.press("Classroom").then(() => tab.page.goBack()),
    ]) {
      await comeBack();
      await tab.button("Play again").waitFor();
      expect(await tab.turns()).toEqual(["389: Bagel"]);
      expect(await tab.button(/^Start.* again/).count()).toBe(0);
    }
    expect(await results(tab)).toEqual(["Gave up after 1 guess"]);
  });

  test("Back returns to the game before, and so does a button that says so", async () => {
    const tab = await open("", { viewport: { width: 375, height: 667 } });
    await tab.setSecret("451");
    await tab.guess("120");
    await tab.press(DAILY);
    expect((await tab.button("My game").boundingBox()).y).toBeLessThan(200);
    await tab.page.goBack();
    await expect.poll(tab.turns).toEqual(["120: Pico"]);
    await tab.page.goForward();
    await tab.shows("Today's daily number");
    await tab.guess("172");
    await tab.press("Back to my other game");
    await expect.poll(tab.turns).toEqual(["120: Pico"]);
    await tab.guess("451");
    await tab.press(DAILY);
    await tab.page.goBack();
    await tab.shows("You got it in 2");
  });

  test.each([
    ["is reloaded", (tab) => tab.page.reload()],
    [
      "was left open",
      (tab) =>
        tab.page.evaluate(() => dispatchEvent(new Event("focus"))).then(() => tab.press(DAILY)),
    ],
  ])("the next day, a tab that %s has the new number", async (_name, wake) => {
    const tab = await open("");
    await tab.press(DAILY);
    await tab.guess("172");
    await setClock(tab, "2026-12-26T08:00");
    await wake(tab);
    await expect.poll(tab.turns).toEqual([]);
    expect(await tab.page.locator("main").innerText()).not.toMatch(/seed|Game 1/);
    await tab.guess(seededSecrets(CLASSIC, "2026-12-26")(0));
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

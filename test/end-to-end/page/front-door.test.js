import { describe, expect, test } from "vitest";
import { browserPath } from "../../../scripts/browser.mjs";
import { expectInViewport, PHONE, SMALL, withBrowser } from "../../support/page.js";
import { listed, secretOf, streakOf } from "./stored-games/support.js";

describe.skipIf(!browserPath)("opening the page", () => {
  const openPage = withBrowser();
  const open = (options) => openPage("", { time: "2026-12-25T12:00", ...options });

  test("a first visit's main button starts today's game, under the classic rules", async () => {
    const tab = await open({ isFirstVisit: true, ...SMALL });
    const main = tab.page.locator(".welcome .primary");
    expect(await main.allInnerTexts()).toEqual(["Play today's game"]);
    await expectInViewport(main);
    await main.click();
    await main.waitFor({ state: "detached" });
    await tab.shows("Daily · 25 December");
    await tab.guess("172");
    expect(await listed(tab)).toEqual([
      "Won in 1 guess The number was 172 25 December 2026 · Daily number · Classic",
    ]);
  });

  test("a returning player gets their open game, or else today's", async () => {
    const first = await open();
    await first.press("Settings", "Hide a number for a friend");
    await first.guess("451", "120");
    await expect.poll(first.turns).toEqual(["120: Pico"]);
    await first.page.clock.setSystemTime(new Date("2026-12-26T12:00"));

    const second = await first.another();
    await expect.poll(second.turns).toEqual(["120: Pico"]);
    await second.guess("451");
    await second.press("Play again");

    const third = await first.another();
    await third.shows("Daily · 26 December");
    await third.guess("100");
    await expect.poll(third.turns).toHaveLength(1);
    const fourth = await first.another();
    await fourth.shows("Daily · 26 December");
    expect(await fourth.turns()).toEqual(await third.turns());
  });

  test("the streak is in sight on every screen of a phone", async () => {
    const tab = await open(PHONE);
    expect(await streakOf(tab)).toBe("0");
    await tab.guess("172");
    for (const screen of ["Practice", "Puzzles", "You lead", "Your games", "Classroom"]) {
      await tab.press(screen);
      await expectInViewport(tab.button("Streak: 1 day"));
    }
    expect(await streakOf(tab)).toBe("1");
  });

  test("left open and untouched, it moves on at each midnight, and a missed day ends the streak", async () => {
    const tab = await open({ time: "2026-12-25T23:30" });
    const { clock } = tab.page;
    await tab.guess("172");
    await tab.shows(/next game in (30|29) min/);
    await clock.fastForward("20:00");
    await tab.shows(/You got it in 1 guess.*next game in (10|9) min/s);
    await clock.fastForward("11:00");
    await tab.shows("Daily · 26 December");
    expect([await tab.turns(), await streakOf(tab)]).toEqual([[], "1"]);
    await tab.guess(secretOf("2026-12-26"));
    await tab.shows("2-day streak");
    await clock.fastForward("48:00:00");
    await tab.shows("Daily · 28 December");
    expect(await streakOf(tab)).toBe("0");
  });

  test("a link that is followed just after midnight opens its own game", async () => {
    const tab = await open({ time: "2026-12-25T23:30" });
    await tab.guess("172");
    await tab.shows("You got it in 1 guess");
    await tab.page.clock.setSystemTime("2026-12-26T00:00:10");
    await tab.follow("#seed=2026-12-20");
    await tab.shows("20 December");
  });

  test("the digits of a Bagel are dimmed, and can still be typed", async () => {
    const tab = await open();
    const colorOf = (digit) => tab.button(digit).evaluate((key) => getComputedStyle(key).color);
    await tab.guess("389", "145");
    await expect.poll(tab.turns).toEqual(["389: Bagel", "145: Fermi"]);
    expect(await tab.page.locator(".keys .ruled-out").allInnerTexts()).toEqual(["3", "8", "9"]);
    expect(await colorOf("3")).not.toBe(await colorOf("4"));
    await tab.press("9", "3");
    await tab.guess("8");
    await tab.announces("938: Bagel");
  });
});

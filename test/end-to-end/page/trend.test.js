import { describe, expect, test } from "vitest";
import { browserPath } from "../../../scripts/browser.mjs";
import { expectInViewport, SMALL, withBrowser } from "../../support/page.js";

const WIN = "451: Fermi Fermi Fermi\n";
const WASTEFUL = `451\n879: Bagel\n897: Bagel\n120: Pico\n${WIN}`;
const CAREFUL = `451\n120: Pico\n${WIN}`;

describe.skipIf(!browserPath)("am I getting better?", () => {
  const open = withBrowser();

  test("recent wins are compared with earlier ones, and a costly turn can be tried again", async () => {
    const tab = await open("", { viewport: { width: 320, height: 568 } });
    await tab.load(WASTEFUL.repeat(230) + CAREFUL.repeat(19) + WASTEFUL);
    await tab.shows(/You are getting better!.* last 20 wins\. In the 230 before/);
    expect(await tab.page.locator(".cost-chart li").count()).toBe(40);
    expect(await tab.page.locator(".cost-chart .earlier").count()).toBe(20);
    await tab.shows(/Perfect play\s+4\.85/);
    const { page } = tab;
    expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
    await tab.expectAccessible();
  });

  test("the habit comes with one of the player's own turns", async () => {
    const tab = await open();
    await tab.load(WASTEFUL);
    await tab.shows(/too few games to tell.*guessing digits that you know are out/s);
    await tab.pause();
    await tab.page.getByText("Try guess 2 of one of your games again").click();
    await tab.press("Try again");
    await tab.fill("Your new guess", "123");
    await tab.shows(/897.*123: .*After 123, at most \d+ numbers/s);
  });

  test("a review is visible, and keys go only to the retry in front of it", async () => {
    const tab = await open("#seed=2026-12-25", SMALL);
    await tab.guess("389", "398", "172");
    await tab.press("See your review");
    await expectInViewport(tab.page.locator("dialog > .card").getByText("Skill:"));
    await tab.press("Try again");
    await tab.page.getByRole("heading", { name: "Try guess 2 again" }).click();
    await tab.guess("12");
    await expectInViewport(tab.page.locator("dialog .message-content").getByText("only 2 digits"));
    await tab.pause();
    await tab.guess("145");
    await tab.shows("After 145, at most");
    await tab.page.keyboard.press("Escape");
    await expect.poll(() => tab.page.getByRole("dialog").count()).toBe(1);
    expect(await tab.page.locator(":focus").innerText()).toBe("Try again");
    expect(await tab.turns()).toHaveLength(3);
  });

  test("only a win with hints is marked", async () => {
    const tab = await open("#seed=2026-12-25");
    await tab.guess("389");
    await tab.press("Hint");
    await tab.shows(/Another hint/);
    await tab.guess("172");
    await tab.load(CAREFUL);
    await tab.shows("In 2 wins");
    expect(await tab.page.getByRole("img", { name: "with hints" }).count()).toBe(1);
  });
});

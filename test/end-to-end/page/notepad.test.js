import { describe, expect, test } from "vitest";
import { browserPath } from "../../../scripts/browser.mjs";
import { CHRISTMAS, expectInViewport, PHONE, withBrowser } from "../../support/page.js";

describe.skipIf(!browserPath)("the notepad", () => {
  const open = withBrowser();

  test("it is one tab stop, and the arrow keys move in it", async () => {
    const tab = await open(CHRISTMAS);
    await tab.page.locator(".message-content").focus();
    for (const key of "Tab End ArrowLeft ArrowDown ArrowDown Space Enter Tab".split(" "))
      await tab.page.keyboard.press(key);
    expect(await tab.page.locator(":focus").getAttribute("aria-label")).toBe("Guess 1");
    await tab.page.keyboard.press("Shift+Tab");
    expect(await tab.page.locator(":focus").getAttribute("aria-label")).toBe(
      "8 is in the tens place",
    );
    await tab.page.keyboard.press("Shift+Tab");
    expect(await tab.page.locator(":focus").innerText()).toBe("Check my notes");
  });

  test("a check names a wrong mark with its reason, until the notes change", async () => {
    const tab = await open(CHRISTMAS);
    await tab.guess("389");
    await tab.press("3: not marked", "3 is out", "Check my notes");
    await tab.shows(/You marked that 3 is in, but really 3 is out.*389 was a Bagel/s);
    await tab.press("3 is in (look at this mark again)");
    await tab.button("3: not marked").waitFor();
    expect(await tab.page.locator(".message-box").innerText()).not.toContain("You marked");
    await tab.press("3: not marked", "Check my notes");
    await tab.announces("All your marks are right.");
  });

  test("a hint skips what the notes say, and highlights the clue that it uses", async () => {
    const tab = await open(CHRISTMAS);
    await tab.guess("389", "456");
    await tab.press(...[..."389"].map((digit) => `${digit}: not marked`), "Hint", "Another hint");
    await tab.shows("456 was a Bagel");
    expect(await tab.page.locator(".board .highlighted .tiles").allTextContents()).toEqual(["456"]);
  });

  test("a hint says that a mark must be wrong only while the mark is there", async () => {
    const tab = await open(CHRISTMAS);
    await tab.guess("389");
    await tab.press("3: not marked", "3 is out", "Hint", "Another hint");
    await tab.shows(/mark must be wrong/i);
    await tab.press(/^3 is in/);
    await tab.button("3: not marked").waitFor();
    await tab.shows("180 numbers still fit.");
    expect(await tab.page.locator("main").innerText()).not.toMatch(/must be wrong/i);
  });

  test("the remark that a mark must be wrong uses up no hint", async () => {
    const tab = await open(CHRISTMAS);
    await tab.guess("389");
    await tab.press("3: not marked", "3 is out", "Hint", "Another hint");
    await tab.shows(/mark must be wrong/i);
    await tab.press(/^3 is in/, "Another hint");
    await tab.shows("389 was a Bagel");
    await tab.press("Another hint");
    await tab.shows("The best guess");
  });

  test("on a phone it opens on demand, and stays open after a reload", async () => {
    const tab = await open(CHRISTMAS, PHONE);
    await tab.shows("Guess 1");
    expect(await tab.page.locator(".notepad").isVisible()).toBe(false);
    await tab.press("Notes");
    await tab.page.reload();
    await expectInViewport(tab.page.locator(".notepad"));
  });

  test.each(["", "&rules=--digits%2010"])(
    "squares are 24 px on a small phone %s",
    async (rules) => {
      const tab = await open(CHRISTMAS + rules, { viewport: { width: 320, height: 568 } });
      await tab.press("Notes");
      const { width, height } = await tab.button("5, tens place: not marked").boundingBox();
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(24);
    },
  );
});

import { describe, expect, test } from "vitest";
import { browserPath } from "../../../scripts/browser.mjs";
import { makeRules } from "../../../src/index.js";
import { withBrowser } from "../../support/page.js";

/**
 * Works as a browser's translator does: it puts <font> elements in place of text nodes. Its
 * language is English in capitals. It notes each text that it was given in more than one piece.
 */
function translator() {
  window.given = new Set();
  window.inPieces = new Set();
  const translate = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    const wanted = nodes.filter(
      ({ parentElement, data }) =>
        parentElement.translate && !parentElement.matches("font, script") && data.trim(),
    );
    for (const node of wanted) {
      window.given.add(node.data);
      if (node.nextSibling instanceof Text) window.inPieces.add(node.data);
    }
    for (const node of wanted) {
      const font = document.createElement("font");
      font.append(node.data.toUpperCase());
      node.replaceWith(font);
    }
  };
  addEventListener("DOMContentLoaded", () => {
    translate();
    new MutationObserver(translate).observe(document.body, {
      subtree: true,
      childList: true,
      characterData: true,
    });
  });
}

const WORDS = "Kiwi,Mango,Olive";
const rules = JSON.stringify({ version: 1, value: makeRules({ words: WORDS }) });
const beforeLoad = `if (location.protocol !== "about:") {
  (${translator})();
  localStorage["pico-fermi-bagel-rules"] = '${rules}';
}`;

describe.skipIf(!browserPath)("under a translator", () => {
  const openPage = withBrowser();
  async function open(link, options) {
    const tab = await openPage(link, { beforeLoad, ...options });
    const press = (...names) => tab.press(...names.map((name) => new RegExp(`^${name}$`, "i")));
    return { ...tab, press };
  }
  async function expectWholeAndUntouched({ page }, numbers) {
    const given = await page.evaluate(() => [...window.given]);
    expect(given.length).toBeGreaterThan(20);
    expect(given.filter((text) => /Kiwi|Mango|Olive/.test(text) || numbers.test(text))).toEqual([]);
    expect(await page.evaluate(() => [...window.inPieces])).toEqual([]);
  }

  test("a game, its hints and its review go on", async () => {
    const tab = await open(`#seed=2026-12-25&rules=--words ${WORDS}`, { isFirstVisit: true });
    await tab.guess("389", "271");
    await tab.shows("GUESS 3");
    expect(await tab.turns()).toEqual(["389: Olive", "271: Kiwi Kiwi Mango"]);
    const hints = new Set();
    for (const button of ["Hint", "Another hint", "Another hint"]) {
      await tab.press(button);
      const hint = tab.page.locator(".message-content .hint");
      await expect.poll(async () => hints.has(await hint.innerText())).toBe(false);
      hints.add(await hint.innerText());
    }
    await tab.guess("22");
    await tab.shows("HAS ONLY 2 DIGITS");
    await tab.guess("172");
    await tab.shows("YOU GOT IT IN 3");
    await tab.press("Review");
    await tab.shows("NUMBERS LEFT");
    await tab.press("Close", "What the clues mean", "Close", "Settings", "Close", "Your games");
    await tab.shows("WON IN 3 GUESSES");
    await expectWholeAndUntouched(tab, /389|271|172/);
  });

  test("a lesson's steps and its practice go on", async () => {
    const tab = await open("#puzzles/path");
    for (const step of [1, 2, 3]) {
      await tab.press("Next");
      await tab.shows(`STEP ${step} OF`);
    }
    await tab.press("The reasons so far", "Close", "2\\s*. Find the place");
    await tab.shows(/YOU GET A Mango FOR A DIGIT/);
    await tab.press("Try one yourself", "Show a step");
    await tab.shows("STEP 1 OF");
    await expectWholeAndUntouched(tab, /135|147|253/);
  });

  test("You lead goes on, and a list still gives the choice that it shows", async () => {
    const tab = await open("#lead");
    await tab.shows("MY GUESS 1: 123");
    await tab.press("Olive");
    await tab.shows("MY GUESS 2");
    await tab.press("Puzzles", "Worksheet", "Make a worksheet");
    await tab.shows("ANSWERS: EASY");
    await tab.page.getByLabel("Answers to print").selectOption({ index: 2 });
    await tab.page.locator(".answers").first().waitFor({ state: "detached" });
    await tab.page.reload();
    await tab.shows("PUZZLE 6");
    expect(await tab.page.locator(".answers").count()).toBe(0);
    await tab.page.getByLabel("Answers to print").selectOption({ index: 0 });
    await tab.shows("ANSWERS: EASY");
    await expectWholeAndUntouched(tab, /\d{3}/);
  });
});

import { describe, expect, test } from "vitest";
import { browserPath } from "../../../scripts/browser.mjs";
import { challengeLink } from "../../../src/classroom/links.js";
import { parseRules } from "../../../src/game/rule-flags.js";
import { expectInViewport, watchLayoutShifts, withBrowser } from "../../support/page.js";

const SCREENS = [
  { width: 1024, height: 768 },
  { width: 1280, height: 720 },
  { width: 1920, height: 1080 },
];
// Orders of the secret's own digits get the longest clues.
const GUESSES = {
  451: "145 154 415 514 541 455 441 411 551 151 454 511",
  4512: "1245 1254 1425 1452 1524 1542 2145 2415 2451 2514 4152 4521",
  // By place, a row of Bagels is the widest.
  9870: "1245 1254 1425 1452 1524 1542 2145 2415 2451 2514 4152 4521",
};

/** The smallest digit or clue as a share of the screen's height, and all that is out of sight. */
function measure() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const size = (...what) => Number.parseFloat(getComputedStyle(...what).fontSize);
  const isCovered = (element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const middle = (top + bottom) / 2;
    const isSeen = (x) => element.contains(document.elementFromPoint(x, middle));
    return top < 0 || bottom > innerHeight || !isSeen(left + 3) || !isSeen(right - 3);
  };
  const sizes = all(".game-layout > .board :is(.tile, .word)").map(
    (one) => size(one) || size(one, "::before"),
  );
  return {
    guesses: all(".game-layout > .board li:not(.empty)").length,
    smallest: Math.min(...sizes) / innerHeight,
    hasWords: all(".game-layout > .board .word").every((word) => size(word) > 0),
    hidden: all(
      ".game-layout > .board :is(li:not(.empty), .word), .message-content, .keypad button, .toolbar button",
    )
      .filter((one) => isCovered(one) || one.scrollWidth > one.clientWidth + 1)
      .map((one) => one.textContent),
  };
}

describe.skipIf(!browserPath)("the projector", () => {
  const open = withBrowser();

  test.each([
    ["451", "", true],
    ["4512", "--digits 4", true],
    ["9870", "--digits 4 --by-place", true],
    ["451", "--by-place --words Almost,Exactly,Nothing", true],
    ["4512", "--digits 4 --words digit-place", true],
    ["4512", "--digits 4 --by-place --words Somewhereelse,Exactlyrighthere,Nada", false],
  ])("12 guesses at %s %s stay large and visible", async (secret, flags, hasWords) => {
    const tab = await open(`#${challengeLink(parseRules(flags), secret, Math.random)}`);
    const [first, ...others] = GUESSES[secret].split(" ");
    await tab.guess(first);
    await tab.press("Classroom", "Open projector view", "Carry on: A challenge from a link");
    await tab.guess(...others);
    await tab.press("Hint");
    await tab.shows("still fit");
    for (const screen of SCREENS) {
      await tab.page.setViewportSize(screen);
      await tab.page.evaluate(() => new Promise((done) => setTimeout(done, 100)));
      const seen = await tab.page.evaluate(measure);
      expect(seen).toMatchObject({ guesses: 12, hidden: [], ...(hasWords && { hasWords }) });
      expect(seen.smallest).toBeGreaterThanOrEqual(0.04);
    }
  });

  test.each([
    ["a game", "The computer's number"],
    ["a puzzle", "Show a puzzle"],
  ])("in %s, the grid is whole and its digits are large", async (_, choice) => {
    const tab = await open("#projector");
    await tab.press(choice, "7: not marked");
    for (const screen of SCREENS) {
      await tab.page.setViewportSize(screen);
      await expectInViewport(tab.page.locator(".squares"));
      const digits = await tab.page.locator(".square b").evaluateAll((all) =>
        all.map((digit) => ({
          size: Number.parseFloat(getComputedStyle(digit).fontSize) / innerHeight,
          fits: digit.offsetWidth <= digit.closest(".square").offsetWidth,
        })),
      );
      expect(digits.length).toBeGreaterThanOrEqual(10);
      expect(Math.min(...digits.map(({ size }) => size))).toBeGreaterThanOrEqual(0.04);
      expect(digits.filter(({ fits }) => !fits)).toEqual([]);
    }
  });

  test("a limit is shown, a long hint is whole, and nothing moves", async () => {
    const tab = await open("#seed=2026-12-25&rules=--max-guesses 12", { viewport: SCREENS[0] });
    await tab.guess("123");
    await tab.press("Classroom", "Open projector view", /^Carry on: Game 1 of 2026-12-25-/);
    await tab.shows("Guess 2 of 12");
    const moved = await watchLayoutShifts(tab);
    await tab.guess("456", "789", "147");
    await tab.press("Hint", "Another hint");
    await tab.shows("456 was a Bagel");
    await expectInViewport(tab.page.locator(".hint"));
    await tab.press("Another hint");
    await tab.shows("The best guess is");
    await expectInViewport(tab.page.locator(".hint"));
    await tab.guess("172");
    await tab.press("Review");
    await tab.shows("Numbers left");
    await expectInViewport(tab.page.locator(".tiles.won"));
    expect(await moved()).toEqual([]);
  });

  test("each round starts with a choice that shows no digit, and a reload keeps it", async () => {
    const tab = await open("#projector");
    await tab.press("The computer's number", "Give up", "Yes, give up", "Play again");
    await tab.page.keyboard.type("78");
    await tab.page.keyboard.press("Backspace");
    await tab.press("2", "9");
    expect(await tab.page.locator("input").inputValue()).toBe("●●●");
    expect(await tab.page.locator("[type=password], .keys :focus").count()).toBe(0);
    expect(await tab.page.locator("#app").innerHTML()).not.toContain("729");
    await tab.expectAccessible();
    await tab.press("Start");
    await tab.page.reload();
    await tab.press("Leave projector view", "Classroom", "Open projector view");
    await tab.press("Carry on: The leader's hidden number");
    await tab.guess("345");
    await tab.press("What do we know now?");
    await expect.poll(() => tab.page.locator(".square.absent").count(), { timeout: 9000 }).toBe(3);
    await tab.expectAccessible();
    await tab.press("Next", "The game");
    await tab.guess("345");
    await tab.shows("Guess it again");
    await tab.guess("729");
    expect(await tab.turns()).toEqual(["345: Bagel", "729: Fermi Fermi Fermi"]);
  });

  test("a puzzle is stepped through to its answer, and a bad link says why", async () => {
    const tab = await open("#projector/puzzle=a&level=nope");
    await tab.shows("That link does not work");
    await tab.press("Show a puzzle", "Show a step");
    await tab.pause();
    while (await tab.button("Next").isEnabled()) await tab.button("Next").click();
    const answer = await tab.page
      .locator(".square.at")
      .evaluateAll((all) => all.map((square) => square.parentNode.cellIndex - 1).join(""));
    await tab.press("Back to my answer");
    await tab.guess(answer);
    await tab.shows(`Yes! The answer is ${answer}.`);
    await tab.expectAccessible();
  });
});

import AxeBuilder from "@axe-core/playwright";
import { describe, expect, test } from "vitest";
import { browserPath } from "../../../scripts/browser.mjs";
import { withBrowser } from "../../support/page.js";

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
  const sizes = all(".guesses :is(.number, .word)").map(
    (one) => size(one) || size(one, "::before") * 0.8,
  );
  return {
    guesses: all(".guesses li").length,
    isLarge: Math.min(...sizes) >= innerHeight * 0.04,
    hasWords: all(".guesses .word").every((word) => size(word) > 0),
    hidden: all(".guesses li, .guesses .word, .legend dd, .keypad button, .side > .row button")
      .filter((one) => isCovered(one) || one.scrollWidth > one.clientWidth + 1)
      .map((one) => one.textContent),
  };
}

describe.skipIf(!browserPath)("the projector", () => {
  const open = withBrowser();
  const passesAxe = async ({ page }) =>
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  test.each([
    ["451", "", true],
    ["4512", "--digits 4", true],
    ["9870", "--digits 4 --by-place", true],
    ["451", "--by-place --words Almost,Exactly,Nothing", true],
    ["4512", "--digits 4 --words digit-place", true],
    ["4512", "--digits 4 --by-place --words Somewhereelse,Exactlyrighthere,Nada", false],
  ])("12 guesses at %s %s stay large and in sight", async (secret, flags, alwaysHasWords) => {
    const tab = await open(`#seed=a&rules=${flags}`);
    const inspect = async () => {
      for (const screen of SCREENS) {
        await tab.page.setViewportSize(screen);
        const wanted = { guesses: 12, isLarge: true, hidden: [] };
        await expect
          .poll(() => tab.page.evaluate(measure), { timeout: 5000 })
          .toMatchObject(alwaysHasWords ? { ...wanted, hasWords: true } : wanted);
      }
    };
    await tab.press("Classroom", "Open projector view");
    await tab.fill("Hidden number", secret);
    await tab.shows("The leader's hidden number");
    await tab.guess(...GUESSES[secret].split(" "));
    await tab.press("Hint");
    await tab.shows("still fit");
    await inspect();
    await tab.press("Give up", "Yes, give up", "Review");
    await tab.shows("Numbers left");
    await inspect();
    await tab.press("Close the review");
    expect(await tab.page.locator(".chart").count()).toBe(0);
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
    await passesAxe(tab);
    await tab.press("Start with it");
    await tab.page.reload();
    await tab.press("Leave projector view", "Classroom", "Open projector view");
    await tab.press("Carry on: The leader's hidden number");
    await tab.guess("345");
    await tab.press("What do we know now?");
    await expect.poll(() => tab.page.locator(".square.absent").count(), { timeout: 9000 }).toBe(3);
    await passesAxe(tab);
    await tab.press("Next", "Done");
    await tab.guess("345");
    await tab.shows("guess it again");
    await tab.guess("729");
    expect(await tab.turns()).toEqual(["345: Bagel", "729: Fermi Fermi Fermi"]);
  });

  test("a puzzle is stepped through to its answer, and a bad link says why", async () => {
    const tab = await open("#projector/puzzle=a&level=nope");
    await tab.shows("That link does not work");
    await tab.press("Show a puzzle", "What do we know now?");
    await tab.button("Next").waitFor();
    while (await tab.button("Next").isVisible()) await tab.button("Next").click();
    const answer = await tab.page
      .locator(".square.at")
      .evaluateAll((all) => all.map((square) => square.parentNode.cellIndex - 1).join(""));
    await tab.page.locator("#guess").focus();
    await tab.guess(answer);
    await tab.shows(`Yes! The answer is ${answer}.`);
    await passesAxe(tab);
  });
});

import { describe, expect, test } from "vitest";
import { browserPath } from "../../../scripts/browser.mjs";
import { PHONE, withBrowser } from "../../support/page.js";

const link = (rules) => `#seed=monday&rules=${encodeURIComponent(rules)}`;
const pickWords = (tab, label) => tab.page.getByLabel("Clue words").selectOption({ label });

const centres = (tab, selector) =>
  tab.page.locator(selector).evaluateAll((all) =>
    all.map((one) => {
      const { x, y, width, height } = one.getBoundingClientRect();
      return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
    }),
  );

async function expectAccessibleAndFitting(tab) {
  const { page } = tab;
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
  await tab.expectAccessible();
}

describe.skipIf(!browserPath)("the class's words, and a clue for each digit", () => {
  const open = withBrowser();

  test("a lesson speaks in the class's words", async () => {
    const tab = await open();
    await tab.press("Settings");
    await tab.page.getByLabel("Clue words").selectOption({ index: 2 });
    await tab.press("Close", "Puzzles", "Learn how", "2. Find the place");
    await tab.shows(
      "You get a Pico for a digit in its right place, and a Fermi for one in a wrong",
    );
    await expect.poll(tab.turns, { timeout: 30_000 }).toContain("420: Pico Pico");
  });

  test("a count of digits has its colour even when all of them are in place", async () => {
    const tab = await open(`#seed=2026-12-25&rules=${encodeURIComponent("--words digit-place")}`);
    await tab.guess("189", "389");
    await tab.shows("Guess 3");
    const plain = await tab.page.locator(".board .word.plain").allTextContents();
    expect(plain).toEqual(["0 digits ", "0 places "]);
  });

  test("words apply as they are picked, and the confirmation is visible", async () => {
    const tab = await open("#seed=2026-12-25", PHONE);
    await tab.guess("271");
    await tab.press("Settings");
    await pickWords(tab, "1 bull 2 cows");
    const { y, height } = await tab.page.locator(".message.success").boundingBox();
    expect(y + height).toBeLessThanOrEqual(PHONE.viewport.height);
    expect(await tab.turns()).toEqual(["271: 1 bull 2 cows"]);
  });

  test("the example for the easy start has 2 digits", async () => {
    const tab = await open("", PHONE);
    await tab.press("Settings", /^Easy start/, "What the clues mean");
    expect(await tab.page.locator("dialog .example").textContent()).toMatch(
      /^61: Pico Bagel Example: the number is 36\. The order matters/,
    );
  });

  test.each([
    "Pico,Fermi,Bagel",
    "קרוב,בול,כלום",
    `${"W".repeat(20)},${"🐸".repeat(20)},${"m".repeat(20)}`,
  ])("each of %s is tied to its digit", async (words) => {
    const tab = await open(link(`--digits 4 --by-place --words ${words}`), PHONE);
    await tab.guess("1234");
    await tab.shows("Guess 2");
    const kinds = (selector) =>
      tab.page
        .locator(`.board li:not(.empty) ${selector}`)
        .evaluateAll((all) => all.map((one) => one.classList[1]));
    expect(await kinds(".tile")).toHaveLength(4);
    expect(await kinds(".word")).toEqual(await kinds(".tile"));
    // Even right-to-left words must be in the order of their digits.
    const spots = await centres(tab, ".board .word");
    expect(spots).toEqual(spots.toSorted((a, b) => a.y - b.y || a.x - b.x));
    await expectAccessibleAndFitting(tab);
  });

  test("new words apply to the open game, and bad ones get their reason", async () => {
    const tab = await open("", PHONE);
    await tab.load("451\n451: FFF\n# rules: --words bulls-cows\n451\n451: 3 bulls 0 cows\n");
    await tab.shows("Rules: Classic");
    expect(await tab.page.getByLabel("Show my scores for").count()).toBe(0);
    await tab.press("Practice");
    await tab.guess("111");
    await tab.press("Settings");
    await pickWords(tab, "Our own words");
    await tab.page.getByLabel("Wrong place").fill("Warm");
    await tab.page.getByLabel("Right place", { exact: true }).fill("<b>");
    await tab.fill("Not there", "Cold");
    await tab.shows('The word "<b>" has a sign in it');
    await expectAccessibleAndFitting(tab);
    await pickWords(tab, "1 bull 2 cows");
    await tab.page.reload();
    const clue = "(1 bull 2 cows|0 bulls 0 cows)";
    expect(await tab.turns()).toEqual([expect.stringMatching(`^111: ${clue}$`)]);
    await tab.guess("222");
    await expect
      .poll(() => tab.page.locator("#announcer").textContent())
      .toMatch(new RegExp(`^222: ${clue}`));
  });

  test("counts stay readable where words would be only shapes, and zero has no colour", async () => {
    const tab = await open(link("--digits 6 --words bulls-cows"), PHONE);
    await tab.guess("111111", "222222", "333333", "444444", "555555");
    await tab.shows("Guess 6");
    const words = await tab.page.locator(".board .word").evaluateAll((all) =>
      all.map((one) => ({
        isReadable: Number.parseFloat(getComputedStyle(one).fontSize) >= 12,
        shape: getComputedStyle(one, "::before").content,
        isHonest: one.textContent.startsWith("0") === one.matches(".plain"),
      })),
    );
    expect(words).toEqual(Array(10).fill({ isReadable: true, shape: "none", isHonest: true }));
  });

  test("you lead with a word for each digit, and the game survives a reload", async () => {
    const tab = await open("", PHONE);
    await tab.press("Settings");
    await pickWords(tab, "Our own words");
    await tab.page.getByLabel("Wrong place").fill("Warm");
    await tab.page.getByLabel("Right place", { exact: true }).fill("Hot");
    await tab.fill("Not there", "Cold");
    await tab.page.getByText("More", { exact: true }).click();
    await tab.page.getByLabel("a clue has a word for each digit").check();
    await tab.press("Start with these rules", "You lead");
    await tab.shows(/My guess 1:\s*\d/);
    const places = () => centres(tab, ".place-keys button");
    const before = await places();
    expect(before).toHaveLength(9);
    await tab.press("Give this clue");
    await tab.shows("Pick a word for each digit.");
    for (const [place, name] of ["Cold", "Hot", "Warm"].entries())
      await tab.page.locator("fieldset").nth(place).getByRole("button", { name }).click();
    await expectAccessibleAndFitting(tab);
    await tab.press("Give this clue");
    await tab.shows(/My guess 2:\s*\d/);
    expect(await places()).toEqual(before);
    expect(await tab.page.locator('.place-keys [aria-pressed="true"]').count()).toBe(0);
    await tab.page.reload();
    await tab.shows(/My guess 2:\s*\d/);
    expect(await tab.turns()).toEqual([expect.stringMatching(/^\d{3}: Cold Hot Warm/)]);
  });
});

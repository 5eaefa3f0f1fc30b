import { describe, expect, test } from "vitest";
import { browserPath } from "../../../scripts/browser.mjs";
import { makeRules } from "../../../src/index.js";
import { naiveFits, naiveSecrets } from "../../support/naive.js";
import {
  expectInViewport,
  PHONE,
  SMALL,
  watchLayoutShifts,
  withBrowser,
  withStored,
  withStoredText,
} from "../../support/page.js";

const classic = makeRules();
const KEY = "pico-fermi-bagel-path";

const stored = (tab) => tab.page.evaluate((key) => localStorage.getItem(key), KEY);
const openLesson = (tab, title) =>
  tab.pause().then(() => tab.page.getByRole("button", { name: title }).click());
const textsOf = (tab, selector) => tab.page.locator(`${selector}:visible`).allInnerTexts();
const marks = (tab, selector) =>
  tab.page.locator(`${selector}:visible`).evaluateAll((all) => all.map((one) => one.ariaLabel));

const hasNextStep = (tab) => tab.button("Next").isEnabled();

async function numbersThatFit(tab) {
  await tab.shows("Show a step");
  const clues = (await tab.turns())
    .filter((line) => /^\d{3}: /.test(line))
    .map((line) => ({
      guess: line.slice(0, 3),
      clue: line.slice(5),
    }));
  return naiveFits(classic, naiveSecrets(classic), clues);
}

async function finishFirstLesson(tab) {
  await tab.press("Puzzles", "Learn how");
  await openLesson(tab, "In or out");
  await tab.press("Try one yourself");
  const [number] = await numbersThatFit(tab);
  await tab.fill("The three digits", "1");
  await tab.fill("The three digits", [...number].reverse().join(" "));
  await tab.shows("Yes! The digits are");
  expect(await tab.page.locator(".lesson-list .done").count()).toBe(1);
}

describe.skipIf(!browserPath)("the Puzzles screen", () => {
  const open = withBrowser();

  test("it starts at easy, says what the clues mean, and checks an answer", async () => {
    const tab = await open();
    await tab.press("Puzzles", "New puzzle", "New puzzle");
    expect(await tab.page.getByLabel("Level or skill").inputValue()).toBe("easy");
    const [answer] = await numbersThatFit(tab);
    expect(await textsOf(tab, ".legend dt")).toHaveLength(3);
    await tab.fill("Your answer", (await tab.turns())[0].slice(0, 3));
    await tab.shows("does not fit the clue");
    await tab.fill("Your answer", answer);
    await tab.shows(`Yes! The answer is ${answer}.`);
  });

  test("notes survive a look at the steps and the lessons, but not a new puzzle", async () => {
    const tab = await open();
    await tab.press("Puzzles", "7: not marked", "Show a step", "Back to my answer");
    await tab.press("Learn how", "Learn how", "Solve a puzzle", "Solve a puzzle");
    expect(await marks(tab, "button.absent")).toEqual(["7 is out"]);
    await tab.press("Show a step");
    await tab.shows("Step 2 of");
    await tab.press("New puzzle", "No, keep it");
    await tab.shows("Step 2 of");
    await tab.press("New puzzle", "Yes, a new puzzle");
    await tab.shows("Show a step");
    expect(await marks(tab, "button.absent")).toEqual([]);
  });

  test("a puzzle and a worksheet survive a reload, Back and new house rules", async () => {
    const tab = await open();
    await tab.press("Puzzles", "7: not marked");
    const clues = await tab.turns();
    await tab.press("Show a step", "Worksheet", "Make a worksheet");
    await tab.shows("Answers:");
    const sheet = await textsOf(tab, ".problem .printed-clues");
    expect(sheet).toHaveLength(6);
    await tab.page.reload();
    await expect
      .poll(() => textsOf(tab, ".problem .printed-clues"), { timeout: 20_000 })
      .toEqual(sheet);
    await tab.page.goBack();
    await tab.page.goBack();
    await tab.shows("Step 1 of");
    await tab.press("Practice", "House rules", "Bulls and Cows 4 digits");
    await tab.press("Puzzles", "Back to my answer");
    expect(await tab.turns()).toEqual(clues);
    expect(await marks(tab, "button.absent")).toEqual(["7 is out"]);
    await tab.press("New puzzle", "Yes, a new puzzle");
    await tab.shows("4 different digits");
  });

  test("rules with too many secrets are forgotten once the classic rules are back", async () => {
    const tab = await open("#puzzles", withStored("rules", { digits: 9 }));
    await tab.shows("3,265,920 secrets");
    await tab.press("Settings", /^Classic/);
    await tab.press("Puzzles");
    expect(await numbersThatFit(tab)).toHaveLength(1);
    expect(await tab.page.locator("main").innerText()).not.toContain("secrets");
  });

  test("on a small phone, the answer to a pasted riddle is on the screen", async () => {
    const tab = await open("#puzzles/own", SMALL);
    const riddle = [
      "682: one digit is right and in the right place",
      "614: one digit is right but in the wrong place",
      "206: two digits are right but in the wrong place",
      "738: nothing is correct",
      "780: one digit is right but in the wrong place",
    ];
    await tab.page.getByLabel("The secret may start with 0").check();
    await tab.page.getByLabel("Type or paste your clues").fill(riddle.join("\n"));
    await tab.press("Solve it");
    await tab.shows(/\d steps/);
    await expectInViewport(tab.page.locator(".card .hint").getByText("The answer is 042."));
  });

  test("at 200% text on a phone, a lesson's message leaves Back and Next free", async () => {
    const tab = await open("#puzzles/path", SMALL);
    await tab.page.addStyleTag({ content: "html { font-size: 200% }" });
    await openLesson(tab, "What if?");
    await tab.shows(/\d steps/);
    const isUncovered = (button) => {
      const { left, right, top, bottom } = button.getBoundingClientRect();
      const isSeen = (y) => document.elementFromPoint((left + right) / 2, y) === button;
      return isSeen(top + 3) && isSeen(bottom - 3);
    };
    let longMessages = 0;
    while (await hasNextStep(tab)) {
      await tab.button("Next").click();
      longMessages += await tab.page.locator(".message-box.expanded").count();
      for (const name of ["Back", "Next"])
        expect(await tab.button(name).evaluate(isUncovered)).toBe(true);
    }
    expect(longMessages).toBeGreaterThan(0);
  });

  test("a damaged puzzle gives way to a new one", async () => {
    const value = { rules: {}, kind: "easy", solving: { seed: "a", notes: [null], step: 0 } };
    const { beforeLoad } = withStored("puzzle", value);
    expect(await numbersThatFit(await open("#puzzles", { beforeLoad }))).toHaveLength(1);
  });

  test("the right answer takes away a check of wrong notes", async () => {
    const tab = await open("#puzzles");
    const [answer] = await numbersThatFit(tab);
    await tab.press(`${answer[0]}: not marked`, "Check my notes");
    await tab.page.locator(".flagged").waitFor();
    await tab.fill("Your answer", answer);
    await tab.shows("Yes!");
    expect(await tab.page.locator(".flagged, .message:not(.success)").count()).toBe(0);
  });

  test("a wrong answer names its clue, and costs the tick", async () => {
    const tab = await open("#puzzles/path");
    await tab.press("Try one yourself");
    const [number] = await numbersThatFit(tab);
    const wrongDigit = [..."1234"].find((digit) => !number.includes(digit));
    await tab.fill("The three digits", wrongDigit + number.slice(1));
    await tab.shows(/Not yet\. The clue "\d{3}: /);
    await tab.fill("The three digits", number);
    await tab.shows("To earn the tick");
    expect(await tab.page.locator(".lesson-list .done").count()).toBe(0);
  });

  test("an answer that the steps showed earns no tick, even after a reload", async () => {
    const tab = await open("#puzzles/path");
    await tab.press("Try one yourself");
    const [number] = await numbersThatFit(tab);
    await tab.press("Show a step");
    while (await hasNextStep(tab)) await tab.press("Next");
    await tab.press("Back", "Back to my answer");
    await tab.page.reload();
    await tab.fill("The three digits", number);
    await tab.shows("To earn the tick");
    expect(await stored(tab)).toBe(null);
  });

  test("a step highlights its clues, and a what-if's pencil marks go after the contradiction", async () => {
    const tab = await open();
    await tab.press("Puzzles", "Learn how");
    await openLesson(tab, "What if?");
    await tab.press("Next");
    await tab.shows("Step 1 of");
    const highlighted = await tab.page.locator(".board .highlighted").allTextContents();
    expect(highlighted.map((text) => text.slice(0, 3))).toEqual(["827"]);
    expect(await marks(tab, ".square.highlighted")).toEqual(["2 is in", "7 is in", "8 is in"]);
    const settled = await marks(tab, ".square");
    while (!(await textsOf(tab, ".step-text"))[0].includes("Clash!")) await tab.press("Next");
    expect(await marks(tab, ".square.hypothetical")).not.toEqual([]);
    await tab.press("Next");
    await tab.shows("Now we know");
    expect(await marks(tab, ".square.hypothetical")).toEqual([]);
    while (!(await textsOf(tab, ".step-controls"))[0].includes("Step 1 of"))
      await tab.press("Back");
    expect(await marks(tab, ".square")).toEqual(settled);
  });

  test.each([
    [4, "a"],
    [6, "dd"],
    [7, "et"],
  ])(
    "on a phone, %i clues, the grid and the line are visible at every step",
    async (count, seed) => {
      const solving = { seed, notes: [], step: 0, isStepping: false, isSolved: false };
      const value = { rules: classic, kind: "hard", solving };
      const { beforeLoad } = withStored("puzzle", value);
      const tab = await open("#puzzles", { ...PHONE, beforeLoad });
      const [answer] = await numbersThatFit(tab);
      expect(await tab.turns()).toHaveLength(count);
      await tab.press("Show a step");
      const boxOf = (part) => tab.page.locator(`.game-layout > ${part}`).boundingBox();
      while (await hasNextStep(tab)) {
        const [board, grid, turner] = await Promise.all(
          [".board", ".notepad", ".step-controls"].map(boxOf),
        );
        expect(board.y).toBeGreaterThanOrEqual(0);
        expect(grid.y + grid.height).toBeLessThanOrEqual(turner.y);
        expect(turner.y + turner.height).toBeLessThanOrEqual(PHONE.viewport.height + 0.5);
        await tab.page.keyboard.press("Enter");
      }
      await tab.announces(`So the answer is ${answer}.`);
      expect((await marks(tab, ".square.at")).map((name) => name.match(/\d/)[0])).toEqual([
        ...answer,
      ]);
    },
  );

  test("on a small phone, the names of the four tabs take one line", async () => {
    const tab = await open("#puzzles", SMALL);
    const linesOf = (button) => {
      const text = document.createRange();
      text.selectNodeContents(button);
      return text.getClientRects().length;
    };
    await tab.shows("Show a step");
    const buttons = await tab.page.locator(".tabs button").all();
    expect(await Promise.all(buttons.map((one) => one.evaluate(linesOf)))).toEqual([1, 1, 1, 1]);
  });

  test.each([360, 1366])("at %i px nothing moves on a mark, a step or an answer", async (width) => {
    const tab = await open("#puzzle=a&level=easy&count=1&number=1", {
      viewport: { width, height: 640 },
    });
    const [answer] = await numbersThatFit(tab);
    const moves = await watchLayoutShifts(tab);
    await tab.press(`${answer[0]}: not marked`, "Check my notes");
    await tab.page.locator(".flagged").waitFor();
    await tab.press("Show a step", "Next", "Next", "Back to my answer");
    await tab.fill("Your answer", (await tab.turns())[0].slice(0, 3));
    await expectInViewport(tab.page.locator(".message-content").getByText("does not fit the clue"));
    await tab.fill("Your answer", answer);
    await expectInViewport(tab.page.locator(".message-content").getByText("Yes!"));
    expect(await moves()).toEqual([]);
  });

  test("on a small phone, the success message and Next lesson are visible", async () => {
    const tab = await open("", SMALL);
    await finishFirstLesson(tab);
    await expectInViewport(tab.page.locator(".message.success"));
    await expectInViewport(tab.button("Next lesson"));
    await tab.press("Next lesson");
    expect(await textsOf(tab, ".lesson-list :focus")).toEqual(["2. Find the place"]);
  });

  test("a lesson's example shows all its clues, and nothing moves", async () => {
    const tab = await open("#puzzles/path", SMALL);
    await tab.shows(/\d steps/);
    const moves = await watchLayoutShifts(tab);
    for (const part of await tab.page.locator(".board li, .message-content, .squares").all())
      await expectInViewport(part);
    while (await hasNextStep(tab)) await tab.press("Next");
    expect(await moves()).toEqual([]);
  });

  test("the level menu keeps the focus when its puzzle is replaced", async () => {
    const tab = await open("#puzzles");
    await numbersThatFit(tab);
    await tab.page.getByLabel("Level or skill").focus();
    for (const level of ["medium", "hard"]) {
      await tab.page.keyboard.press("ArrowDown");
      await tab.announces(`Your ${level} puzzle is ready.`);
      await tab.shows("Show a step");
    }
  });

  test("the lessons keep the classic rules, and open where the player left them", async () => {
    const tab = await open("", withStored("rules", { digits: 4 }));
    await finishFirstLesson(tab);
    expect(JSON.parse(await stored(tab))).toEqual({ version: 1, value: ["right-digits"] });
    await tab.press("Next lesson");
    await tab.page.reload();
    await tab.shows("Try one yourself");
    expect(await tab.page.locator(".lesson-list [aria-current]").textContent()).toBe(
      "2. Find the place",
    );
  });

  test.each([
    ["damaged", withStoredText("path", "{oops").beforeLoad],
    ["off", `Object.defineProperty(window, "localStorage", { get() { throw new Error("off"); } })`],
  ])("the lessons work where storage is %s", async (_, beforeLoad) => {
    const tab = await open("", { beforeLoad });
    await finishFirstLesson(tab);
    await tab.press("Next lesson");
    expect(await textsOf(tab, ".toolbar h2")).toEqual(["Find the place"]);
  });

  test("each answer of a worksheet repeats its clues", async () => {
    const tab = await open();
    await tab.press("Puzzles", "Worksheet");
    await tab.page.getByLabel("Level or skill").selectOption("what-if");
    await tab.fill("How many puzzles", "2");
    await tab.shows(/what-if puzzles.*"In" means in the secret/s);
    const clues = await textsOf(tab, ".problem .printed-clues");
    expect([clues.length, await textsOf(tab, ".answers .printed-clues")]).toEqual([2, clues]);
    expect((await textsOf(tab, ".answers .reasons ul")).length).toBeGreaterThanOrEqual(2);
  });

  test.each(["light", "dark"])("axe finds nothing in the %s scheme", async (colorScheme) => {
    const tab = await open("", { ...PHONE, colorScheme });
    await tab.press("Puzzles", "Show a step");
    await tab.expectAccessible();
    await tab.press("Worksheet");
    await tab.fill("How many puzzles", "2");
    await tab.shows("Answers:");
    await tab.expectAccessible();
    await finishFirstLesson(tab);
    await tab.expectAccessible();
    await tab.press("See the example");
    await openLesson(tab, "What if?");
    await tab.press("Next", "Next", "Next");
    await tab.expectAccessible();
  });
});

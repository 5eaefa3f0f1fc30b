import { describe, expect, test } from "vitest";
import { browserPath } from "../../../scripts/browser.mjs";
import { CHRISTMAS, withBrowser } from "../../support/page.js";
import { sandbox } from "../../support/program.js";

describe.skipIf(!browserPath)("playing on the page", () => {
  const open = withBrowser();

  test("it opens ready to type, and announces each result once", async () => {
    const tab = await open(CHRISTMAS);
    await tab.guess("25");
    await tab.announces("25 has only 2 digits. Enter a number from 100 to 999.");
    await tab.page.keyboard.type("279");
    await tab.page.keyboard.press("Backspace");
    await tab.guess("1");
    await tab.announces("271: Pico Pico Fermi");
    expect((await tab.page.locator("#announcer").boundingBox()).width).toBe(1);
    expect(await tab.page.locator("[aria-live], [role=status], [role=alert], output").count()).toBe(
      1,
    );
    await tab.press("1", "7", "3", "Backspace", "2");
    await tab.guess("");
    await tab.announces(
      "172: Fermi Fermi Fermi",
      "You got it in 2 guesses!",
      expect.stringMatching(/^Perfect play needed/),
    );
    expect(await tab.turns()).toEqual(["271: Pico Pico Fermi", "172: Fermi Fermi Fermi"]);
    for (const key of ["Tab", "Tab", "Tab", "Tab", "Enter"]) await tab.page.keyboard.press(key);
    await tab.giveUp();
    await tab.shows("The number was 897.");
  });

  test("each hint says more than the last, and typing still goes to the guess", async () => {
    const tab = await open(CHRISTMAS);
    await tab.guess("389");
    await tab.press("Hint");
    await tab.announces("180 numbers still fit.");
    await tab.press("Another hint");
    await tab.announces("389 was a Bagel, so 3, 8 and 9 are out.");
    await tab.press("Another hint");
    await tab.shows(/The best guess is \d{3}/);
    await tab.press("Repeat hints");
    await tab.announces("180 numbers still fit.");
    await tab.press("4", "5", "6", "9: not marked");
    await tab.guess("");
    await tab.announces("456: Bagel");
  });

  test("the focus stays on the hint button after the last hint", async () => {
    const tab = await open(CHRISTMAS);
    await tab.guess("389");
    await tab.button("Hint").focus();
    for (const hint of ["180 numbers", "are out", "The best guess", "180 numbers"]) {
      await tab.pause();
      await tab.page.keyboard.press("Enter");
      await tab.shows(hint);
    }
    expect(await tab.page.locator(":focus").innerText()).toBe("Repeat hints");
  });

  test("the rules show on a first visit, and later are one tap away", async () => {
    const tab = await open("", { isFirstVisit: true });
    await tab.shows(/I am thinking of.*Example: the number is 360/s);
    await tab.press("Play today's game");
    await tab.page.reload();
    await tab.button("Hint").waitFor();
    expect(await tab.page.locator("main").innerText()).not.toContain("Example");
    await tab.press("What the clues mean");
    await tab.page.getByText("Example: the number is 360").click();
    expect(await tab.page.getByRole("dialog").count()).toBe(1);
    await tab.page.mouse.click(5, 5);
    await tab.page.getByRole("dialog").waitFor({ state: "detached" });
  });

  test("the first visit's rules do not hide a refusal", async () => {
    const tab = await open(CHRISTMAS, { isFirstVisit: true });
    await tab.guess("12");
    await tab.shows("12 has only 2 digits");
  });

  test("a first guess puts the first visit's rules away too", async () => {
    const tab = await open(CHRISTMAS, { isFirstVisit: true });
    await tab.shows("Example");
    await tab.guess("389");
    await tab.press("Practice");
    await tab.shows("Practice");
    expect(await tab.text()).not.toContain("Example");
  });

  test("the coach shows that it is busy, can be cancelled, and works again", async () => {
    // The first hint is never sent, so it lasts until it is cancelled.
    const beforeLoad = () => {
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (job) {
        if (job.name === "nextHint" && !window.hasHeldBack) window.hasHeldBack = true;
        else postMessage.call(this, job);
      };
    };
    const tab = await open(CHRISTMAS, { beforeLoad });
    await tab.press("Hint");
    await tab.shows("Thinking");
    await tab.page.waitForFunction(() => window.hasHeldBack);
    await tab.press("Cancel");
    await tab.shows("Stopped.");
    await tab.press("Hint");
    await tab.shows("648 numbers");
  });

  test("house rules are checked, and then apply", async () => {
    const tab = await open("#practice");
    const chosen = () => tab.page.locator("[aria-pressed=true]").allInnerTexts();
    await tab.press("House rules");
    expect(await chosen()).toEqual([expect.stringMatching(/^Classic/)]);
    await tab.press(/^Mastermind/, "House rules");
    expect(await chosen()).toEqual([expect.stringMatching(/^Mastermind/)]);
    await tab.page.getByText("More", { exact: true }).click();
    await tab.page.getByLabel("A guess may not repeat").check();
    await tab.press("Start with these rules");
    await tab.shows("never be won");
    await tab.page.getByLabel("A guess may not repeat").uncheck();
    await tab.fill("Guess limit", "1");
    await tab.setSecret("1122");
    await tab.guess("1211");
    await tab.announces("1211: Pico Pico Fermi", "You are out of guesses. The number was 1122.");
    const box = sandbox();
    box.pfb("--rules mastermind --max-guesses 1 --secret 1122", "\n1211\n");
    expect(await tab.save()).toBe(box.read("games.txt"));
  });

  test("a weak turn can be tried again before the best guess is shown", async () => {
    const tab = await open(CHRISTMAS);
    await tab.guess("111", "172");
    await tab.press("See your review");
    await tab.shows(/Skill:.*At the start\s+648\s+After 111\s+\d+/s);
    expect(await tab.page.locator("main").innerText()).not.toContain("The best guess was");
    await tab.press("Try again");
    await tab.guess("456");
    await tab.shows("456: Best!");
    await tab.page.keyboard.press("Escape");
    await tab.press("Show the best guess");
    await tab.shows(/The best guess was \d{3}\./);
  });

  test("each retry in a review has its own board and its own verdict", async () => {
    const tab = await open(CHRISTMAS);
    await tab.guess("111", "999", "172");
    await tab.press("See your review");
    for (const [turn, guess] of ["456", "234"].entries()) {
      await tab.pause();
      await tab.page.getByRole("button", { name: "Try again" }).nth(turn).click();
      const retry = tab.page.getByRole("dialog", { name: `Try guess ${turn + 1} again` });
      await retry.getByText("Can you find a better guess?").waitFor();
      expect(await retry.getByRole("listitem").count()).toBe(turn);
      await tab.guess(guess);
      await retry.locator(".card").getByText(`${guess}: `).waitFor();
      await tab.page.keyboard.press("Escape");
    }
    expect(await tab.turns()).toHaveLength(3);
  });

  test("a copied result gives nothing away, and is in plain words", async () => {
    const tab = await open(`${CHRISTMAS}&rules=--max-guesses%202`, {
      permissions: ["clipboard-read", "clipboard-write"],
    });
    await tab.guess("389", "271");
    await tab.press("Share");
    await tab.announces("Copied. Paste it where you like.");
    expect(await tab.page.evaluate(() => navigator.clipboard.readText())).toBe(
      "Pico Fermi Bagel (Classic, 2 guesses)\nGame 1 of 25 December 2026\nNot found after 2 guesses\n🥯\n🔺🔺🟩",
    );
    expect(await tab.page.locator("main").innerText()).not.toMatch(/seed|--/i);
  });

  test("giving up asks first, and Enter or Escape keeps the game", async () => {
    const tab = await open(CHRISTMAS);
    for (const key of ["Enter", "Escape"]) {
      await tab.press("Give up");
      await tab.shows("Give up and see the number?");
      await tab.pause();
      await tab.page.keyboard.press(key);
      await tab.button("Yes, give up").waitFor({ state: "detached" });
    }
    await tab.guess("172");
    await tab.shows("You got it in 1 guess!");
  });

  test("a guess made twice asks first, but a digit used twice does not", async () => {
    const tab = await open(CHRISTMAS);
    await tab.guess("339", "339");
    await tab.shows("You already tried 339 in guess 1.");
    expect(await tab.turns()).toEqual(["339: Bagel"]);
    await tab.press("Guess it again");
    expect(await tab.turns()).toEqual(["339: Bagel", "339: Bagel"]);
  });

  test("a guess that is too long, or is not all digits, is refused with a reason", async () => {
    const tab = await open(CHRISTMAS);
    for (const [guess, reason] of [
      ["1234", /1234 has 4 digits/],
      ["7.89", /7\.89.* Enter a number from 100 to 999/],
    ]) {
      await tab.guess(guess);
      await tab.shows(reason);
    }
    expect(await tab.turns()).toEqual([]);
  });

  test("typing goes on at the end, after a change of focus and after any arrow key", async () => {
    const tab = await open(CHRISTMAS);
    const keys = async (list) => {
      for (const key of list.split(" ")) await tab.page.keyboard.press(key);
    };
    await keys("4 5 Shift+Tab Tab 1 Enter");
    await keys("3 ArrowLeft 8 Home 0 ArrowUp Backspace Shift+ArrowLeft 9 Enter");
    await expect.poll(tab.turns).toEqual(["451: Pico", "389: Bagel"]);
    await tab.press("Settings", "Hide a number for a friend");
    await keys("1 ArrowLeft 5 2 ArrowLeft Backspace Home 7");
    expect(await tab.page.locator("dialog .next .tiles").textContent()).toBe("●●●");
    await keys("Enter");
    await tab.giveUp();
    await tab.shows("The number was 157.");
  });

  test("what is half typed is kept for its own game", async () => {
    const tab = await open(CHRISTMAS);
    const typed = () => tab.page.locator(".board .next .tiles").textContent();
    await tab.page.keyboard.type("38");
    await tab.press("9");
    expect(await typed()).toBe("389");
    await tab.press("Backspace", "Your games");
    await tab.page.goBack();
    await tab.page.reload();
    expect(await typed()).toBe("38");
    await tab.press("Practice");
    expect(await typed()).toBe("");
  });

  test("the focus is not lost with a button that goes away", async () => {
    const tab = await open("#oops");
    await tab.button("OK").press("Enter");
    await expect.poll(() => tab.page.evaluate(() => document.activeElement.tagName)).toBe("INPUT");
  });
});

import { describe, expect, test } from "vitest";
import { browserPath } from "../../../scripts/browser.mjs";
import { withBrowser } from "../../support/page.js";
import { sandbox } from "../../support/program.js";

const total = (turns, part) => turns.reduce((sum, turn) => sum + turn[part], 0);

/** For beforeLoad. No job reaches the solver until the test calls release(). */
function holdSolver() {
  const { postMessage } = Worker.prototype;
  const held = [];
  Worker.prototype.postMessage = function (job) {
    held.push(() => postMessage.call(this, job));
  };
  window.release = () => {
    Worker.prototype.postMessage = postMessage;
    for (const send of held) send();
  };
}

describe.skipIf(!browserPath)("the ending", () => {
  const openPage = withBrowser();
  const open = (options) => openPage("#daily", { time: "2026-12-25T14:30", ...options });
  const comparison = (tab) => tab.page.locator(".ending .comparison p").allInnerTexts();

  test.each([
    ["172", "Perfect guesses, and a lot of luck.", (cost, luck) => cost === 0 && luck >= 1],
    [
      "389 398 839 893 172",
      "Room for sharper guesses, and a lot of luck.",
      (cost, luck) => cost >= 1 && luck >= 1,
    ],
  ])("after %s it agrees with pfb review, and says: %s", async (guesses, verdict, isBorneOut) => {
    const tab = await open();
    await tab.guess(...guesses.split(" "));
    await expect.poll(() => comparison(tab), { timeout: 30_000 }).toHaveLength(2);
    const shown = await comparison(tab);
    const box = sandbox();
    box.write("games.txt", await tab.save());
    const [{ perfectGuesses, turns }] = box.json("review games.txt").games;
    expect(shown).toEqual([
      `Perfect play needed ${perfectGuesses} guesses for this number.`,
      verdict,
    ]);
    expect(isBorneOut(total(turns, "cost"), total(turns, "luck"))).toBe(true);
  });

  test("the result, the streak and Share do not wait for the solver", async () => {
    const tab = await open({
      beforeLoad: holdSolver,
      permissions: ["clipboard-read", "clipboard-write"],
    });
    async function share() {
      await tab.press(/^(Share|Copied)/);
      return tab.page.evaluate(() => navigator.clipboard.readText());
    }
    const result = "Pico Fermi Bagel\nDaily number for 25 December 2026\nGot it in 2 guesses";
    await tab.guess("389", "172");
    await tab.shows(/You got it in 2 guesses!\s+1-day streak · next game in 9 h (30|29) min/);
    expect(await share()).toBe(`${result}\n🥯\n🟩🟩🟩`);

    await tab.page.evaluate("release()");
    await tab.shows("Perfect play needed 5 guesses");
    expect(await share()).toBe(`${result}\nPerfect play needed 5\n🥯\n🟩🟩🟩`);
    await tab.expectAccessible();
  });
});

import { describe, expect, test } from "vitest";
import { browserPath, PAGE_URL } from "../../../../scripts/browser.mjs";
import { CHALLENGE, CHRISTMAS, withBrowser } from "../../../support/page.js";
import { results, statistics } from "./support.js";

const THREE = ["120: Pico", "879: Bagel", "615: Pico Pico"];

describe.skipIf(!browserPath)("only the player ends a game", () => {
  const open = withBrowser();
  async function threeGuesses(tab) {
    await tab.setSecret("451");
    await tab.guess("120", "879", "615");
    return tab;
  }

  test.each([
    ["new rules", (tab) => tab.press("House rules", /^Mastermind/)],
    ["a hidden number", (tab) => tab.setSecret("308")],
    ["a link", (tab) => tab.follow(CHALLENGE)],
  ])("after %s the game is still open, is no loss, and can be resumed", async (_name, leave) => {
    const tab = await threeGuesses(await open());
    await leave(tab);
    await expect.poll(tab.turns).toEqual([]);
    expect(await results(tab)).toContain("Not finished after 3 guesses");
    await tab.shows("Finish a game");
    await tab.pause();
    await tab.page.locator("li", { hasText: "3 guesses" }).getByText("Resume").click();
    await expect.poll(tab.turns).toEqual(THREE);
    await tab.guess("451");
    expect(await statistics(tab)).toMatchObject({ "Games played": "1", "Games won": "1" });
  });

  test("Play again in one tab leaves the other tab's game to be resumed", async () => {
    const a = await open();
    await a.setSecret("308");
    await a.guess("308");
    const b = await threeGuesses(await a.another());
    await a.press("Play again");
    await Promise.all([a.page.close(), b.page.close()]);
    const later = await a.another();
    expect(await results(later)).toEqual(["Not finished after 3 guesses", "Won in 1 guess"]);
    await later.press("Resume");
    await expect.poll(later.turns).toEqual(THREE);
  });

  test("two tabs on one game follow each other, share notes and count one win", async () => {
    const a = await open(CHALLENGE);
    const b = await a.another(CHALLENGE);
    await a.guess("120");
    await expect.poll(b.turns).toEqual(["120: Pico"]);
    await a.press("7: not marked");
    await b.button("7 is out").waitFor();
    await b.press("8: not marked");
    await a.button("8 is out").waitFor();
    await a.button("7 is out").waitFor();
    await b.guess("451");
    await a.shows("You got it in 2");
    await a.guess("451");
    expect(await results(a)).toEqual(["Won in 2 guesses"]);
  });

  test("Practice opens the game that this tab left, and not another tab's later one", async () => {
    const tab = await threeGuesses(await open());
    await tab.press("Daily");
    const other = await tab.another();
    await other.setSecret("308");
    await other.guess("123");
    await tab.page.reload();
    await tab.press("Practice");
    await expect.poll(tab.turns).toEqual(THREE);
  });

  test("a game whose clue words look like other clues survives a reload", async () => {
    const tab = await open("#seed=x4&rules=--digits%202%20--by-place%20--words%20X,O,No");
    await tab.guess("12", "34", "56", "78");
    await expect.poll(tab.turns).toHaveLength(4);
    const before = await tab.turns();
    await tab.page.reload();
    expect(await tab.turns()).toEqual(before);
    expect(await tab.text()).not.toContain("set aside");
  });

  test("a second tab leaves a hidden number alone", async () => {
    const first = await open();
    await first.setSecret("451");
    await (await first.another()).setSecret("308");
    await first.page.reload();
    await first.giveUp();
    await first.shows("451");
  });

  test.each(["#daily", "#practice", CHRISTMAS, CHALLENGE])(
    "at '%s' the guesses, notes and hints survive a reload, another screen and Back",
    async (link) => {
      const tab = await open(link);
      await tab.guess("100");
      await tab.press("7: not marked", "Hint");
      const hint = tab.page.locator(".hint").first();
      const before = [await hint.innerText(), await tab.turns()];
      expect(before[1]).toHaveLength(1);
      for (const leaveAndReturn of [
        () => tab.page.reload(),
        () => tab.press("Your games", "Resume"),
        () => tab.press("Classroom").then(() => tab.page.goBack()),
      ]) {
        await leaveAndReturn();
        await tab.button("7 is out").waitFor();
        expect([await hint.innerText(), await tab.turns()]).toEqual(before);
      }
    },
  );

  test("a change of rules keeps the hints with their game", async () => {
    const tab = await threeGuesses(await open());
    await tab.press("Hint");
    const hint = tab.page.locator(".hint").first();
    const before = await hint.innerText();
    await tab.press("House rules", /^Mastermind/, "Go back to it");
    expect(await hint.innerText()).toBe(before);
  });

  test("a half-typed guess survives a look at another screen", async () => {
    const tab = await open(CHALLENGE);
    await tab.page.keyboard.type("12");
    await tab.press("Your games");
    await tab.page.goBack();
    await tab.button("Hint").waitFor();
    await tab.guess("0");
    await expect.poll(tab.turns).toEqual(["120: Pico"]);
  });

  test("screens have addresses, for a reload, Back and Forward", async () => {
    const tab = await open("#practice");
    const shown = () => tab.page.locator("nav [aria-current]").innerText();
    await tab.press("Classroom", "Your games");
    await tab.page.reload();
    expect([await shown(), tab.page.url()]).toEqual(["Your games", `${PAGE_URL}#games`]);
    await tab.page.goBack();
    await expect.poll(shown).toBe("Classroom");
    await tab.page.goBack();
    await expect.poll(shown).toBe("Practice");
    expect(tab.page.url()).toBe(`${PAGE_URL}#practice`);
    await tab.page.goForward();
    await expect.poll(shown).toBe("Classroom");
  });
});

import { describe, expect, test } from "vitest";
import { browserPath } from "../../../../scripts/browser.mjs";
import { CHALLENGE, CHRISTMAS, withBrowser } from "../../../support/page.js";
import { EXAMPLE } from "../../../support/program.js";
import { results, statistics } from "./support.js";

describe.skipIf(!browserPath)("saving and loading", () => {
  const open = withBrowser();

  test("Save gives the terminal's record, and Load adds each game once", async () => {
    const tab = await open(CHALLENGE);
    await tab.guess("120", "879", "615", "541", "451");
    expect(await tab.save("my games.txt")).toBe(EXAMPLE);

    const file = `${EXAMPLE}\n${EXAMPLE}\n308\n123: Pico\n`;
    await tab.load(file);
    await tab.shows("Added 2 games");
    await tab.load(file);
    await tab.shows(/Games played\s+3\s+Games won\s+2.*5 guesses\s+2.*Added 0 games/s);
    await tab.page.reload();
    expect(await tab.save()).toBe(file);
  });

  test("Save leaves out an open game and says so, and its file gives the same statistics", async () => {
    const tab = await open(CHRISTMAS);
    await tab.guess("389");
    await tab.giveUp();
    await tab.press("Play again");
    await tab.guess("897");
    await tab.press("Play again");
    await tab.guess("100");
    const file = await tab.save();
    await tab.shows(/Downloading 2 games.*leaves out 1 unfinished game/s);
    const here = await statistics(tab);
    expect(here).toMatchObject({ "Games played": "2", "Current run of wins": "1" });

    const elsewhere = await open();
    await elsewhere.load(file);
    expect(await statistics(elsewhere)).toEqual(here);
  });

  async function remove(tab, name) {
    await tab.pause();
    await tab.page.locator(".loaded-file", { hasText: name }).getByText("Remove").click();
    await tab.press("Yes, remove");
  }

  test("the figures leave the rules of a file that is removed", async () => {
    const tab = await open();
    await tab.load("# rules: --digits 4\n1234\n1234: FFFF\n", "four.txt");
    await tab.load(EXAMPLE.repeat(2), "three.txt");
    await tab.page.getByLabel("Show my scores for").selectOption("4 digits");
    await tab.shows(/Games played\s+1\s/);
    await remove(tab, "four.txt");
    await tab.shows(/Rules: Classic.*Games played\s+2\s/s);
  });

  test.each([
    ["the same game", EXAMPLE, ["Won in 5 guesses"]],
    ["one more", `${EXAMPLE}308\n123: Pico\n`, ["Gave up after 1 guess", "Won in 5 guesses"]],
  ])("Remove leaves a game that a second file holds, with %s", async (_name, second, left) => {
    const tab = await open();
    await tab.load(EXAMPLE, "ann.txt");
    await tab.load(second, "ben.txt");
    await tab.shows("You already had 1 game");
    await remove(tab, "ann.txt");
    await tab.page.reload();
    expect(await results(tab)).toEqual(left);
    await remove(tab, "ben.txt");
    expect(await results(tab)).toEqual([]);
  });

  test("a file can be removed after a question, and one past the limit is refused", async () => {
    const tab = await open();
    await tab.load(EXAMPLE, "ann.txt");
    await tab.press("Remove", "No, keep");
    expect(await results(tab)).toEqual(["Won in 5 guesses"]);
    await tab.press("Remove", "Yes, remove");
    await tab.load(EXAMPLE.padEnd(4_000_001, "\n"));
    await tab.shows("The limit is 4 MB.");
    await tab.page.reload();
    expect(await results(tab)).toEqual([]);
  });
});

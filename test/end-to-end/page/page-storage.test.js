import { describe, expect, test } from "vitest";
import { browserPath, PAGE_URL } from "../../../scripts/browser.mjs";
import { withBrowser } from "../../support/page.js";
import { EXAMPLE } from "../../support/program.js";

const SEED = "#seed=2026-12-25";

describe.skipIf(!browserPath)("the page loses nothing", () => {
  const open = withBrowser();

  test("Save gives the terminal's record, and Load adds each game once", async () => {
    const tab = await open();
    await tab.setSecret("451");
    await tab.guess("120", "879", "615", "541", "451");
    await tab.press("Play again");
    expect(await tab.save("my games.txt")).toBe(EXAMPLE);

    const file = `${EXAMPLE}\n${EXAMPLE}\n308\n123: Pico\n`;
    await tab.load(file);
    await tab.shows("Added 2 games");
    await tab.load(file);
    await tab.shows(/Games played\s+3\s+Games won\s+2.*5 guesses\s+2.*Added 0 games/s);
    await tab.page.reload();
    expect(await tab.save()).toBe(file);
  });

  test.each(["", SEED, "#challenge=uppcybqccz"])(
    "a reload of '%s' resumes the game and its notes",
    async (link) => {
      const tab = await open(link);
      if (link === SEED) await tab.press("Give up", "Play again");
      await tab.guess("100");
      await tab.press("7: not marked");
      const turns = await tab.turns();
      await tab.page.reload();
      await tab.button("7 is out").waitFor();
      expect([await tab.turns(), turns.length]).toEqual([turns, 1]);
    },
  );

  test("two tabs that play on in one game keep both versions, and each reloads its own", async () => {
    const first = await open(SEED);
    await first.guess("389");
    const second = await first.another(SEED);
    await second.guess("456");
    await first.guess("172");
    await second.page.reload();
    expect(await second.turns()).toEqual(["389: Bagel", "456: Bagel"]);
    expect(await second.save()).toBe(
      "172\n389: Bagel\n456: Bagel\n\n172\n389: Bagel\n172: Fermi Fermi Fermi\n",
    );
  });

  test("opening a link keeps the game that was on the table", async () => {
    const tab = await open();
    await tab.setSecret("451");
    await tab.guess("120");
    await tab.page.goto(PAGE_URL + SEED);
    await tab.shows("2026-12-25");
    await tab.press("Back to my own game");
    expect(await tab.turns()).toEqual(["120: Pico"]);
  });

  test("a second tab that only takes notes, or makes the same guess, doubles nothing", async () => {
    const first = await open(SEED);
    await first.guess("389");
    const second = await first.another(SEED);
    await second.press("5: not marked");
    await first.guess("172");
    await second.press("6: not marked");
    await second.guess("172");
    expect(await second.save()).toBe("172\n389: Bagel\n172: Fermi Fermi Fermi\n");
  });

  test("a second tab leaves a hidden number alone", async () => {
    const first = await open();
    await first.setSecret("451");
    await (await first.another()).setSecret("308");
    await first.page.reload();
    await first.press("Give up");
    await first.shows("The number was 451.");
  });

  test("a later save of a game takes the place of an earlier one", async () => {
    const tab = await open();
    await tab.load("451\n120: Pico\n");
    await tab.shows("Added 1 game");
    await tab.load(EXAMPLE, "later.txt");
    await tab.shows("later.txt");
    expect(await tab.save()).toBe(EXAMPLE);
  });

  test("a paused game is no loss, and comes back after a challenge", async () => {
    const tab = await open();
    await tab.guess("100");
    await tab.page.goto(`${PAGE_URL}#challenge=uppcybqccz`);
    await tab.shows("a challenge");
    await tab.guess("451");
    await tab.press("Your games");
    await tab.shows(/Games played\s+1\s/);
    await tab.press("Play", "Play again");
    expect(await tab.turns()).toEqual([expect.stringMatching(/^100: /)]);
  });

  // This is what users have stored. Every later release must open it.
  test("format version 1 opens", async () => {
    const tab = await open("", {
      beforeLoad: () => {
        if (location.protocol !== "file:") return;
        localStorage["pico-fermi-bagel:01798185600000-a"] ??=
          '{"version":1,"record":"308\\n308: Fermi Fermi Fermi\\n"}';
        localStorage["pico-fermi-bagel:01798185600001-b"] ??=
          '{"version":1,"record":"451\\n120: Pico\\n","progress":{"link":"","round":0,"gaveUp":false,"notes":{"0":"out","5":"in","1":3}}}';
      },
    });
    await tab.button("1 is in the ones place").waitFor();
    expect(await tab.save()).toBe("308\n308: Fermi Fermi Fermi\n\n451\n120: Pico\n");
  });

  test.each([
    "{oops",
    "null",
    '{"version":99,"record":"451\\n"}',
    '{"version":1,"record":"451\\n","progress":{}}',
  ])("stored %s is set aside, not overwritten", async (junk) => {
    const tab = await open(SEED);
    const keys = await tab.page.evaluate(
      (text) => Object.keys(localStorage).filter((key) => Reflect.set(localStorage, key, text)),
      junk,
    );
    await tab.page.reload();
    await tab.shows("set aside");
    await tab.guess("172");
    await tab.shows("You got it");
    expect(await tab.page.evaluate((key) => localStorage[key], keys[0])).toBe(junk);
  });

  test.each([
    [
      "off",
      () =>
        Object.defineProperty(window, "localStorage", {
          get() {
            throw new Error("denied");
          },
        }),
    ],
    [
      "full",
      () =>
        Object.assign(Storage.prototype, {
          setItem() {
            throw new Error("full");
          },
        }),
    ],
  ])(
    "with storage %s the game goes on, says so, and can still be saved",
    async (_name, beforeLoad) => {
      const tab = await open(SEED, { beforeLoad });
      await tab.shows("not being kept");
      await tab.guess("172");
      expect(await tab.save()).toBe("172\n172: Fermi Fermi Fermi\n");
    },
  );

  test.each(["#what", "#seed=%E0%A4", "#challenge=abcdefghij", `${SEED}&rules=--digits%2099`])(
    "the bad link %s gets a message and a game",
    async (link) => {
      const tab = await open(link);
      await tab.shows("That link does not work");
      await tab.guess("100");
      expect(await tab.turns()).toHaveLength(1);
    },
  );

  test("text from a link or a file stays text", async () => {
    const markup = "<img src=x>";
    const tab = await open(`#seed=${encodeURIComponent(markup)}`);
    await tab.shows(markup);
    await tab.load(`451\n${markup}\n`, `${markup}.txt`);
    await tab.shows(`Line 2: Cannot read "${markup}"`);
    expect(await tab.page.locator("img").count()).toBe(0);
    await tab.load(new Uint8Array(100));
    await tab.shows("binary file");
  });
});

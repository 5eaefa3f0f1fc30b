import { describe, expect, test } from "vitest";
import { browserPath } from "../../../../scripts/browser.mjs";
import { CHALLENGE, CHRISTMAS, withBrowser } from "../../../support/page.js";
import { EXAMPLE } from "../../../support/program.js";
import { fillStorage, fullStorage, results } from "./support.js";

describe.skipIf(!browserPath)("old, damaged and missing storage", () => {
  const open = withBrowser();

  test.each([
    "{oops",
    "null",
    '{"version":99,"record":"451\\n"}',
    '{"version":1,"record":"451\\n","progress":{}}',
  ])("stored %s is set aside, not overwritten", async (junk) => {
    const tab = await open(CHALLENGE, { isHosted: true });
    const key = await tab.page.evaluate(() =>
      Object.keys(localStorage).find((name) => name.includes(":")),
    );
    // A page that is still open would notice the damage first.
    await tab.page.addInitScript(([name, text]) => localStorage.setItem(name, text), [key, junk]);
    await tab.page.reload();
    await tab.shows("set aside");
    await tab.guess("451");
    expect(await results(tab)).toEqual(["Won in 1 guess"]);
    expect(await tab.page.evaluate((name) => localStorage[name], key)).toBe(junk);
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
    ["full", fullStorage],
  ])(
    "with storage %s the game goes on, says so, and can still be saved",
    async (_name, beforeLoad) => {
      const tab = await open(CHRISTMAS, { beforeLoad });
      await tab.shows("not being saved");
      await tab.guess("172");
      expect(await tab.save()).toBe("172\n172: Fermi Fermi Fermi\n");
    },
  );

  test("a game of You lead that cannot be saved says so, though every played game is saved", async () => {
    const tab = await open();
    await tab.page.evaluate(fullStorage);
    await tab.press("You lead");
    await tab.shows(/My guess 1: \d/);
    await tab.press("Bagel");
    await tab.shows("not being saved");
  });

  test("one damaged character costs one game of 50, and the set-aside download loads back", async () => {
    const tab = await open("", { isHosted: true });
    await tab.load(`${EXAMPLE}\n`.repeat(50));
    await tab.shows("Added 50 games");
    await tab.page.addInitScript(() => {
      for (const [key, text] of Object.entries(localStorage))
        localStorage[key] = text.replace('"secret":"451"', '"secret":"4"1"');
    });
    await tab.page.reload();
    await tab.shows(/set aside.*Games played\s+49\s/s);
    const { bytes } = await tab.download(() => tab.press("Download the data that was set aside"));
    const elsewhere = await open();
    await elsewhere.load(bytes);
    await elsewhere.shows("Added 49 games");
  });

  test("with storage really full, a load says so, and leaving asks until a file is saved", async () => {
    const tab = await open();
    await tab.page.evaluate(fillStorage);
    await tab.load(EXAMPLE);
    await tab.shows(/Read 1 game.*will be gone when you close the page/s);
    expect(await tab.page.locator("main").innerText()).not.toContain("Added");
    await tab.load(EXAMPLE);
    await tab.shows(/already had 1 game.*will be gone/s);

    const asked = tab.page.waitForEvent("dialog");
    await tab.page.close({ runBeforeUnload: true });
    expect((await asked).type()).toBe("beforeunload");
    await (await asked).dismiss();
    expect(await tab.save()).toBe(EXAMPLE);
    const closed = tab.page.waitForEvent("close");
    tab.page.on("dialog", () => expect.unreachable("Nothing is left to lose."));
    await tab.page.close({ runBeforeUnload: true });
    await closed;
  });

  test("with storage full, a win outlives a preset that is chosen in a second tab", async () => {
    const winner = await open("#practice");
    const other = await winner.another("#practice");
    const [key, text] = await winner.page.evaluate(() =>
      Object.entries(localStorage).find(([name]) => name.includes(":")),
    );
    await winner.page.evaluate(fillStorage);
    await winner.guess(JSON.parse(text).secret);
    await winner.shows(/not being saved.*You got it in 1 guess/s);
    await winner.page.evaluate(
      (name) =>
        addEventListener("storage", (event) => {
          if (event.key === name) window.hasHeard = true;
        }),
      key,
    );
    await other.press("House rules", /^Mastermind/);
    await winner.page.waitForFunction(() => window.hasHeard);
    expect(await results(winner)).toEqual(["Won in 1 guess"]);

    await other.page.evaluate(() => localStorage.removeItem(`filler ${2 ** 22}`));
    await other.press("Your games");
    await other.shows("Won in 1 guess");
  });

  test.each(["#what", "#seed=%E0%A4", "#challenge=abcdefghij", `${CHRISTMAS}&rules=--digits%2099`])(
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
    expect(await tab.page.locator("img").count()).toBe(0);
    await tab.load(`451\n123: a ${markup}\n`, `${markup}.txt`);
    await tab.shows(`Line 2: Cannot read the clue "a ${markup}"`);
    expect(await tab.page.locator("img").count()).toBe(0);
    await tab.load(new Uint8Array(100));
    await tab.shows("binary file");
  });
});

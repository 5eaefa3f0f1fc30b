import { describe, expect, test } from "vitest";
import { browserPath } from "../../../../scripts/browser.mjs";
import { CHALLENGE, withBrowser } from "../../../support/page.js";
import { EXAMPLE } from "../../../support/program.js";
import { listed, results, secretOf, statistics, streakOf } from "./support.js";

async function backUp(tab) {
  await tab.press("Your games");
  return tab.download(() => tab.press("Back up"));
}

function restore(tab, contents) {
  const file = { name: "backup.json", mimeType: "application/json", buffer: Buffer.from(contents) };
  return tab.page.getByLabel("Restore").setInputFiles(file);
}

const storageOf = (tab) => tab.page.evaluate(() => ({ ...localStorage }));

describe.skipIf(!browserPath)("Back up and Restore", () => {
  const open = withBrowser();

  test("an empty browser gets the same games, figures and streak, and only once", async () => {
    const old = await open("", { time: "2026-12-25T12:00" });
    for (const day of [25, 26, 27]) {
      if (day > 25) await old.page.clock.fastForward("24:00:00");
      await old.shows(`Daily · ${day} December`);
      await old.guess(...["100", "200"].slice(0, day - 25), secretOf(`2026-12-${day}`));
      await old.shows(`${day - 24}-day streak`);
    }
    await old.press("Settings", /^Bulls and Cows/);
    await old.guess("1234");
    await old.load(`308\n123: Pico\n`);
    await old.shows("Added 1 game");
    const everything = async (tab) => ({
      games: await listed(tab),
      figures: await statistics(tab),
      streak: await streakOf(tab),
      calendar: await tab.page.locator(".calendar").ariaSnapshot(),
    });
    const before = await everything(old);
    expect(before).toMatchObject({ figures: { "Games played": "4" }, streak: "3" });
    expect(before.games).toHaveLength(5);
    const { name, bytes } = await backUp(old);
    expect(name).toBe("pico-fermi-bagel-2026-12-27.json");

    const fresh = await open("#games", { time: "2026-12-27T18:00", isFirstVisit: true });
    await restore(fresh, bytes);
    await fresh.shows("Restored. You have 5 more games.");
    await fresh.page.reload();
    expect(await everything(fresh)).toEqual(before);

    const stored = await storageOf(fresh);
    await restore(fresh, bytes);
    await fresh.shows("You already have everything in that backup.");
    expect(await storageOf(fresh)).toEqual(stored);
    await fresh.press("You lead");
    await fresh.shows("4 different digits");
  });

  test("what is already there stays, and an untouched daily game gives way to the win", async () => {
    const time = "2026-12-25T12:00";
    const old = await open("", { time });
    await old.guess("389", "172");
    const { bytes } = await backUp(old);

    const tab = await open("", { time });
    await tab.follow(CHALLENGE);
    await tab.shows("A challenge");
    await tab.guess("451");
    await tab.press("Your games");
    await restore(tab, bytes);
    await tab.shows("You have 1 more game.");
    expect(await results(tab)).toEqual(["Won in 1 guess", "Won in 2 guesses"]);
    await tab.press("Daily");
    await tab.shows(/You got it in 2 guesses.*1-day streak/s);
  });

  test("a wrong, damaged or newer file gets its reason, and changes nothing", async () => {
    const tab = await open(CHALLENGE);
    await tab.guess("451");
    const text = (await backUp(tab)).bytes.toString();
    const stored = await storageOf(tab);
    for (const [contents, reason] of [
      [EXAMPLE, /not a backup of this game.*For a text file of games, use "Load"/],
      [text.slice(0, -20), "That backup is damaged, or was cut short."],
      [new Uint8Array(100), "not a backup of this game"],
      [JSON.stringify({ ...JSON.parse(text), version: 2 }), "from a newer version"],
    ]) {
      await restore(tab, contents);
      await tab.shows(reason);
    }
    await tab.load(text);
    await tab.shows('That file is a backup. Choose it under "Restore".');
    expect(await storageOf(tab)).toEqual(stored);
  });
});

import { describe, expect, test } from "vitest";
import { browserPath } from "../../../../scripts/browser.mjs";
import { codeLink } from "../../../../src/classroom/codes.js";
import { CLASSIC } from "../../../../src/game/rules.js";
import { CHALLENGE, CHRISTMAS, HOST, withBrowser } from "../../../support/page.js";
import { movableClock, secretOf, setClock } from "./support.js";

const withShareSheet = `(${movableClock})(); navigator.share = async ({ text }) => {
  if (window.refusal) throw new DOMException("", window.refusal);
  window.shared = text;
}`;

describe.skipIf(!browserPath)("the streak and sharing", () => {
  const open = withBrowser();
  async function share(tab) {
    await tab.press("Share");
    return tab.page.evaluate(() => window.shared);
  }

  test("the ending leads with Share, and shows the streak and the wait", async () => {
    const viewport = { width: 360, height: 640 };
    const tab = await open("#daily", { beforeLoad: movableClock, viewport });
    await tab.guess("172");
    await tab.shows(/1-day streak · next game in 12 h$/m);
    await setClock(tab, "2026-12-26T23:15");
    await tab.page.reload();
    await tab.guess(secretOf("2026-12-26"));
    await tab.shows(/Perfect play needed.*2-day streak · next game in 45 min/s);
    const ending = tab.page.locator(".ending");
    expect(await ending.getByRole("button").first().innerText()).toBe("Share");
    expect(await ending.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
  });

  test("overnight, an untouched daily game gives way to the new one, and a begun one an hour later", async () => {
    const tab = await open("#daily", { beforeLoad: movableClock });
    const wakeAt = async (time) => {
      await setClock(tab, time);
      await tab.page.evaluate(() => dispatchEvent(new Event("focus")));
    };
    await wakeAt("2026-12-27T08:00");
    await tab.guess("100");
    await wakeAt("2026-12-28T00:30");
    await tab.page.reload();
    await tab.shows("Daily · 27 December");
    expect(await tab.turns()).toHaveLength(1);
    await wakeAt("2026-12-28T08:00");
    await tab.shows("Daily · 28 December");
  });

  test("an earlier day is played from the calendar, shows its result, and does not repair the streak", async () => {
    const tab = await open("#daily", { beforeLoad: movableClock });
    await tab.guess("172");
    await tab.press("Streak: 1 day", "24 December 2026: not played");
    await tab.shows("Daily · 24 December");
    await tab.guess(secretOf("2026-12-24"));
    await tab.shows("1-day streak · a win counts only on its own day");
    await tab.press("Streak: 1 day", "Earlier", "30 November 2026: not played");
    await tab.giveUp();
    await tab.press("Your games");
    await tab.shows("24 December 2026 · Daily number");
    await tab.button("24 December 2026: won in 1 guess").waitFor();
    await tab.button("25 December 2026: won in 1 guess on the day").waitFor();
    expect(await tab.button(/^26 December/).isDisabled()).toBe(true);
    await tab.expectAccessible();
    await tab.press("Earlier", "30 November 2026: given up");
    await tab.shows(secretOf("2026-11-30"));
  });

  test("a hosted page shares the date, the shapes, a mark for hints and its address", async () => {
    const tab = await open("#daily", { beforeLoad: withShareSheet, isHosted: true });
    await tab.guess("389");
    await tab.press("Hint");
    await tab.button("Another hint").waitFor();
    await tab.guess("271", "172");
    await tab.shows("Perfect play needed 5");
    const text =
      "Pico Fermi Bagel\nDaily number for 25 December 2026\nGot it in 3 guesses, with 1 hint 💡\nPerfect play needed 5\n🥯\n🔺🔺🟩\n🟩🟩🟩";
    expect(await share(tab)).toBe(`${text}\n${HOST}#daily`);
    await setClock(tab, "2026-12-26T00:01");
    await tab.page.evaluate(() => dispatchEvent(new Event("focus")));
    await tab.follow(CHRISTMAS);
    await tab.shows(/Perfect play needed.*Play today's game/s);
    expect(await share(tab)).toBe(`${text}\n${HOST}#seed=2026-12-25`);
  });

  test.each([
    [CHALLENGE, "451"],
    [`#${codeLink({ rules: CLASSIC, seed: "owls" })}`, secretOf("owls")],
  ])("the game of %s shares its own link, and not its number", async (link, secret) => {
    const tab = await open(link, { beforeLoad: withShareSheet, isHosted: true });
    await tab.guess(secret);
    const text = await share(tab);
    expect(text.split("\n").at(-1)).toBe(HOST + link);
    expect(text).not.toContain(secret);
  });

  test("closing the share sheet copies nothing, and a sheet that fails does", async () => {
    const permissions = ["clipboard-read", "clipboard-write"];
    const tab = await open("#daily", { beforeLoad: withShareSheet, permissions, isHosted: false });
    const copied = () => tab.page.evaluate(() => navigator.clipboard.readText());
    await tab.guess("172");
    await tab.page.evaluate("window.refusal = 'AbortError'; navigator.clipboard.writeText('old')");
    await tab.press("Share");
    await tab.pause();
    expect(await copied()).toBe("old");
    await tab.page.evaluate("window.refusal = 'NotAllowedError'");
    await tab.press("Share");
    await expect.poll(copied).toMatch(/\n🟩🟩🟩$/);
  });

  test("lasting storage is asked for under Your games, and not at a win", async () => {
    const beforeLoad =
      "window.asked = 0; if (navigator.storage) navigator.storage.persist = async () => ++window.asked";
    const tab = await open(CHALLENGE, { beforeLoad, isHosted: true });
    await tab.guess("451");
    await tab.press("Play a practice game");
    expect(await tab.page.evaluate("asked")).toBe(0);
    await tab.press("Your games");
    await tab.shows("Safari may delete them after seven days");
    expect(await tab.page.evaluate("asked")).toBe(1);
  });
});

import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { browserPath, launchBrowser, PAGE_URL } from "../../scripts/browser.mjs";
import { pinned } from "./pinned.js";
import { openPage } from "./visit.js";

const STORED = pinned("storage");
const entries = Object.values(STORED).map((text) => JSON.parse(text));
const turnsOf = (record) => record.match(/^\d+: .*$/gm) ?? [];
/** The games that are still open, by the link that resumes each, with the line that wins it. */
const OPEN = {
  "": "640: Fermi Fermi Fermi",
  "#seed=2026-12-25": "897: Fermi Fermi Fermi",
  "#challenge=uppcybqccz": "451: Fermi Fermi Fermi",
};
const LEFT_BEHIND = "593\n953: Pico Pico Fermi";
const newestOf = (link) => entries.findLast(({ progress }) => progress?.link === link.slice(1));

describe.skipIf(!browserPath)("the released page", () => {
  let browser;
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser.close());
  async function open(stored) {
    const tab = await openPage(browser, PAGE_URL, stored);
    onTestFinished(tab.close);
    return tab;
  }

  test("each link keeps its secret and its rules", async () => {
    const tab = await open();
    const links = pinned("links");
    for (const [link, record] of Object.entries(links)) {
      await tab.go(link);
      await tab.play(turnsOf(record));
    }
    expect((await tab.savedGames()).sort()).toEqual(Object.values(links).sort());
  });

  test("its open games can be played on, and no stored game is lost", async () => {
    const tab = await open(STORED);
    const games = new Set(entries.flatMap(({ record }) => record.trim().split("\n\n")));
    for (const [link, win] of Object.entries(OPEN)) {
      const record = newestOf(link).record.trim();
      await tab.go(link);
      for (const line of turnsOf(record)) await tab.shows(line);
      await tab.play([win]);
      games.delete(record);
      games.add(`${record}\n${win}`);
    }
    const saved = await tab.savedGames();
    const finished = (list) => list.filter((game) => game.includes(":") && game !== LEFT_BEHIND);
    expect(finished(saved).sort()).toEqual(finished([...games]).sort());
    // A file need not hold a game that is still open, but then the browser must.
    expect([...saved, ...Object.values(await tab.stored())].join()).toMatch(/593.*953/s);
  });

  test("each kind of note still shows", async () => {
    const own = newestOf("");
    const key = Object.keys(STORED)[entries.indexOf(own)];
    const marks = Object.entries(own.progress.notes);
    const screens = new Set();
    for (const notes of [[], ...marks.map((mark) => [mark])].map(Object.fromEntries)) {
      const tab = await open({
        [key]: JSON.stringify({ ...own, progress: { ...own.progress, notes } }),
      });
      await tab.go("");
      await tab.shows(turnsOf(own.record).at(-1));
      screens.add(await tab.asSpoken());
    }
    expect(marks.map(([, mark]) => mark)).toEqual(["out", "in", 1]);
    expect(screens.size).toBe(4);
  });
});

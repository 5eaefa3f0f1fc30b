import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { browserPath, launchBrowser } from "../../scripts/browser.mjs";
import { pinned, RELEASES } from "./pinned.js";
import { openPage } from "./visit.js";

const turnsOf = (record) => record.match(/^\d+: .*$/gm) ?? [];
const soon = (read) => expect.poll(read, { timeout: 20_000, interval: 20 });

let browser;
beforeAll(async () => {
  if (browserPath) browser = await launchBrowser();
});
afterAll(() => browser?.close());

async function open(stored) {
  const tab = await openPage(browser, stored);
  onTestFinished(tab.close);
  return tab;
}

describe.skipIf(!browserPath)("what a released page handed out", () => {
  async function expectSameGames(records, enter) {
    const tab = await open();
    await tab.go("");
    for (const [name, record] of Object.entries(records)) {
      await enter(tab, name);
      await tab.play(turnsOf(record));
    }
    expect((await tab.savedGames()).sort()).toEqual(Object.values(records).sort());
  }

  test.each(RELEASES)("each link of %s keeps its secret and its rules", (release) =>
    expectSameGames(pinned(release, "links"), (tab, link) => tab.go(link)),
  );

  // The upgrade step for a word such as "elk/4170012": its name is the seed of a link.
  test("an old class word, opened as a #seed= link with its rules, gives the same game", () =>
    expectSameGames(pinned("f09d1f1", "words"), (tab, word) => {
      const [, rules = ""] = /# rules: (.*)/.exec(pinned("f09d1f1", "words")[word]) ?? [];
      return tab.go(`#seed=${word.replace(/\/\d{5,}$/, "")}&rules=${rules}`);
    }));

  test.each([["link to puzzles", (tab, link) => tab.follow(link)]])(
    "each %s keeps its puzzles and its rules",
    async (_, enter) => {
      const tab = await open();
      await tab.go("");
      for (const [link, { code, rules, clues }] of Object.entries(pinned("f09d1f1", "sheets"))) {
        await enter(tab, link, code);
        await soon(tab.clues).toEqual(clues);
        expect(tab.puzzleRules(), code).toBe(rules);
      }
    },
  );
});

describe.skipIf(!browserPath)("what the page of 71ef20c stored", () => {
  const STORED = pinned("71ef20c", "storage");
  const entries = Object.values(STORED).map((text) => JSON.parse(text));
  /** The games that are still open, by the link that resumes each, with the line that wins it. */
  const OPEN = {
    "": "640: Fermi Fermi Fermi",
    "#seed=2026-12-25": "897: Fermi Fermi Fermi",
    "#challenge=uppcybqccz": "451: Fermi Fermi Fermi",
  };
  const LEFT_BEHIND = "593\n953: Pico Pico Fermi";
  const newestOf = (link) => entries.findLast(({ progress }) => progress?.link === link.slice(1));

  test("its open games can be played on, and no stored game is lost", async () => {
    const tab = await open({ local: STORED });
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
        local: { [key]: JSON.stringify({ ...own, progress: { ...own.progress, notes } }) },
      });
      await tab.go("");
      await tab.shows(turnsOf(own.record).at(-1));
      screens.add(await tab.asSpoken());
    }
    expect(marks.map(([, mark]) => mark)).toEqual(["out", "in", 1]);
    expect(screens.size).toBe(4);
  });
});

describe.skipIf(!browserPath)("what the page of f09d1f1 stored", () => {
  const { local, session, clues, saved } = pinned("f09d1f1", "storage");
  const entries = Object.values(local).map((text) => JSON.parse(text));
  const games = entries.filter(({ version }) => version === 2);
  const keyOf = (name) => `pico-fermi-bagel-${name}`;
  const remembered = (name) => JSON.parse({ ...local, ...session }[keyOf(name)]).value;

  async function expectNotes(tab, notes) {
    expect(notes.map(({ status }) => status).sort()).toEqual(["absent", "at", "not-at", "present"]);
    for (const note of notes) await tab.showsNote(note);
  }

  test("every game is listed with its kind, its result and its hints, and is saved", async () => {
    const tab = await open({ local });
    await tab.startAt("games");
    const played = games.filter(({ kind, isDropped }) => kind !== "file" && !isDropped);
    const rows = [
      ...played
        .filter(({ record }) => turnsOf(record).length > 0)
        .map(({ kind, status, hints }) => ({ kind, status, hints: hints.length })),
      { kind: "file", status: "won", hints: 0 },
      { kind: "file", status: "given up", hints: 0 },
    ];
    const sorted = (list) => list.map((row) => JSON.stringify(row)).sort();
    expect(sorted(await tab.listedGames())).toEqual(sorted(rows));
    expect(await tab.savedGames()).toEqual(saved);
  });

  test("each open game can be played to its end, with its hints and its notes", async () => {
    const tab = await open({ local });
    await tab.go("");
    const own = games.find(({ kind, notes }) => kind === "own" && notes.length > 0);
    await expectNotes(tab, own.notes);
    await tab.showsHints(own.hints.map(({ text }) => text));

    const linked = games.filter(
      ({ status, link, record }) => status === "open" && link && turnsOf(record).length > 0,
    );
    expect(linked.map(({ kind }) => kind).sort()).toEqual(["challenge", "class", "daily"]);
    const finished = [];
    for (const { link, record } of [own, ...linked]) {
      if (link) await tab.follow(`#${link}`);
      for (const line of turnsOf(record)) await tab.shows(line);
      const win = `${record.split("\n")[0]}: Fermi Fermi Fermi`;
      await tab.play([win]);
      finished.push(record + win);
    }
    expect((await tab.savedGames()).sort()).toEqual([...saved, ...finished].sort());
  });

  test("the puzzle, the lessons, the worksheet and the game that is led are as they were", async () => {
    const tab = await open({ local });
    await tab.startAt("puzzle");
    await soon(tab.clues).toEqual(clues.puzzle);
    await expectNotes(tab, remembered("puzzle").solving.notes);
    await tab.show("lesson");
    await soon(tab.clues).toEqual(clues.lesson);
    await expectNotes(tab, remembered("lesson-places").solving.notes);
    expect((await tab.ticks()).slice(0, 3)).toEqual([true, false, false]);
    for (const place of ["worksheet", "lead"]) {
      await tab.show(place);
      await soon(tab.clues).toEqual(clues[place]);
    }
  });

  test("a tab that was left open keeps its work", async () => {
    const tab = await open({ local, session });
    await tab.startAt("projector");
    for (const line of clues.projector) await tab.shows(line);
    await soon(tab.fields).toContain(Object.values(remembered("drafts"))[0]);
    await tab.show("classroom");
    await soon(tab.fields).toContainEqual(
      expect.stringContaining(`#${remembered("challenge-link")}`),
    );
    await tab.follow((await tab.fields()).find((text) => text.includes("#code=")));
    await soon(() => tab.page.url()).toContain(`#${remembered("seed-link")}`);
    await tab.show("worksheet");
    await soon(tab.fields).toContain(remembered("answers"));
    await tab.show("ownClues");
    await soon(tab.fields).toContain(remembered("own-clues").text);
    const link = "puzzle=BCDFG&level=medium";
    await tab.follow(`#${link}`);
    await soon(tab.clues).toEqual(clues.linked);
    await tab.showsStep(remembered(link).step);
  });
});

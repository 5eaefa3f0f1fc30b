import { expect, test, vi } from "vitest";
import { printRecord } from "../../../src/index.js";
import { importFile } from "../../../src/web/state/import-file.js";
import { statusOf } from "../../../src/web/state/stored-game.js";
import { EXAMPLE } from "../../support/program.js";
import { guess, newGameStore, openTab, results, setFull, win } from "./fake-browser.js";

const load = (gameStore, text, name = "games.txt") =>
  importFile(gameStore, Buffer.from(text), name);
const store = (time, entry) =>
  localStorage.setItem(`pico-fermi-bagel:0${time}-a`, JSON.stringify(entry));
const progress = (changes) => ({ link: "", round: 0, gaveUp: false, notes: {}, ...changes });

test("version 1 opens whole, with a status for each game, and is not written over", () => {
  store(1798185600000, { version: 1, record: `${EXAMPLE}\n308\n123: Pico\n` });
  store(1798185600001, {
    version: 1,
    record: "451\n120: Pico\n",
    progress: progress({ notes: { 0: "out", 1: 3, 5: "in" } }),
  });
  store(1798185600002, {
    version: 1,
    record: "172\n",
    progress: progress({ link: "seed=2026-12-25", gaveUp: true }),
  });
  store(1798185600003, {
    version: 1,
    record: "172\n172: Fermi Fermi Fermi\n",
    progress: progress({ link: "seed=2026-12-25" }),
  });
  store(1798185600004, {
    version: 1,
    record: "897\n100: Bagel\n",
    progress: progress({ link: "seed=2026-12-25", round: 1 }),
  });
  const before = { ...localStorage };
  const games = newGameStore().all();
  expect(games.map((stored) => `${stored.kind} ${statusOf(stored)}`)).toEqual([
    "file won",
    "file given up",
    "own open",
    "daily given up",
    "daily won",
    "class open",
  ]);
  expect(games[2]).toMatchObject({
    startedAt: 1798185600001,
    endedAt: null,
    notes: [
      { digit: "0", status: "absent" },
      { digit: "1", status: "at", place: 3 },
      { digit: "5", status: "present" },
    ],
  });
  expect({ ...localStorage }).toEqual(before);
  expect(statusOf(openTab("daily").playing)).toBe("given up");
});

test("games are in the order in which they ended", () => {
  const tab = openTab();
  load(tab.gameStore, "451\n120: Pico\n");
  win(tab);
  tab.update({ notes: [] });
  expect(results()).toEqual(["given up", "won"]);
});

test("any one damaged character costs at most two games of a file, and the rest load back", () => {
  load(newGameStore(), `${EXAMPLE}\n`.repeat(5));
  const [[key, text]] = Object.entries(localStorage);
  for (let at = 0; at < text.length; at++) {
    for (const junk of ['"', "x", "7"]) {
      localStorage.setItem(key, text.slice(0, at) + junk + text.slice(at + 1));
      expect(newGameStore().finished().length, `${junk} at ${at}`).toBeGreaterThanOrEqual(3);
    }
  }
  localStorage.setItem(key, text.replace("879", '8"9'));
  const damaged = newGameStore();
  damaged.setAside();
  expect([damaged.finished().length, damaged.hasSetAside]).toEqual([4, true]);
  const download = damaged.setAsideTexts().join("\n");
  for (const stored of Object.keys(localStorage)) localStorage.removeItem(stored);
  expect(load(newGameStore(), download)).toMatchObject({
    added: 4,
    faults: [{ message: expect.any(String) }],
  });
  expect(printRecord([newGameStore().finished()[0].game])).toBe(EXAMPLE);
});

test("an open game whose entry is damaged is not lost", () => {
  guess(openTab(), "100");
  const [[key, text]] = Object.entries(localStorage);
  localStorage.setItem(key, text.replace('"open"', '"opxn"'));
  expect([results(), newGameStore().unfinished().length]).toEqual([[], 1]);
});

test("with storage full, a load says so, and leaving is a loss until the games are saved", () => {
  setFull(true);
  const { gameStore } = openTab();
  expect(gameStore.wouldLoseGames).toBe(false);
  expect(load(gameStore, EXAMPLE)).toMatchObject({ added: 1, isSaved: false });
  expect([results(gameStore), gameStore.wouldLoseGames]).toEqual([["won"], true]);
  gameStore.markExported();
  expect(gameStore.wouldLoseGames).toBe(false);
});

test("an open game that was set aside loads back open, and only once", () => {
  guess(openTab(), "100");
  const [[key, text]] = Object.entries(localStorage);
  localStorage.removeItem(key);
  const download = text.replace('"open"', '"opxn"');
  expect(load(newGameStore(), download)).toMatchObject({ added: 1, faults: [] });
  expect(load(newGameStore(), download)).toMatchObject({ added: 0, duplicates: 1 });
  expect([results(), newGameStore().unfinished().length]).toEqual([[], 1]);
});

test("damage is reported by a visible tab, and not by a hidden one", () => {
  const hidden = openTab().gameStore;
  store(1798185600000, "junk");
  vi.stubGlobal("document", { hidden: true });
  hidden.storage.sync();
  document.hidden = false;
  const stores = [hidden, openTab().gameStore, openTab().gameStore];
  expect(stores.map((gameStore) => gameStore.hasSetAside)).toEqual([false, true, false]);
});

const HINT = { text: "Look at 100.", facts: [], because: ["100"], turn: 1, hasMore: true };
const FOURTH_PLACE = [{ digit: "4", status: "at", place: 4 }];

test.each([
  [{ hints: [HINT] }, false],
  [{ hints: [{ ...HINT, facts: FOURTH_PLACE }] }, true],
  [{ notes: FOURTH_PLACE }, true],
  [{ startedAt: 9e15 }, true],
  [{ round: 0.5 }, true],
  [{ kind: "file" }, true],
  [{ version: 3 }, true],
])("an open game's entry with %j is set aside: %s", (changes, isSetAside) => {
  guess(openTab(), "100");
  const [[key, text]] = Object.entries(localStorage);
  localStorage.setItem(key, JSON.stringify({ ...JSON.parse(text), ...changes }));
  const gameStore = newGameStore();
  gameStore.setAside();
  expect([gameStore.all().length, gameStore.hasSetAside]).toEqual([1, isSetAside]);
});

test.each(["# C:\\class7\\notes.txt", '# my "record": 5 guesses', '# {"version":2,"record":"'])(
  "a record that starts with %s is a record",
  (comment) => {
    expect(load(newGameStore(), `${comment}\n${EXAMPLE}`)).toMatchObject({ added: 1, faults: [] });
  },
);

test("a photo is a binary file, whatever its bytes happen to spell", () => {
  const photo = `\xff\xd8\xff\xe0\0\x10JFIF\0\n7\\n\n{"version":2,"record":"4\\n"\n`;
  expect(load(newGameStore(), Buffer.from(photo, "latin1")).faults).toEqual([
    { line: 1, message: "This is a binary file, not a text record." },
  ]);
});

const BEGUN = "308\n123: Pico\n";
const ENDED = `${BEGUN}308: Fermi Fermi Fermi\n`;

test("a file that has grown replaces its previous version", () => {
  const gameStore = newGameStore();
  load(gameStore, `${EXAMPLE}\n${BEGUN}`);
  const grown = `${EXAMPLE}\n${ENDED}\n${EXAMPLE}`;
  expect(load(gameStore, grown)).toMatchObject({ added: 1, hasLongerGame: true, duplicates: 1 });
  expect(load(gameStore, grown)).toMatchObject({ added: 0, hasLongerGame: false, duplicates: 3 });
  expect([results(), gameStore.files().length]).toEqual([["won", "won", "won"], 1]);
});

test.each([
  ["another name", BEGUN, ENDED, "ben.txt", 2],
  ["other games", `${EXAMPLE}\n${BEGUN}`, ENDED, "games.txt", 3],
  ["the same game given up, and then won", BEGUN, `${BEGUN}\n${ENDED}`, "games.txt", 2],
])("a file with %s takes no game away", (_, first, second, name, count) => {
  load(newGameStore(), first);
  load(newGameStore(), second, name);
  expect(results()).toHaveLength(count);
});

test("removing a file leaves the other games", () => {
  const tab = openTab();
  win(tab);
  load(tab.gameStore, BEGUN, "ann.txt");
  load(tab.gameStore, EXAMPLE, "ben.txt");
  tab.gameStore.remove(tab.gameStore.files()[0].id);
  expect(results()).toEqual(["won", "won"]);
  expect(tab.gameStore.files().map(({ name }) => name)).toEqual(["ben.txt"]);
});

// test/release opens what each release really stored. These are the cases around that.
import { describe, expect, test, vi } from "vitest";
import { makeRules } from "../../../src/index.js";
import { pinned } from "../../release/pinned.js";
import { EXAMPLE } from "../../support/program.js";
import {
  DAY,
  NOON,
  openTab,
  setAsideTexts,
  setFull,
  storeGame,
  storeValue,
} from "./fake-browser.js";

const version1 = (record, changes) => ({
  version: 1,
  record,
  progress: { link: "", round: 0, gaveUp: false, notes: {}, ...changes },
});
const version2 = (record, changes) => ({
  ...{ version: 2, record, status: "won", kind: "own", link: "", round: 0 },
  ...{ startedAt: NOON, endedAt: NOON, order: NOON, hints: [], notes: [], isDropped: false },
  ...changes,
});

test("version 1 opens whole, with a status for each game, and is not written over", async () => {
  const link = "seed=2026-12-25";
  const entries = [
    { version: 1, record: `${EXAMPLE}\n308\n123: Pico\n` },
    version1("451\n120: Pico\n", { notes: { 0: "out", 1: 3, 5: "in" } }),
    version1("172\n", { link, gaveUp: true }),
    version1("172\n172: Fermi Fermi Fermi\n", { link }),
    version1("897\n100: Bagel\n", { link, round: 1 }),
  ];
  for (const [index, entry] of entries.entries()) storeGame(`0${NOON + index}-a`, entry);
  const before = { ...localStorage };
  const tab = await openTab("games");
  const games = [...tab.finishedGames.value, ...tab.unfinishedGames.value];
  expect(games.map((stored) => `${stored.kind} ${tab.statusOf(stored)}`)).toEqual([
    "file won",
    "file given up",
    "daily given up",
    "daily won",
    "own open",
    "class open",
  ]);
  expect(games[4]).toMatchObject({
    startedAt: NOON + 1,
    endedAt: null,
    notes: [
      { digit: "0", status: "absent" },
      { digit: "1", status: "at", place: 3 },
      { digit: "5", status: "present" },
    ],
  });
  expect({ ...localStorage }).toEqual(before);
  expect((await openTab("daily")).playing.gaveUp).toBe(true);
});

test("version 2 becomes version 3 at the game's next move", async () => {
  storeGame("a", version2("451\n120: Pico\n", { status: "open", endedAt: null }));
  (await openTab()).guess("879");
  expect(JSON.parse(localStorage["pico-fermi-bagel:a"])).toMatchObject({
    version: 3,
    rules: {},
    secret: "451",
    guesses: ["120", "879"],
    startedAt: NOON,
  });
});

test.each(["71ef20c", "f09d1f1", "7790b47"])(
  "nothing that %s stored is damaged, even with storage full",
  async (release) => {
    const stored = pinned(release, "storage");
    const local = stored.local ?? stored;
    Object.assign(localStorage, local);
    setFull(true);
    const tab = await openTab("games", stored.session);
    expect(tab.restoreBackup(tab.printBackup()).value).toEqual({ isChanged: false, damaged: 0 });
    expect(tab.finishedGames.value.length).toBeGreaterThan(3);
    expect([tab.store.hasSetAside.value, { ...localStorage }]).toEqual([false, local]);
  },
);

test("a daily game that version 2 let be played early leaves its day free", async () => {
  const link = "seed=2026-12-25";
  const times = { startedAt: NOON - DAY, endedAt: NOON - DAY };
  storeGame(link, version2("172\n172: Fermi Fermi Fermi\n", { kind: "daily", link, ...times }));
  const tab = await openTab();
  expect(tab.guesses).toEqual([]);
  tab.guess("389", "172");
  vi.setSystemTime(NOON + DAY);
  const later = await openTab("games");
  expect(later.finishedGames.value.map(({ kind }) => kind)).toEqual(["class", "daily"]);
});

describe("a game that 7790b47 set aside", () => {
  const { local } = pinned("7790b47", "damaged");
  const [[copyKey, copy]] = Object.entries(local);
  const openGames = (tab) => tab.unfinishedGames.value.map(({ game }) => game.turns.length);

  test.each([
    ["beside its entry", local],
    ["alone", { [copyKey]: copy }],
  ])("comes back once from a copy %s, and can be thrown away for good", async (_name, stored) => {
    Object.assign(localStorage, stored);
    const tab = await openTab("games");
    expect([openGames(tab), setAsideTexts()]).toEqual([[4], []]);
    tab.discardGame(tab.unfinishedGames.value[0]);
    expect(openGames(await tab.reload())).toEqual([]);
  });

  test("keeps its copy until there is room for the game", async () => {
    localStorage.setItem(copyKey, copy);
    setFull(true);
    expect([openGames(await openTab("games")), setAsideTexts()]).toEqual([[4], [copy]]);
  });

  test("comes back from the download of set-aside data", async () => {
    const tab = await openTab("games");
    expect([tab.load(copy).added, openGames(tab)]).toEqual([1, [4]]);
  });
});

test("with no setting stored, the latest own game gives the house rules", async () => {
  storeGame("a", version2("# rules: --digits 2\n45\n45: Fermi Fermi\n"));
  expect((await openTab("practice")).playing.game.rules).toEqual(makeRules({ digits: 2 }));
});

test("the classic rules, once chosen, outrank the latest own game's", async () => {
  storeGame("a", version2("# rules: --digits 2\n45\n45: Fermi Fermi\n"));
  storeValue("rules", makeRules());
  expect((await openTab("practice")).playing.game.rules).toEqual(makeRules());
});

test.each([
  ["two steps seen", { step: 2, isSolved: false, wasShown: false }, 2],
  ["an unaided solution", { step: 2, isSolved: true, wasShown: false }, 0],
  ["an answer that the steps showed", { step: 9, isSolved: true, wasShown: true }, 1],
])("a lesson of f09d1f1 with %s is migrated", async (_, old, steps) => {
  const solving = { seed: "a", notes: [], isStepping: false, ...old };
  storeValue("lesson-places", { step: 0, isPractising: true, solving });
  const tab = await openTab();
  expect(tab.readValue(tab.lessonProgress({ technique: "places" }))).toMatchObject({
    anyForm: true,
    solving: { isSolved: old.isSolved, wrong: 0, steps, furthest: old.step },
  });
});

test("the class that f09d1f1 kept in the tab is still the teacher's, in every tab", async () => {
  await openTab("classroom", pinned("f09d1f1", "storage").session);
  const { classes } = (await openTab("classroom")).markbook.value;
  expect(classes).toEqual([{ id: "fox", name: "fox", link: "seed=fox", pupils: [] }]);
});

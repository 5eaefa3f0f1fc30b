import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { renamePupil } from "../../../src/classroom/pupil-changes.js";
import { currentStreak } from "../../../src/session/streak.js";
import {
  bookWith,
  handIn,
  paste,
  pupilIn,
  summary,
  WEEK_1,
  WEEK_2,
} from "../../classroom/school.js";
import { pinned } from "../../release/pinned.js";
import { EXAMPLE } from "../../support/program.js";
import {
  DAY,
  HOUR,
  NOON,
  openTab,
  setAsideTexts,
  setFull,
  settle,
  storeValue,
  useEmptyBrowser,
} from "./fake-browser.js";

const streakIn = (tab) => currentStreak(tab.dailyGames.value, new Date());
const backupOf = (entries, version = 1) =>
  JSON.stringify({ format: "pico-fermi-bagel backup", version, entries });
const valueText = (value) => JSON.stringify({ version: 1, value });

/** Returns the backup of a browser in which `play` was done, and leaves an empty browser. */
async function backUpAfter(play) {
  const tab = await openTab();
  play(tab);
  const backup = tab.printBackup();
  useEmptyBrowser();
  return backup;
}

/** Also checks that a second restore changes nothing. */
async function restore(tab, backup) {
  const first = tab.restoreBackup(backup);
  await settle();
  const after = { ...localStorage };
  expect(tab.restoreBackup(backup).value.isChanged).toBe(false);
  expect({ ...localStorage }).toEqual(after);
  return first.value;
}

test("an empty browser gets the same games and streak", async () => {
  let games;
  const backup = await backUpAfter((tab) => {
    for (const day of [0, 1, 2]) {
      vi.setSystemTime(NOON + day * DAY);
      tab.fire("minute");
      tab.guess("100");
      tab.win();
    }
    tab.load(EXAMPLE);
    tab.playPractice();
    tab.guess("100");
    games = [tab.finishedGames.value, tab.unfinishedGames.value];
  });
  vi.setSystemTime(NOON + 2 * DAY + HOUR);
  const tab = await openTab();
  expect(await restore(tab, backup)).toEqual({ isChanged: true, damaged: 0 });
  expect(tab.guesses).toHaveLength(2);
  const later = await openTab("games");
  expect([later.finishedGames.value, later.unfinishedGames.value]).toEqual(games);
  expect([later.results.length, streakIn(later)]).toEqual([4, 3]);
});

const CLASSROOM = pinned("7790b47", "classroom");

test.each([
  ["a player", pinned("7790b47", "storage").local],
  ["a teacher", CLASSROOM.teacher.local],
  ["a pupil", CLASSROOM.pupils[1].local],
])("all that %s has stored arrives unchanged, under old keys or new", async (_, local) => {
  Object.assign(localStorage, local);
  const backup = (await openTab("games")).printBackup();
  const migrated = { ...localStorage };
  for (const file of [backup, backupOf(local)]) {
    useEmptyBrowser();
    expect((await restore(await openTab("games"), file)).damaged).toBe(0);
    expect({ ...localStorage }).toEqual(migrated);
  }
});

test("a daily game that was won on two devices is listed twice, and scored once", async () => {
  const backup = await backUpAfter((tab) => tab.guess("389", "172"));
  vi.setSystemTime(Date.now() + 1000);
  const tab = await openTab();
  tab.win();
  await restore(tab, backup);
  expect(tab.results).toEqual(["won", "won"]);
  expect(tab.scoredGames.value.map(({ game }) => game.turns.length)).toEqual([2]);
});

test("whatever was played on two devices, every guess of both is there afterwards", async () => {
  const moves = fc.array(
    fc.constantFrom("100", "200", "win", "giveUp", "playDaily", "playPractice"),
    {
      maxLength: 6,
      size: "max",
    },
  );
  const play = (tab, list) => {
    for (const move of list) {
      vi.setSystemTime(Date.now() + 1000);
      if (move.startsWith("play")) tab[move]();
      else if (tab.statusOf(tab.playing) === "open") tab[move] ? tab[move]() : tab.guess(move);
    }
  };
  /** The line of an open game is the start of that of any game that continues it. */
  const linesIn = (tab) =>
    [...tab.finishedGames.value, ...tab.unfinishedGames.value].map(
      ({ game, endedAt }) =>
        [game.secret, ...game.turns.map(({ guess }) => guess)].join() + (endedAt ? "." : ""),
    );
  const property = fc.asyncProperty(moves, moves, moves, async (shared, there, here) => {
    useEmptyBrowser();
    const old = await openTab();
    play(old, shared);
    const start = { ...localStorage };
    play(old, there);
    const [backup, theirs, theirStreak] = [old.printBackup(), linesIn(old), streakIn(old)];
    useEmptyBrowser();
    Object.assign(localStorage, start);
    const tab = await openTab();
    play(tab, here);
    const [mine, myStreak] = [linesIn(tab), streakIn(tab)];
    await restore(tab, backup);
    const isKept = (line) => linesIn(tab).some((other) => other.startsWith(line));
    expect([...mine, ...theirs].filter((line) => !isKept(line))).toEqual([]);
    expect(streakIn(tab)).toBe(Math.max(myStreak, theirStreak));
  });
  await fc.assert(property, { numRuns: 40 });
});

test("a day that was won here stays won, although the backup had given it up", async () => {
  const backup = await backUpAfter((tab) => tab.giveUp());
  vi.setSystemTime(NOON + HOUR);
  const tab = await openTab();
  tab.win();
  await restore(tab, backup);
  expect([tab.results, streakIn(tab)]).toEqual([["given up", "won"], 1]);
});

test("an older backup does not take a game back", async () => {
  const tab = await openTab();
  tab.guess("389");
  const backup = tab.printBackup();
  tab.win();
  expect((await restore(tab, backup)).isChanged).toBe(false);
  expect([tab.results, tab.unfinishedGames.value]).toEqual([["won"], []]);
});

test("settings here stay, and completed lessons are joined", async () => {
  storeValue("rules", { digits: 4 });
  storeValue("path", ["compare"]);
  const tab = await openTab();
  await restore(
    tab,
    backupOf({
      "pico-fermi-bagel-rules": valueText({ digits: 2 }),
      "pico-fermi-bagel-path": valueText(["places"]),
    }),
  );
  expect(tab.readValue(tab.HOUSE_RULES).digits).toBe(4);
  expect(tab.readValue(tab.COMPLETED_LESSONS)).toEqual(["compare", "places"]);
});

describe("a class", () => {
  const [MIA, BEN] = [handIn("Mia", "AAA-", 1), handIn("Ben", "A---", 2)];
  const BOOK = paste(
    bookWith("Mia", "Ben", "李明"),
    MIA,
    { ...MIA, name: "Mia Lee" },
    { ...BEN, sheet: WEEK_2 },
  );

  test("arrives with its pupils and its tables", async () => {
    const backup = await backUpAfter((tab) => tab.saveMarkbook(BOOK));
    await restore(await openTab("games"), backup);
    const { classes, tables } = (await openTab("games")).markbook.value;
    expect([classes, new Set(tables)]).toEqual([BOOK.classes, new Set(BOOK.tables)]);
  });

  test("that both have gets the pupils and the lines of both", async () => {
    const backup = await backUpAfter((tab) => tab.saveMarkbook(BOOK));
    const tab = await openTab("games");
    tab.saveMarkbook(paste(bookWith("Cy"), BEN));
    await restore(tab, backup);
    expect(summary(tab.markbook.value)).toEqual({
      rows: ["Ben 1", "Mia 3"],
      missing: ["Cy", "李明"],
      waiting: [],
    });
  });

  test("keeps what the teacher has changed since the backup", async () => {
    const tab = await openTab("games");
    tab.saveMarkbook(BOOK);
    const backup = tab.printBackup();
    tab.saveMarkbook(renamePupil(BOOK, "owls", pupilIn(BOOK, "Mia"), "Amelia"));
    expect((await restore(tab, backup)).isChanged).toBe(false);
  });

  test("counts a pupil once who has a line here, and another under an old name there", async () => {
    const backup = await backUpAfter((tab) => tab.saveMarkbook(paste(bookWith("Mia"), MIA)));
    const tab = await openTab("games");
    const book = paste(bookWith("Mia"), handIn("Mia", "x---", 9));
    tab.saveMarkbook(renamePupil(book, "owls", pupilIn(book, "Mia"), "Amelia"));
    await restore(tab, backup);
    expect(summary(tab.markbook.value)).toEqual({
      rows: ["Amelia 0"],
      missing: [],
      waiting: ["Amelia"],
    });
  });
});

test("each pupil's work is joined with their own, puzzle by puzzle", async () => {
  const backup = await backUpAfter((tab) => {
    tab.solve(WEEK_1, "Mia", 1);
    tab.solve(WEEK_1, "李明", 2);
  });
  const tab = await openTab("games");
  tab.solve(WEEK_1, "MIA", 3);
  await restore(tab, backup);
  expect(tab.solvedByName).toEqual({ MIA: ["1", "3"], 李明: ["2"] });
});

test("with storage full, a restore is stored once there is room", async () => {
  const backup = await backUpAfter((tab) => tab.win());
  const tab = await openTab();
  setFull(true);
  await restore(tab, backup);
  expect([tab.results, tab.wouldLoseGames.value]).toEqual([["won"], true]);
  setFull(false);
  tab.fire("focus");
  expect((await openTab()).results).toEqual(["won"]);
});

describe("damaged data", () => {
  const KEYS = [
    ":seed=2026-12-25",
    "-path",
    "-classes",
    "-table KMPQT-851888",
    "-work mia KMPQT-851888",
    "-rules",
  ];

  test.each(KEYS)("at %s in a backup is counted and set aside", async (key) => {
    const tab = await openTab("games");
    const backup = backupOf({ [`pico-fermi-bagel${key}`]: "{oops" });
    expect([(await restore(tab, backup)).damaged, setAsideTexts()]).toEqual([1, ["{oops"]]);
  });

  test("in a backup leaves what is here as it is", async () => {
    storeValue("classes", bookWith("Mia").classes);
    const tab = await openTab();
    tab.win();
    const before = { ...localStorage };
    const entries = Object.entries(before).map(([key, text]) => [key, text.slice(0, -1)]);
    expect((await restore(tab, backupOf(Object.fromEntries(entries)))).damaged).toBe(2);
    expect({ ...localStorage }).toMatchObject(before);
    expect([tab.results, setAsideTexts().length]).toEqual([["won"], 2]);
  });

  test.each([
    ["CLASSES", "classes", bookWith("Mia").classes],
    ["COMPLETED_LESSONS", "path", ["compare"]],
  ])("here is set aside, and the backup mends %s", async (constant, name, value) => {
    const key = `pico-fermi-bagel-${name}`;
    localStorage.setItem(key, "{oops");
    const tab = await openTab("games");
    await restore(tab, backupOf({ [key]: valueText(value) }));
    expect([tab.readValue(tab[constant]), setAsideTexts()]).toEqual([value, ["{oops"]]);
  });

  test("that both have set aside under one name is kept twice", async () => {
    const key = "pico-fermi-bagel-set-aside:rules";
    localStorage.setItem(key, "mine");
    await restore(await openTab("games"), backupOf({ [key]: "theirs" }));
    expect(setAsideTexts()).toEqual(["mine", "theirs"]);
  });
});

test("a backup does not write over what a newer page stored", async () => {
  storeValue("path", ["compare"], 2);
  const before = { ...localStorage };
  await restore(await openTab("games"), backupOf({ "pico-fermi-bagel-path": valueText(["a"]) }));
  expect({ ...localStorage }).toMatchObject(before);
});

test("a backup that an editor has laid out again is still a backup", async () => {
  const { entries, ...header } = JSON.parse(await backUpAfter((tab) => tab.win()));
  const text = JSON.stringify({ entries, ...header }, null, 4).replaceAll("\n", "\r\n");
  const tab = await openTab();
  await restore(tab, text);
  expect(tab.results).toEqual(["won"]);
});

describe("a file that is refused changes nothing", () => {
  test.each([
    ["an empty file", "", "not a backup"],
    ["a record", EXAMPLE, 'use "Load"'],
    ["other JSON", '{"format":"chess","version":1,"entries":{}}', "not a backup"],
    ["a newer backup", backupOf([], 2), "newer version"],
    ["a version that never was", backupOf({}, 0), "damaged"],
    ["no entries", backupOf(), "damaged"],
    ["an entry that is no text", backupOf({ "pico-fermi-bagel-path": [] }), "damaged"],
    ["another site's key", backupOf({ "pico-fermi-bagel-a": "1", chess: "e4" }), "damaged"],
  ])("%s", async (_, text, reason) => {
    const tab = await openTab("games");
    expect(tab.restoreBackup(text)).toEqual({ ok: false, reason: expect.stringContaining(reason) });
    expect({ ...localStorage }).toEqual({});
  });

  test("a backup that is cut anywhere after its name", async () => {
    const backup = await backUpAfter((tab) => tab.win());
    const tab = await openTab("games");
    for (let end = backup.indexOf(","); end < backup.length; end++)
      expect(tab.restoreBackup(backup.slice(0, end)).reason).toContain("cut short");
    expect({ ...localStorage }).toEqual({});
  });
});

// Today's page must open what each release handed out, and all that it stored.
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { browserPath, launchBrowser } from "../../scripts/browser.mjs";
import { findHandIns, printHandIn } from "../../src/classroom/hand-in.js";
import { openPage } from "./current-page.js";
import { pinned } from "./pinned.js";

const turnsOf = (record) => record.match(/^\d+: .*$/gm) ?? [];
const eventually = (read) => expect.poll(read, { timeout: 20_000, interval: 20 });
const inBrowser = describe.skipIf(!browserPath);

let browser;
beforeAll(async () => {
  if (browserPath) browser = await launchBrowser();
});
afterAll(() => browser?.close());

async function open(options) {
  const tab = await openPage(browser, options);
  onTestFinished(tab.close);
  return tab;
}

/** `records` has the first game of each link or code, and `enter` opens one of those. */
async function expectSameGames(records, enter) {
  const tab = await open();
  for (const [name, record] of Object.entries(records)) {
    await enter(tab, name);
    await tab.play(turnsOf(record));
  }
  expect((await tab.savedGames()).sort()).toEqual(Object.values(records).sort());
}

async function expectSameSheets(release, enter) {
  const tab = await open();
  for (const [link, sheet] of Object.entries(pinned(release, "sheets"))) {
    await enter(tab, link, sheet);
    await eventually(tab.clues).toEqual(sheet.clues);
    expect(tab.puzzleRules(), sheet.code).toBe(sheet.rules);
  }
}

inBrowser("links and codes that were handed out", () => {
  test.each(["71ef20c", "f09d1f1", "7790b47"])("each link of %s keeps its game", (release) =>
    expectSameGames(pinned(release, "links"), (tab, link) => tab.go(link)),
  );

  test.each(["f09d1f1", "7790b47"])("each link to a sheet of %s keeps its puzzles", (release) =>
    expectSameSheets(release, (tab, link) => tab.go(link)),
  );

  test("each class code of 7790b47 keeps its game", () =>
    expectSameGames(pinned("7790b47", "codes"), (tab, code) => tab.join(code)));

  test("each sheet's code of 7790b47 keeps its puzzles", () =>
    expectSameSheets("7790b47", (tab, _link, { code }) => tab.openSheet(code)));
});

// These follow CHANGELOG.md, using only what a teacher has: the word, or the printed sheet.
inBrowser("the upgrade steps for the codes of f09d1f1", () => {
  function linkOfWord(word) {
    const [, name, ...digits] = /^(.+)\/(\d)(\d)(\d)(\d)(\d)(\d*)$/.exec(word) ?? [];
    if (!name) return `#seed=${word}`;
    const [length, lowest, highest, fourth, fifth, limit] = digits.map(Number);
    const flagsOf = (sum, flags) => flags.filter((_, index) => sum & (2 ** index));
    const rules = [
      `--digits ${length + 1} --range ${lowest}-${highest}`,
      ...flagsOf(fourth, ["--leading-zero", "--repeats", "--distinct-guesses"]),
      ...flagsOf(fifth, ["--scoring matched", "--hard", "--by-place"]),
      ...(limit ? [`--max-guesses ${limit}`] : []),
    ];
    return `#seed=${name}&rules=${rules.join(" ")}`;
  }

  /** The level, the number of puzzles and the rules can be read on the sheet. */
  function linkOfSheet(printed, { code, rules }) {
    const [, seed, number] = /^(.+?)-[A-Z]+(?:-(\d+))?/.exec(code);
    const [level] = /(level|skill)=[^&]+/.exec(printed);
    const [, count = 1] = /count=(\d+)/.exec(printed) ?? [];
    const start = number
      ? `puzzle=${seed}&count=${number}&number=${number}`
      : `worksheet=${seed}&count=${count}`;
    return `#${start}&${level}${rules && `&rules=${rules}`}`;
  }

  test("a class word, rewritten as a #seed= link, gives the same game", () =>
    expectSameGames(pinned("f09d1f1", "words"), (tab, word) => tab.go(linkOfWord(word))));

  test("a sheet's code, rewritten as a #worksheet= or #puzzle= link, gives the same puzzles", () =>
    expectSameSheets("f09d1f1", (tab, printed, sheet) => tab.go(linkOfSheet(printed, sheet))));
});

inBrowser("what 71ef20c stored", () => {
  const local = pinned("71ef20c", "storage");
  const entries = Object.values(local).map((text) => JSON.parse(text));
  /** The unfinished games, by the link that resumes each, with the line that wins it. */
  const UNFINISHED = {
    "": "640: Fermi Fermi Fermi",
    "#seed=2026-12-25": "897: Fermi Fermi Fermi",
    "#challenge=uppcybqccz": "451: Fermi Fermi Fermi",
  };
  const ABANDONED = "593\n953: Pico Pico Fermi";
  const newestOf = (link) => entries.findLast(({ progress }) => progress?.link === link.slice(1));

  test("its notes are shown, its unfinished games can be won, and no game is lost", async () => {
    const tab = await open({ local });
    await tab.go("");
    await tab.showsNote({ digit: "1", status: "absent" });
    await tab.showsNote({ digit: "4", status: "present" });
    await tab.showsNote({ digit: "6", status: "at", place: 1 });
    const games = new Set(entries.flatMap(({ record }) => record.trim().split("\n\n")));
    for (const [link, win] of Object.entries(UNFINISHED)) {
      const record = newestOf(link).record.trim();
      await tab.go(link);
      for (const line of turnsOf(record)) await tab.shows(line);
      await tab.play([win]);
      games.delete(record);
      games.add(`${record}\n${win}`);
    }
    expect(games.delete(ABANDONED)).toBe(true);
    expect((await tab.savedGames()).sort()).toEqual([...games].sort());
    const unfinished = (await tab.listedGames()).filter(({ status }) => status === "open");
    expect(unfinished).toEqual([{ kind: "own", status: "open", hints: 0 }]);
  });
});

inBrowser.each(["f09d1f1", "7790b47"])("what a player stored with %s", (release) => {
  const { local, session, clues, saved } = pinned(release, "storage");
  const games = Object.values(local)
    .map((text) => JSON.parse(text))
    .filter(({ version }) => version === 2);
  const storedValue = (name) =>
    JSON.parse({ ...local, ...session }[`pico-fermi-bagel-${name}`]).value;

  async function expectNotes(tab, notes) {
    expect(notes.map(({ status }) => status).sort()).toEqual(["absent", "at", "not-at", "present"]);
    for (const note of notes) await tab.showsNote(note);
  }

  test("every game is listed with its kind, its result and its hints, and is saved", async () => {
    const tab = await open({ local });
    const rows = [
      ...games
        .filter(
          ({ kind, isDropped, record }) => kind !== "file" && !isDropped && turnsOf(record)[0],
        )
        .map(({ kind, status, hints }) => ({ kind, status, hints: hints.length })),
      { kind: "file", status: "won", hints: 0 },
      { kind: "file", status: "given up", hints: 0 },
    ];
    const sorted = (list) => list.map((row) => JSON.stringify(row)).sort();
    expect(sorted(await tab.listedGames())).toEqual(sorted(rows));
    expect(await tab.savedGames()).toEqual(saved);
  });

  test("each unfinished game can be won, and has its hint and its notes", async () => {
    const tab = await open({ local });
    await tab.go("");
    const own = games.find(({ kind, notes }) => kind === "own" && notes.length > 0);
    await expectNotes(tab, own.notes);
    await tab.shows(own.hints.at(-1).text);

    const linked = games.filter(
      ({ status, link, record }) => status === "open" && link && turnsOf(record).length > 0,
    );
    expect(linked.map(({ kind }) => kind).sort()).toEqual(["challenge", "class", "daily"]);
    const finished = [];
    for (const { link, record } of [own, ...linked]) {
      if (link) await tab.go(`#${link}`);
      for (const line of turnsOf(record)) await tab.shows(line);
      const win = `${record.split("\n")[0]}: Fermi Fermi Fermi`;
      await tab.play([win]);
      finished.push(record + win);
    }
    expect((await tab.savedGames()).sort()).toEqual([...saved, ...finished].sort());
  });

  test("the puzzles, lessons, worksheet, class and game of You lead are as they were", async () => {
    const tab = await open({ local, session });
    const expectClues = async (screen) => {
      await tab.show(screen);
      await eventually(tab.clues).toEqual(clues[screen]);
    };
    await expectClues("puzzle");
    await expectNotes(tab, storedValue("puzzle").solving.notes);
    await expectClues("lesson");
    await expectNotes(tab, storedValue("lesson-places").solving.notes);
    expect((await tab.completedLessons()).slice(0, 3)).toEqual([true, false, false]);
    await expectClues("worksheet");
    await expectClues("lead");
    if (storedValue("lead").told) await tab.shows("must change");

    const link = "puzzle=BCDFG&level=medium";
    await tab.go(`#${link}`);
    await eventually(tab.clues).toEqual(clues.linked);
    await tab.showsStep(storedValue(link).step);
    await tab.join(await tab.classCode());
    await eventually(() => tab.page.url()).toContain(`#${storedValue("seed-link")}`);
  });
});

inBrowser("the daily games of 7790b47", () => {
  test("they give the same streak and statistics, even in another time zone", async () => {
    const { local, statistics, streak } = pinned("7790b47", "storage");
    const tab = await open({ local, timezoneId: "UTC" });
    await tab.page.clock.setFixedTime(streak.now);
    await tab.show("games");
    expect(await tab.streak()).toEqual({ current: streak.current, longest: streak.longest });
    expect(await tab.statistics()).toEqual(statistics);
  });
});

inBrowser("a game that 7790b47 could not read back, and set aside", () => {
  test("it can be resumed and won", async () => {
    const { local } = pinned("7790b47", "damaged");
    const [, text] = Object.entries(local).find(([key]) => key.includes("set-aside"));
    const { record } = JSON.parse(text);
    const tab = await open({ local });
    await tab.resumeNewestGame();
    for (const line of turnsOf(record)) await tab.shows(line);
    await tab.play(["47: O O"]);
    expect(await tab.savedGames()).toEqual([`${record}47: O O`]);
  });
});

describe("the classroom of 7790b47", () => {
  const { classCode, homework, pupils, teacher } = pinned("7790b47", "classroom");
  const browserTest = test.skipIf(!browserPath);

  test.each(pupils)(
    "the line that $name handed in holds what they did",
    ({ line, name, results }) => {
      expect(findHandIns(line)).toMatchObject([{ name, results }]);
    },
  );

  browserTest("a homework's code and its link open the same puzzles", async () => {
    const tab = await open();
    for (const { code, link, clues } of homework.filter((each) => each.clues)) {
      for (const [index, enter] of [() => tab.join(code), () => tab.go(link)].entries()) {
        await enter();
        await tab.startHomework(`Pupil ${index}`);
        await tab.openHomeworkPuzzle(index + 1);
        await eventually(tab.clues).toEqual(clues[index]);
        await tab.show("classroom");
      }
    }
  });

  browserTest.each(pupils)(
    "the stored work of $name gives the same line, with its notes counted",
    async ({ local, line, name }) => {
      const again = await (await open({ local })).handInAgain(name);
      const [old] = findHandIns(line);
      // A line of 7790b47 could not say that a puzzle had only notes.
      const hasNotes = (number) =>
        Object.entries(local).some(
          ([key, text]) =>
            key.includes(`number=${number}`) && JSON.parse(text).value.notes.length > 0,
        );
      const results = old.results.map((result, index) => ({
        ...result,
        isTried: result.isTried || hasNotes(index + 1),
      }));
      expect(again).toBe(printHandIn({ ...old, results }));
    },
  );

  /** A name and two totals come first, and then three columns for each puzzle. The rows' order is free. */
  const resultsIn = (csv, { clues }) =>
    csv
      .trimEnd()
      .split("\r\n")
      .map((row) => row.split(",", 3 + 3 * clues.length).join())
      .sort();
  const openAsTeacher = () => open({ local: teacher.local, timezoneId: "America/Los_Angeles" });

  browserTest("the teacher still has the house rules, the class and every table", async () => {
    const tab = await openAsTeacher();
    expect(await tab.houseRules()).toMatch(/Bulls and Cows/);
    expect(await tab.classCode()).toBe(classCode);
    for (const each of homework) {
      await tab.openTable(each.title);
      if (each.csv)
        expect(resultsIn(await tab.tableCsv(), each)).toEqual(resultsIn(each.csv, each));
      else await tab.shows(each.code);
    }
  });

  browserTest(
    "a table can be put into the class, and knows the lines that it was made from",
    async () => {
      const [first] = homework;
      const tab = await openAsTeacher();
      await tab.addPupils(["Zoë", "Ben"]);
      await tab.openTable(first.title);
      await tab.putTableIntoClass();
      await tab.shows("Not handed in, unless a question above finds their line: Ben");
      await tab.pasteLines(pupils.map(({ line }) => line));
      await tab.shows("Added 0 lines");
      await tab.openTable(first.title);
      expect(resultsIn(await tab.tableCsv(), first)).toEqual(
        resultsIn(`${first.csv}Ben${",".repeat(20)}`, first),
      );
    },
  );
});

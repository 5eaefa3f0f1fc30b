import { expect, test } from "vitest";
import { printRecord } from "../../../src/index.js";
import { EXAMPLE } from "../../support/program.js";
import { openTab, setAsideTexts, useEmptyBrowser } from "./fake-browser.js";

const BEGUN = "308\n123: Pico\n";
const ENDED = `${BEGUN}308: Fermi Fermi Fermi\n`;

test("games are in the order in which they ended", async () => {
  const tab = await openTab();
  tab.load(BEGUN);
  tab.win();
  tab.update({ notes: [] });
  expect(tab.results).toEqual(["given up", "won"]);
});

/** Damages the only entry, and moves its download to an empty browser. */
async function downloadDamaged(sound, damaged) {
  const [[key, text]] = Object.entries(localStorage);
  localStorage.setItem(key, text.replace(sound, damaged));
  await openTab("games");
  const download = setAsideTexts().join("\n");
  useEmptyBrowser();
  return download;
}

test("the sound games of a file that was set aside load back", async () => {
  (await openTab("games")).load(`${EXAMPLE}\n`.repeat(5));
  const download = await downloadDamaged('"451"', '"4"1"');
  const tab = await openTab("games");
  expect(tab.load(download).added).toBe(4);
  expect(printRecord([tab.finishedGames.value[0].game])).toBe(EXAMPLE);
});

test("an open game that was set aside loads back open, and only once", async () => {
  (await openTab("practice")).guess("100");
  const download = await downloadDamaged('"open"', '"opxn"');
  const tab = await openTab("games");
  expect(tab.load(download)).toMatchObject({ added: 1, faults: [] });
  expect(tab.load(download)).toMatchObject({ added: 0, duplicates: 1 });
  expect([tab.results, tab.unfinishedGames.value.length]).toEqual([[], 1]);
});

test.each(["# C:\\class7\\notes.txt", '# my "record": 5 guesses', '# {"version":2,"record":"'])(
  "a record that starts with %s is a record",
  async (comment) => {
    expect((await openTab()).load(`${comment}\n${EXAMPLE}`)).toMatchObject({
      added: 1,
      faults: [],
    });
  },
);

test("a photo is a binary file, whatever its bytes happen to spell", async () => {
  const photo = `\xff\xd8\xff\xe0\0\x10JFIF\0\n7\\n\n{"version":2,"record":"4\\n"\n`;
  expect((await openTab()).load(Buffer.from(photo, "latin1")).faults).toEqual([
    { line: 1, message: "This is a binary file, not a text record." },
  ]);
});

test("a file that has grown replaces its previous version", async () => {
  const tab = await openTab();
  tab.load(`${EXAMPLE}\n${BEGUN}`);
  const grown = `${EXAMPLE}\n${ENDED}\n${EXAMPLE}`;
  expect(tab.load(grown)).toMatchObject({ added: 1, hasLongerGame: true, duplicates: 1 });
  expect(tab.load(grown)).toMatchObject({ added: 0, hasLongerGame: false, duplicates: 3 });
  expect([tab.results, tab.loadedFiles.value.length]).toEqual([["won", "won", "won"], 1]);
});

test.each([
  ["another name", BEGUN, ENDED, "ben.txt", 2],
  ["other games", `${EXAMPLE}\n${BEGUN}`, ENDED, "games.txt", 3],
  ["the same game given up, and then won", BEGUN, `${BEGUN}\n${ENDED}`, "games.txt", 2],
])("a file with %s takes no game away", async (_, first, second, name, count) => {
  const tab = await openTab();
  tab.load(first);
  tab.load(second, name);
  expect(tab.results).toHaveLength(count);
});

test.each([
  ["among others", `${EXAMPLE}\n${ENDED}`, 3],
  ["alone", EXAMPLE, 2],
])("removing a file leaves a game that another file holds %s", async (_, text, wins) => {
  const tab = await openTab();
  tab.win();
  tab.load(`${EXAMPLE}\n451\n120: Pico\n`, "ann.txt");
  tab.load(text, "ben.txt");
  expect(tab.results).toHaveLength(wins + 1);
  tab.removeFile(tab.loadedFiles.value[0]);
  expect(tab.results).toEqual(Array(wins).fill("won"));
  expect(tab.loadedFiles.value.map(({ name }) => name)).toEqual(["ben.txt"]);
});

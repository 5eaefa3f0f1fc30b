import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { attempt } from "../../../src/game/checked.js";
import { gameStatus, makeRules, printRecord } from "../../../src/index.js";
import {
  parseEntry,
  printFileEntry,
  printGameEntry,
  salvageGames,
} from "../../../src/web/state/game-format.js";
import { newStoredGame, statusOf } from "../../../src/web/state/stored-game.js";
import { anyGame, anyRules } from "../../support/arbitrary.js";
import { played } from "../../support/games.js";
import { EXAMPLE } from "../../support/program.js";
import { NOON, openTab, setAsideTexts, settle, storeGame } from "./fake-browser.js";

/** Words that other notations give a meaning, and any others that the rules accept. */
const anyWord = fc.oneof(
  fc.constantFrom(..."X O No P F B Pico Fermi Bagel Bulls none secret rules 🥯 نور".split(" ")),
  fc.string({ minLength: 1, maxLength: 4 }),
  fc.string({ unit: "grapheme", minLength: 1, maxLength: 3 }),
);
const withOwnWords = fc
  .tuple(anyRules(), fc.array(anyWord, { minLength: 3, maxLength: 3 }))
  .map(([rules, words]) => attempt(() => makeRules({ ...rules, words: words.join() })))
  .filter(({ ok }) => ok)
  .map(({ value }) => value);
const games = anyGame(fc.oneof(anyRules(), withOwnWords));
const RUNS = { numRuns: 400 };

const storedGames = fc
  .tuple(games, fc.constantFrom("own", "hidden", "class", "challenge"), fc.boolean(), fc.string())
  .map(([game, kind, givesUp, text]) => {
    const notes = [{ digit: game.secret[0], status: "at", place: 1 }];
    const gaveUp = givesUp && gameStatus(game) === "playing";
    const isOpen = statusOf({ game, gaveUp }) === "open";
    return {
      ...newStoredGame("id", game, kind, NOON),
      ...(isOpen ? {} : { endedAt: NOON + 1, zone: -330 }),
      gaveUp,
      notes,
      hints: [{ text, facts: notes, because: [game.secret], turn: 0, hasMore: true }],
    };
  });

describe("under any rules and clue words", () => {
  test("a game is read back as it was stored", () => {
    const property = fc.property(storedGames, (stored) => {
      expect(parseEntry("id", printGameEntry(stored))).toMatchObject([stored]);
    });
    fc.assert(property, RUNS);
  });

  test("a file's games are read back, and are salvaged if its end is cut off", () => {
    const property = fc.property(fc.array(games, { minLength: 1, maxLength: 3 }), (file) => {
      const text = printFileEntry(file, "a.txt", NOON);
      expect(parseEntry("id", text).map(({ game }) => game)).toEqual(file);
      expect(salvageGames("id", text.slice(0, -5)).map(({ game }) => game)).toEqual(file);
    });
    fc.assert(property, RUNS);
  });

  test("a game of version 2 is migrated", () => {
    const property = fc.property(storedGames, (stored) => {
      const { rules, secret, guesses, ...details } = JSON.parse(printGameEntry(stored));
      const old = { ...details, version: 2, record: printRecord([stored.game]) };
      expect(parseEntry("id", JSON.stringify(old))).toMatchObject([stored]);
    });
    fc.assert(property, RUNS);
  });
});

test("a game whose clues read like another notation survives a reload", async () => {
  const tab = await openTab("seed=x4&rules=--digits%202%20--by-place%20--words%20X,O,No");
  tab.guess("12", "34", "56", "78");
  expect([(await tab.reload()).guesses, setAsideTexts()]).toEqual([["12", "34", "56", "78"], []]);
});

describe("a damaged entry", () => {
  const HINT = { text: "Look at 100.", facts: [], because: ["100"], turn: 1, hasMore: true };
  const FOURTH_PLACE = [{ digit: "4", status: "at", place: 4 }];
  const OPEN = JSON.parse(printGameEntry(newStoredGame("a", played("", "100"), "own", NOON)));

  test.each([
    { hints: [{ ...HINT, facts: FOURTH_PLACE }] },
    { notes: FOURTH_PLACE },
    { startedAt: 9e15 },
    { round: 0.5 },
    { status: "opxn" },
    { version: 4 },
  ])("with %j is set aside unchanged, and its game goes on", async (changes) => {
    storeGame("a", { ...OPEN, ...changes });
    const text = localStorage["pico-fermi-bagel:a"];
    const tab = await openTab();
    expect([tab.guesses, tab.store.hasSetAside.value]).toEqual([["100"], true]);
    expect(localStorage["pico-fermi-bagel:a"]).toBe(text);
    tab.win();
    const later = await tab.reload();
    expect([later.results, later.store.hasSetAside.value]).toEqual([["won"], false]);
    expect(setAsideTexts()).toEqual([text]);
  });

  test.each([
    { secret: "441" },
    { guesses: ["10"] },
    { guesses: ["451", "100"] },
    { rules: { colour: "red" } },
    { status: "won" },
    { kind: "file" },
  ])("with %j is not taken for a sound one", (changes) => {
    expect(parseEntry("a", JSON.stringify({ ...OPEN, hints: [HINT] }))).toHaveLength(1);
    expect(parseEntry("a", JSON.stringify({ ...OPEN, ...changes }))).toBeNull();
  });

  test("that appears while the page is open is set aside too", async () => {
    const tab = await openTab();
    localStorage.setItem("pico-fermi-bagel:a", "{oops");
    tab.fire("storage");
    await settle();
    expect(setAsideTexts()).toEqual(["{oops"]);
  });

  const record = `${EXAMPLE}\n`.repeat(5);
  test.each([
    [2, JSON.stringify({ version: 2, record, kind: "file", endedAt: NOON, order: NOON })],
    [3, printFileEntry(Array(5).fill(played("", "120 879 451")), "a.txt", NOON)],
  ])("of version %i loses at most two of a file's games to any one character", (_, text) => {
    for (let at = 0; at < text.length; at++) {
      for (const junk of ['"', "x", "7"]) {
        const damaged = text.slice(0, at) + junk + text.slice(at + 1);
        const left = parseEntry("a", damaged) ?? salvageGames("a", damaged);
        expect(left.length, damaged).toBeGreaterThanOrEqual(3);
      }
    }
  });
});

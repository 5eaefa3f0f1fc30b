import { expect, test } from "vitest";
import { writeClue } from "../../src/game/clue.js";
import {
  explain,
  makePuzzles,
  makeRules,
  parseClue,
  playGuess,
  printRecord,
  readRecord,
  scoreGuess,
  seededRandom,
  startGame,
} from "../../src/index.js";
import { turnsOf } from "../support/games.js";

const gameIn = (rules) => ["541", "879", "120", "451"].reduce(playGuess, startGame(rules, "451"));

test.each([
  [undefined, "Pico Pico Fermi", "Bagel"],
  ["Fermi,Pico,Nada", "Fermi Fermi Pico", "Nada"],
  ["bulls-cows", "1 bull 2 cows", "0 bulls 0 cows"],
  ["digit-place", "3 digits 1 place", "0 digits 0 places"],
  ["近い, 当たり, はずれ", "近い 近い 当たり", "はずれ"],
  ["نزدیک,درست,هیچ\u200cکدام", "نزدیک نزدیک درست", "هیچ\u200cکدام"],
  ["🟡,🟢,⚪️", "🟡 🟡 🟢", "⚪️"],
  ["So,So-So,Sos", "So So So-So", "Sos"],
  ["hard,Mastermind,words", "hard hard Mastermind", "words"],
])("the words %s are written and read back", (words, near, none) => {
  const rules = makeRules({ words });
  expect(["541", "879"].map((guess) => writeClue(rules, scoreGuess(rules, "451", guess)))).toEqual([
    near,
    none,
  ]);
  const game = gameIn(rules);
  expect(printRecord([game])).toContain(`541: ${near}\n879: ${none}\n`);
  expect(readRecord(printRecord([game, game]))).toEqual({ games: [game, game], faults: [] });
});

test.each([
  ["Pico,Fermi", "three words"],
  ["Pico,pico,Nada", "given twice"],
  ["Pico,Fermi,N4da", "has a digit"],
  ["Pico,Fermi,not here", "has a space"],
  ["Pico,Fermi,<b>", "no letter"],
  ["Pico,Fermi,quit", "means something else"],
])("%s is refused", (words, reason) => {
  expect(() => makeRules({ words })).toThrow(reason);
});

test("a class's own words win over the usual ones, initials too", () => {
  const swapped = makeRules({ words: "Fermi,Pico,Nada" });
  expect(["ffp", "n", "Bagel"].map((text) => parseClue(swapped, text).value)).toEqual([
    { picos: 2, fermis: 1 },
    { picos: 0, fermis: 0 },
    { picos: 0, fermis: 0 },
  ]);
});

test.each([
  ["Near,Exact,Oops", /879 was an Oops.*has no Near.*Exact/s],
  ["bulls-cows", /879 has no right digit.*has no cow.*bull/s],
])("reasons speak in the words %s, and the puzzles stay the same", (words, said) => {
  const rules = makeRules({ words });
  const text = explain(rules, turnsOf("879:B 103:F 258:P 346:P")).sentences.join("\n");
  expect(text).toMatch(said);
  expect(text).not.toMatch(/Pico|Fermi|Bagel/);
  expect(makePuzzles(rules, seededRandom("a"))).toEqual(
    makePuzzles(makeRules(), seededRandom("a")),
  );
});

test("the usual words leave the rules as they were released", () => {
  expect(makeRules({ words: "Pico,Fermi,Bagel", byPlace: false })).toStrictEqual(makeRules());
  expect(Object.keys(makeRules())).toHaveLength(9);
});

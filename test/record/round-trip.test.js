// Whatever the game writes, it reads back: under any rules, and in any clue words.
import fc from "fast-check";
import { expect, test } from "vitest";
import { attempt } from "../../src/game/checked.js";
import { makeRules, playGuess, printRecord, readRecord, startGame } from "../../src/index.js";
import { looksLikeRecord } from "../../src/record/append.js";
import { anyGame, anyRules } from "../support/arbitrary.js";

/** Words that mean something else to the reader, and letters that are hard to compare. */
const PARTS = [
  ..."x X o O l I a A b B c s P F no No zero one Two three and nothing none".split(" "),
  ..."Pico Fermi Bagel Bagels Nada bull cow digit place Correct Win won wrong if".split(" "),
  ..."guess secret invalid rules words hard mode classic pm".split(" "),
  ..."é É ß İ Σ न् ॐ 球 好 🥯 █ ⚪️ \u20e3 \u200d - ' ’ . # ： Ａ 7 < →".split(" "),
];
const part = fc.noBias(fc.constantFrom(...PARTS));
const anyWord = fc.oneof(
  { weight: 6, arbitrary: part },
  { weight: 2, arbitrary: fc.tuple(part, part).map((parts) => parts.join("")) },
  fc.string({ unit: "grapheme", minLength: 1, maxLength: 2 }),
  fc.constantFrom("🥯", "🍋", "𝒜").map((letter) => letter.repeat(20)),
);
const inAnyWords = (rules) =>
  fc
    .tuple(rules, anyWord, anyWord, anyWord)
    .map(([rules, ...words]) => attempt(() => makeRules({ ...rules, words: words.join() })))
    .filter(({ ok }) => ok)
    .map(({ value }) => value);

test.each([
  ["any rules and words", fc.oneof(inAnyWords(anyRules()), inAnyWords(anyRules(4))), 3000],
  ["rules with so few secrets that they repeat", anyRules(2, 2), 1000],
  ["classic and other rules in turn", fc.oneof(fc.constant(makeRules()), anyRules(3, 4)), 1000],
])("games under %s are read back", (_name, rules, numRuns) => {
  fc.assert(
    fc.property(fc.array(anyGame(rules), { minLength: 1, maxLength: 3 }), (games) => {
      const text = printRecord(games);
      expect(readRecord(Buffer.from(text)), text).toEqual({ games, faults: [] });
      if (games[0].turns.length > 0)
        expect(looksLikeRecord({ text, isWhole: true }), text).toBe(true);
    }),
    { numRuns, endOnFailure: true },
  );
});

test.each([
  [{ digits: 2, byPlace: true, words: "X,O,No" }, "26", ["64"]],
  [{ words: "Correct,Exact,No" }, "451", ["120", "120"]],
  [{ digits: 10, words: ["🥯".repeat(20), "b", "c"].join() }, "1234567890", ["2345678901"]],
])("%j is read back", (options, secret, guesses) => {
  const game = guesses.reduce(playGuess, startGame(makeRules(options), secret));
  expect(readRecord(printRecord([game]))).toEqual({ games: [game], faults: [] });
});

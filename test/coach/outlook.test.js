import fc from "fast-check";
import { expect, test } from "vitest";
import { compareOutlooks, outlookOf, whatItTests } from "../../src/coach/explain-guess.js";
import { makeRules } from "../../src/index.js";
import { anyGame, anyRules } from "../support/arbitrary.js";
import { turnsOf } from "../support/games.js";
import { naiveClue, naiveFits, naiveSecrets, written } from "../support/naive.js";

const classic = makeRules();

test("an outlook counts what each clue would leave", () => {
  fc.assert(
    fc.property(anyGame(anyRules(3), 3), ({ rules, turns }) => {
      fc.pre(turns.length > 0);
      const [earlier, { guess }] = [turns.slice(0, -1), turns.at(-1)];
      const left = naiveFits(rules, naiveSecrets(rules), written(earlier));
      const clues = left.map((secret) => naiveClue(rules, secret, guess));
      const sizes = clues.map((clue, at) =>
        left[at] === guess ? 0 : clues.filter((other) => other === clue).length,
      );
      expect(outlookOf(rules, earlier, guess)).toEqual({
        guess,
        most: Math.max(...sizes),
        clues: new Set(clues).size,
        settled: sizes.filter((size) => size <= 1).length,
        canWin: left.includes(guess),
      });
    }),
  );
});

test.each([
  [
    "120:P 879:B",
    "344",
    "615",
    "After 344, at most 12 numbers would be left. After your 615, 18 numbers could be left.",
  ],
  [
    "123:FF 124:FF 456:B 129:FF",
    "178",
    "120",
    "Every clue for 178 would settle it. After your 120, 2 numbers could be left.",
  ],
  [
    "123:FF 124:FF 456:B 129:FF 128:FF",
    "120",
    "378",
    "Every clue for 120 would settle it. The same goes for your 378, but only 120 could win at once.",
  ],
])("after %s, %s stands beside %s", (clues, best, played, text) => {
  expect(
    compareOutlooks(...[best, played].map((guess) => outlookOf(classic, turnsOf(clues), guess))),
  ).toBe(text);
});

test.each([
  ["120:P 879:B", "344", /tests whether 3 and 4 are in. Each 4 counts/],
  [
    "123:FF 124:FF 456:B",
    "789",
    /^789 cannot be the secret, but it tests whether 7, 8 and 9 are in.$/,
  ],
  ["123:PPF", "144", /tests where 1 goes. The 4s only fill/],
])("after %s, it says what %s tests", (clues, guess, text) => {
  expect(whatItTests(classic, turnsOf(clues), guess)).toMatch(text);
});

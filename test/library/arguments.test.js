import { expect, test } from "vitest";
import * as exported from "../../src/index.js";
import { played } from "../support/games.js";
import { EXAMPLE } from "../support/program.js";

const library = { ...exported };
const { makeRules, Refusal } = library;
const rules = makeRules();
const game = played("", "120 879");
const throughJson = (value) => JSON.parse(JSON.stringify(value));

test.each([
  ["printClue", [game.turns[0]], "Pico"],
  ["pickSecret", [{ digits: 4 }, () => 0], "1023"],
  ["countSecrets", ["mastermind"], 1296],
  ["countSecrets", [{ ...rules, name: "mine", maxGuesses: Infinity }], 648],
  ["listCandidates", [{ digits: 1, highest: 2 }, []], ["1", "2"]],
  ["validateGuess", [rules, 120], { ok: true, value: "120" }],
  ["validateGuess", [rules, null], { ok: false, reason: expect.any(String) }],
  ["scoreGuess", [rules, 451, 541], { picos: 2, fermis: 1 }],
  ["printRecord", [game], "451\n120: Pico\n879: Bagel\n"],
  ["readRecord", [new TextEncoder().encode(EXAMPLE).buffer], library.readRecord(EXAMPLE)],
  ["playGuess", [throughJson(game), "451"], played("", "120 879 451")],
  [
    "playGuess",
    [{ ...game, player: "Ana" }, "451"],
    { ...played("", "120 879 451"), player: "Ana" },
  ],
  ["reviewGame", [throughJson(game)], library.reviewGame(game)],
])("%s does the obvious right thing, case %#", (name, inputs, result) => {
  expect(library[name](...inputs)).toEqual(result);
});

test("a number is a seed, as it is on the command line", () => {
  expect(library.seededRandom(1)()).toBe(library.seededRandom("1")());
});

test.each([
  ["makeRules", [4]],
  ["countSecrets", [{ digit: 4 }]],
  ["countSecrets", [{ ...rules, digits: "4" }]],
  ["pickSecret", [rules, () => 1]],
  ["scoreGuess", [rules, "451", "abc"]],
  ["printClue", [{ picos: -1, fermis: 1 }]],
  ["listCandidates", [rules, game]],
  ["reviewGame", [{ ...game, secret: "879" }]],
  ["makePuzzles", [rules, Math.random, 6]],
])("%s refuses, case %#", (name, inputs) => {
  expect(() => library[name](...inputs)).toThrow(Refusal);
});

test("no function meets junk with anything but a result or a Refusal", () => {
  const small = makeRules({ digits: 2, highest: 3 });
  const junk = [
    undefined,
    null,
    1.5,
    "12",
    true,
    [null],
    { clue: 1 },
    small,
    library.startGame(small, "12"),
  ];
  for (const [name, work] of Object.entries(library).filter(([, value]) => value !== Refusal)) {
    for (const inputs of junk.flatMap((a) => junk.flatMap((b) => junk.map((c) => [a, b, c])))) {
      let result;
      try {
        result = JSON.stringify(work(...inputs));
      } catch (error) {
        expect(error, `${name} ${JSON.stringify(inputs)}`).toBeInstanceOf(Refusal);
      }
      expect(result ?? "").not.toMatch(/undefined|NaN/);
    }
  }
});

test("the coach refuses a game of over 1,000 guesses, and a puzzle that the limit rules out", () => {
  const long = played("", Array(1001).fill("120").join(" "));
  for (const name of ["bestGuess", "explain", "findConflict"]) {
    expect(() => library[name](rules, long.turns)).toThrow("1,000 at most");
  }
  expect(() => library.reviewGame(long)).toThrow("1,000 at most");
  const noDraws = () => expect.unreachable();
  expect(() => library.makePuzzles({ digits: 6, repeats: true, maxGuesses: 1 }, noDraws)).toThrow(
    "under this limit",
  );
});

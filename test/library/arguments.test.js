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
  ["pickSecret", [{ digits: 4 }, () => 0], "1023"],
  ["countSecrets", ["mastermind"], 1296],
  ["countSecrets", [{ ...rules, name: "mine" }], 648],
  ["listCandidates", [{ digits: 1, highest: 2 }, []], ["1", "2"]],
  ["validateGuess", [rules, 120], { ok: true, value: "120" }],
  ["validateGuess", [rules, null], { ok: false, reason: expect.any(String) }],
  ["scoreGuess", [rules, 451, 541], { picos: 2, fermis: 1 }],
  ["gameStatus", [{ rules, turns: [{ guess: 451, clue: { picos: 0, fermis: 3 } }] }], "won"],
  ["printRecord", [[throughJson(game)]], "451\n120: Pico\n879: Bagel\n"],
  ["readRecord", [new TextEncoder().encode(EXAMPLE).buffer], library.readRecord(EXAMPLE)],
  ["playGuess", [throughJson(game), "451"], played("", "120 879 451")],
  [
    "playGuess",
    [{ ...game, player: "Ana" }, "451"],
    { ...played("", "120 879 451"), player: "Ana" },
  ],
  ["reviewGame", [throughJson(game)], library.reviewGame(game)],
])("%s accepts a documented shorthand, case %#", (name, inputs, result) => {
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
  ["printClue", [game.turns[0]]],
  ["printRecord", [game]],
  ["scoreGuess", [rules, 451n, "120"]],
  ["countSecrets", [{ ...rules, maxGuesses: Infinity }]],
  ["countSecrets", [{ ...rules, repeats: true, distinctGuesses: true }]],
  ["listCandidates", [rules]],
  ["listCandidates", [rules, game]],
  ["reviewGame", [{ ...game, secret: "879" }]],
  ["makePuzzles", [rules, Math.random, 6]],
])("%s refuses, case %#", (name, inputs) => {
  expect(() => library[name](...inputs)).toThrow(Refusal);
});

test("given junk, every function returns a result or throws a Refusal", () => {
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

const POOR_SOURCES = {
  "always 0": () => 0,
  "always 0.5": () => 0.5,
  "a short cycle": (draw) => [0.1, 0.7, 0.4][draw % 3],
  "a slow climb": (draw) => (draw / 1e6) % 1,
  "a narrow range": (draw) => 0.5 + Math.sin(draw) / 1000,
  "one that gets stuck": (draw, good) => (draw < 300 ? good() : 0.5),
};

test.each(Object.entries(POOR_SOURCES))("a poor random source is soon refused: %s", (_, source) => {
  for (const options of [{ level: "easy" }, { skill: "what-if" }]) {
    const good = library.seededRandom("poor");
    let draws = 0;
    const random = () => (draws > 50_000 ? expect.unreachable() : source(draws++, good));
    expect(library.validateSecret(rules, library.pickSecret(rules, random)).ok).toBe(true);
    expect(() => library.makePuzzles(rules, random, { ...options, count: 100 })).toThrow(
      "too alike",
    );
  }
});

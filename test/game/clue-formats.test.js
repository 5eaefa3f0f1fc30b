// Clues by place, through every layer.
import fc from "fast-check";
import { expect, test } from "vitest";
import { parseRules } from "../../src/game/rule-flags.js";
import {
  explain,
  findStrategy,
  listCandidates,
  makePuzzles,
  parseClue,
  printClue,
  Refusal,
  reviewGame,
  scoreGuess,
  seededRandom,
} from "../../src/index.js";
import { anyGame, anyRules } from "../support/arbitrary.js";
import { played, turnsOf } from "../support/games.js";
import {
  naiveClue,
  naiveFits,
  naiveGuesses,
  naiveSearch,
  naiveSecrets,
  written,
} from "../support/naive.js";
import { holds } from "../support/naive-logic.js";

const rules = parseRules("--by-place");
const anyByPlace = (...limits) =>
  fc.noBias(anyRules(...limits)).map((one) => ({ ...one, words: undefined, byPlace: true }));

test.each([
  ["", "120", "Pico Bagel Bagel"],
  ["", "879", "Bagel Bagel Bagel"],
  ["", "444", "Fermi Pico Pico"],
  ["--scoring matched", "115", "Pico Bagel Pico"],
  ["--scoring matched", "111", "Bagel Bagel Fermi"],
])("under '%s', %s against 451 is %s", (flags, guess, clue) => {
  expect(printClue(scoreGuess(parseRules(`--by-place ${flags}`), "451", guess))).toBe(clue);
});

test("a clue needs a word for each digit, except that one Bagel will do", () => {
  expect(["pbb", "b"].map((text) => printClue(parseClue(rules, text).value))).toEqual([
    "Pico Bagel Bagel",
    "Bagel Bagel Bagel",
  ]);
  expect(parseClue(rules, "Pico").reason).toContain("one for each of the 3 digits");
  expect(() => listCandidates(rules, turnsOf("120:P"))).toThrow(Refusal);
});

test.each(["--digits 5", "--words bulls-cows"])("%s is refused", (flags) => {
  expect(() => parseRules(`--by-place ${flags}`)).toThrow("A clue for each digit");
});

test("scoring, candidates and reasons agree with the naive ones", () => {
  fc.assert(
    fc.property(anyGame(anyByPlace(4, 7), 4), ({ rules, secret, turns }) => {
      const clues = turns.map(({ guess }) => ({ guess, clue: naiveClue(rules, secret, guess) }));
      expect(written(turns)).toEqual(clues);
      const left = naiveFits(rules, naiveSecrets(rules), clues);
      expect(listCandidates(rules, turns)).toEqual(left);
      const { steps, sentences } = explain(rules, turns);
      expect(steps.filter((step) => !left.every(holds(step)))).toEqual([]);
      expect(sentences.join()).not.toMatch(/undefined|, +(each )?got/);
    }),
  );
});

test("the search agrees with a plain one under small random rules", () => {
  const small = anyByPlace(4, 6).filter(
    (one) => naiveGuesses(one).length <= 130 && naiveSecrets(one).length <= 40,
  );
  fc.assert(
    fc.property(small, (one) => {
      const unlimited = { ...one, maxGuesses: null };
      expect(findStrategy(unlimited).total).toBe(
        naiveSearch(unlimited).best(naiveSecrets(unlimited), Infinity),
      );
    }),
  );
});

test("the classic optimum is 2568, with no game over 5", () => {
  const { total, worst, tree } = findStrategy(rules);
  expect([total, worst]).toEqual([2568, 5]);
  expect(tree.next).toHaveProperty("Pico Bagel Bagel");
  expect(reviewGame(played("--by-place", "120 451")).turns[0].bestTotal).toBe(2568);
});

test("reasons read a clue digit by digit", () => {
  expect(explain(rules, played("--by-place", "120").turns).sentences).toEqual(
    expect.arrayContaining([
      "In 120, 2 and 0 each got a Bagel. So 2 and 0 are out.",
      "In 120, 1 got a Pico. So 1 is in, and 1 is not in the hundreds place.",
    ]),
  );
});

// Teachers print a batch again from its seed. Never change these.
test("puzzles are easy, and a seed keeps them", () => {
  const puzzles = makePuzzles(rules, seededRandom("monday"), { count: 3 });
  for (const { clues, answer } of puzzles)
    expect(naiveFits(rules, naiveSecrets(rules), written(clues))).toEqual([answer]);
  expect(
    puzzles.map(({ clues }) => clues.map((turn) => turn.guess).join(" ")),
  ).toMatchInlineSnapshot(`
    [
      "231 159 481",
      "658 149",
      "961 792",
    ]
  `);
  expect(() => makePuzzles(rules, Math.random, { level: "hard" })).toThrow(
    "only at the easy level",
  );
});

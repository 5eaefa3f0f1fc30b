import fc from "fast-check";
import { expect, test } from "vitest";
import { parseRules } from "../../src/game/rule-flags.js";
import { bestGuess, makeRules, scoreGuess } from "../../src/index.js";
import { evaluate } from "../../src/solver/advice.js";
import { anyGame, anyRules } from "../support/arbitrary.js";
import { played } from "../support/games.js";
import {
  naiveFits,
  naiveGuesses,
  naiveSearch,
  naiveSecrets,
  sum,
  written,
} from "../support/naive.js";

const classic = makeRules();

test.each([
  ["123", 3145],
  ["102", 3170],
  ["112", 3198],
  ["100", 3297],
  ["111", 3543],
])("the opening %s leads to %i", (guess, total) => {
  expect(evaluate(classic, [], guess)).toMatchObject({ total: 3145, playedTotal: total });
});

test("following the best guess, turn by turn, takes 3145 guesses and never more than 6", () => {
  const lengths = naiveSecrets(classic).map((secret) => {
    const turns = [];
    while (turns.at(-1)?.guess !== secret) {
      const { guess } = bestGuess(classic, turns);
      turns.push({ guess, clue: scoreGuess(classic, secret, guess) });
    }
    return turns.length;
  });
  expect([sum(lengths), Math.max(...lengths)]).toEqual([3145, 6]);
});

test("the search agrees with a naive one in random positions", () => {
  const rulesFrom = anyRules(4).filter(
    (rules) => rules.highest - rules.lowest > 2 && naiveGuesses(rules).length <= 1000,
  );
  fc.assert(
    fc.property(anyGame(rulesFrom, 3), ({ rules, turns }) => {
      const secrets = naiveFits(rules, naiveSecrets(rules), written(turns));
      const left = (rules.maxGuesses ?? Infinity) - turns.length;
      fc.pre(secrets.length > 2 && secrets.length <= 13 && left > 0);
      const naive = naiveSearch(rules);
      const total = naive.best(secrets, left);
      const advice = bestGuess(rules, turns);
      expect(advice.exact).toBe(total < Infinity);
      if (advice.exact)
        expect([advice.total, naive.withGuess(secrets, advice.guess, left)]).toEqual([
          total,
          total,
        ]);
    }),
    { numRuns: 80 },
  );
});

test.each([
  ["--digits 6 --repeats --leading-zero", "902211"],
  ["--digits 9 --range 1-9", "918273645"],
  ["--digits 7", "9081726"],
])("%s starts with the heuristic and ends exact", (flags, secret) => {
  const rules = parseRules(flags);
  const turns = [];
  const advice = [];
  while (turns.at(-1)?.guess !== secret && turns.length < 20) {
    advice.push(bestGuess(rules, turns));
    turns.push({
      guess: advice.at(-1).guess,
      clue: scoreGuess(rules, secret, advice.at(-1).guess),
    });
  }
  expect(advice[0]).toMatchObject({ exact: false, total: null });
  expect(advice.at(-1)).toMatchObject({ exact: true, guess: secret });
});

test("on the last guess, the advice can win", () => {
  const { rules, turns } = played("--max-guesses 2", "879");
  expect(naiveFits(rules, naiveSecrets(rules), written(turns))).toContain(
    bestGuess(rules, turns).guess,
  );
});

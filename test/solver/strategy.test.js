import fc from "fast-check";
import { expect, test } from "vitest";
import { parseRules } from "../../src/game/rule-flags.js";
import { findStrategy, Refusal } from "../../src/index.js";
import { anyRules } from "../support/arbitrary.js";
import {
  naiveClue,
  naiveFits,
  naiveGuesses,
  naiveSearch,
  naiveSecrets,
  sum,
} from "../support/naive.js";

/** Plays every secret through a tree, and gives the number of guesses for each. */
function replay(rules, tree) {
  const legal = new Set(naiveGuesses(rules));
  return naiveSecrets(rules).map((secret) => {
    const clues = [];
    for (let node = tree; ; node = node.next[clues.at(-1).clue]) {
      if (
        !legal.has(node.guess) ||
        (rules.hard && naiveFits(rules, [node.guess], clues).length === 0)
      ) {
        throw new Error(`${node.guess} is not allowed`);
      }
      clues.push({ guess: node.guess, clue: naiveClue(rules, secret, node.guess) });
      if (node.guess === secret) return clues.length;
    }
  });
}

test.each([
  ["classic", 3145, 6],
  ["--distinct-guesses", 3151],
  ["--by-place", 2568, 5],
  ["--scoring matched", 3151],
  ["--hard", 3249, 8],
  ["--max-guesses 6", 3145, 6],
  ["--leading-zero --distinct-guesses", 3575],
  ["--leading-zero --distinct-guesses --max-guesses 6", 3576, 6],
  ["--digits 2 --leading-zero --distinct-guesses", 451],
  ["mastermind", 5625],
  ["mastermind --max-guesses 5", 5626, 5],
])("%s needs %i guesses in all", (flags, total, worst) => {
  const rules = parseRules(flags);
  const found = findStrategy(rules);
  const lengths = replay(rules, found.tree);
  expect(found).toMatchObject({ total, exact: true, worst: worst ?? Math.max(...lengths) });
  expect([sum(lengths), Math.max(...lengths)]).toEqual([total, found.worst]);
});

test.each(["--max-guesses 5", "--hard --max-guesses 7"])("%s has no strategy", (flags) => {
  expect(() => findStrategy(parseRules(flags))).toThrow("No strategy can always win");
});

test.each([
  ["bulls-and-cows", 26274 * 1.01],
  ["--hard", 3249 * 1.05],
])("the quick strategy for %s is sound and close", (flags, most) => {
  const rules = parseRules(flags);
  const found = findStrategy(rules, { quick: true });
  expect(found).toMatchObject({ exact: false, total: sum(replay(rules, found.tree)) });
  expect(found.total).toBeLessThan(most);
});

test("the search agrees with a naive one under small random rules", () => {
  const small = fc
    .noBias(anyRules(4, 6))
    .filter((rules) => naiveGuesses(rules).length <= 130 && naiveSecrets(rules).length <= 40);
  fc.assert(
    fc.property(small, (rules) => {
      const total = naiveSearch(rules).best(naiveSecrets(rules), rules.maxGuesses ?? Infinity);
      if (total === Infinity) expect(() => findStrategy(rules)).toThrow(Refusal);
      else expect(sum(replay(rules, findStrategy(rules).tree))).toBe(total);
    }),
    { numRuns: 250 },
  );
});

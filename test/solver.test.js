import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseRules } from "../src/game/rule-flags.js";
import {
  bestGuess,
  findStrategy,
  listCandidates,
  makeRules,
  printClue,
  Refusal,
  scoreGuess,
} from "../src/index.js";
import { weigh } from "../src/solver/advice.js";
import { anyGame, anyRules } from "./support/arbitrary.js";
import { naiveClue, naiveFits, naiveGuesses, naiveSecrets, written } from "./support/naive.js";

const classic = makeRules();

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

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** The definition of the best total, with no bounds and no symmetry. */
function plainSearch(rules) {
  const guesses = naiveGuesses(rules);
  const known = new Map();
  function withGuess(secrets, guess, left) {
    const groups = {};
    for (const secret of secrets.filter((secret) => secret !== guess)) {
      const clue = naiveClue(rules, secret, guess);
      groups[clue] = [...(groups[clue] ?? []), secret];
    }
    if (Object.values(groups).some((group) => group.length === secrets.length)) return Infinity;
    return secrets.length + sum(Object.values(groups).map((group) => best(group, left - 1)));
  }
  function best(secrets, left) {
    if (left < 1) return Infinity;
    const key = `${left} ${secrets}`;
    if (!known.has(key))
      known.set(
        key,
        Math.min(
          ...(rules.hard || secrets.length === 1 ? secrets : guesses).map((guess) =>
            withGuess(secrets, guess, left),
          ),
        ),
      );
    return known.get(key);
  }
  return { best, withGuess };
}

describe("whole strategies", () => {
  test.each([
    ["classic", 3145, 6],
    ["--distinct-guesses", 3151],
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

  test("the search agrees with a plain one under small random rules", () => {
    const small = fc
      .noBias(anyRules(4, 6))
      .filter((rules) => naiveGuesses(rules).length <= 130 && naiveSecrets(rules).length <= 40);
    fc.assert(
      fc.property(small, (rules) => {
        const total = plainSearch(rules).best(naiveSecrets(rules), rules.maxGuesses ?? Infinity);
        if (total === Infinity) expect(() => findStrategy(rules)).toThrow(Refusal);
        else expect(sum(replay(rules, findStrategy(rules).tree))).toBe(total);
      }),
      { numRuns: 250 },
    );
  });
});

describe("positions", () => {
  test.each([
    { guess: "12", clue: { picos: 0, fermis: 0 } },
    { guess: 123, clue: { picos: 0, fermis: 0 } },
    { guess: "123", clue: "Pico" },
  ])("the malformed turn %j is refused", (turn) => {
    expect(() => listCandidates(classic, [turn])).toThrow("A turn needs");
  });

  test.each([
    ["123", 3145],
    ["102", 3170],
    ["112", 3198],
    ["100", 3297],
    ["111", 3543],
  ])("the opening %s leads to %i", (guess, total) => {
    expect(weigh(classic, [], guess)).toMatchObject({ total: 3145, playedTotal: total });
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

  test("the search agrees with a plain one in random positions", () => {
    const rulesFrom = anyRules(4).filter(
      (rules) => rules.highest - rules.lowest > 2 && naiveGuesses(rules).length <= 1000,
    );
    fc.assert(
      fc.property(anyGame(rulesFrom, 3), ({ rules, turns }) => {
        const secrets = naiveFits(rules, naiveSecrets(rules), written(turns));
        const left = (rules.maxGuesses ?? Infinity) - turns.length;
        fc.pre(secrets.length > 2 && secrets.length <= 13 && left > 0);
        const plain = plainSearch(rules);
        const total = plain.best(secrets, left);
        const advice = bestGuess(rules, turns);
        expect(advice.exact).toBe(total < Infinity);
        if (advice.exact)
          expect([advice.total, plain.withGuess(secrets, advice.guess, left)]).toEqual([
            total,
            total,
          ]);
      }),
      { numRuns: 80 },
    );
  });

  test("the packed scorer finds the same candidates as the naive one, up to ten digits", () => {
    const rulesFrom = fc.oneof(anyRules(4), anyRules(10, 2), anyRules(6, 4));
    fc.assert(
      fc.property(anyGame(rulesFrom, 2), ({ rules, turns }) => {
        expect(listCandidates(rules, turns)).toEqual(
          naiveFits(rules, naiveSecrets(rules), written(turns)),
        );
      }),
    );
  });

  test.each([
    ["--digits 6 --repeats --leading-zero", "902211"],
    ["--digits 9 --range 1-9", "918273645"],
    ["--digits 7", "9081726"],
  ])("%s starts by rule of thumb and ends exact", (flags, secret) => {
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
    expect(printClue(turns.at(-1).clue)).not.toContain("Pico");
  });
});

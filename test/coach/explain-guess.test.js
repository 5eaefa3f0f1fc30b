// Reads what the coach says of a guess, clause by clause, and tries each claim on every number that fits.
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  compareGuesses,
  describePurpose,
  explainGuess,
  guessStats,
} from "../../src/coach/explain-guess.js";
import { makeRules, pickSecret, reviewGame, seededRandom } from "../../src/index.js";
import { anyGame, anyRules } from "../support/arbitrary.js";
import { scored, turnsOf } from "../support/games.js";
import { naiveClue, naiveFits, naiveSearch, naiveSecrets, written } from "../support/naive.js";

const DIGITS = "(\\d(?:(?:, | and )\\d)*)";
const classic = makeRules();
const searches = new Map();
const agree = (numbers, question) => new Set(numbers.map(question)).size === 1;
const has = (digit) => (number) => number.includes(digit);

/** Each clause that the coach may say, and what must hold for it. `it` is the guess that is praised. */
function clausesFor(rules, left, it, yours) {
  const groups = (guess) => {
    const byClue = new Map();
    for (const number of left) {
      const clue = naiveClue(rules, number, guess);
      byClue.set(clue, [...(byClue.get(clue) ?? []), number]);
    }
    return [...byClue.values()];
  };
  const most = (guess) =>
    Math.max(...groups(guess).map((group) => (group[0] === guess ? 0 : group.length)));
  const settling = (guess) => groups(guess).filter((group) => group.length === 1).length;
  const tests = (question) =>
    !agree(left, question) && groups(it).some((group) => agree(group, question));
  // A guess that tells nothing leaves the same numbers, which the naive search calls endless.
  const totalWith = (guess) => {
    if (!searches.has(rules)) searches.set(rules, naiveSearch(rules));
    const { best, withGuess } = searches.get(rules);
    const total = withGuess(left, guess, Infinity);
    return total === Infinity ? left.length + best(left, Infinity) : total;
  };
  const copies = (digit) => [...it].filter((other) => other === digit).length;
  const alone = (digit) => it.replace(/\d/g, (other) => (other === digit ? digit : "x"));
  const words = (number, guess) => naiveClue(rules, number, guess).match(/Pico|Fermi/g)?.length;
  return {
    "Only (\\d+) fits all the clues": (guess) => String(left) === guess,
    "Every clue for (\\d+) would settle it": (guess) => settling(guess) === left.length,
    "After (\\d+), at most ([\\d,]+) numbers would be left": (guess, count) =>
      most(guess) === Number(count.replace(",", "")),
    "After your (\\d+), ([\\d,]+) numbers could be left": (guess, count) =>
      most(guess) === Number(count.replace(",", "")),
    "The same goes for your (\\d+)": (guess) => most(guess) === most(it),
    "Your (\\d+) leaves at most (\\d+)": (guess, count) => most(guess) === Number(count),
    "only (\\d+) could win at once": (guess) => left.includes(guess) && !left.includes(yours),
    "(\\d+) can get (\\d+) different clues, and yours only (\\d+)": (guess, more, fewer) =>
      `${groups(guess).length} ${groups(yours).length}` === `${more} ${fewer}` && +more > +fewer,
    "(\\d+) clues? for (\\d+) would settle it, and (\\w+) for yours": (more, guess, fewer) =>
      `${settling(guess)} ${settling(yours) || "none"}` === `${more} ${fewer}`,
    "what (\\d+) leaves is easier to tell apart afterwards. Played out against all (\\d+) numbers, it takes (\\d+) guesses in all, and yours (\\d+)":
      (guess, count, total, yourTotal) =>
        left.length === +count &&
        +total < +yourTotal &&
        totalWith(guess) === +total &&
        totalWith(yours) === +yourTotal,
    "(\\d+) cannot be the secret, but it tests": (guess) => !left.includes(guess),
    "Each (\\d) counts, so the clue shows whether \\1 is in": (digit) =>
      left.filter(has(digit)).every((number) => words(number, alone(digit)) === copies(digit)) &&
      groups(it).every((group) => agree(group, has(digit))),
    [`whether ${DIGITS} (?:is|are) in`]: (digits) => digits.match(/\d/g).map(has).every(tests),
    [`where ${DIGITS} go(?:es)?`]: (digits) =>
      digits
        .match(/\d/g)
        .every(
          (digit) =>
            left.every(has(digit)) &&
            [...it].some((_, place) => tests((number) => number[place] === digit)),
        ),
    "It tries (\\d) in more than one place": (digit) => copies(digit) > 1,
    "The (\\d)s only fill the other places": (digit) =>
      copies(digit) > 1 && agree(left, (number) => naiveClue(rules, number, alone(digit))),
    "The best guess was (\\d+)": (guess) => guess === it,
  };
}

/** Returns the clauses that it met. Words that it cannot read are a fault too. */
function check(text, rules, turns, it, yours) {
  const left = naiveFits(rules, naiveSecrets(rules), written(turns));
  const where = `${text} ${JSON.stringify([rules, written(turns)])}`;
  const met = [];
  let rest = text;
  for (const [clause, holds] of Object.entries(clausesFor(rules, left, it, yours))) {
    rest = rest.replace(new RegExp(clause), (words, ...parts) => {
      expect(holds(...parts), `"${words}" in: ${where}`).toBe(true);
      met.push(clause);
      return "";
    });
  }
  expect(rest.replace(/\b(and|but)\b|[ ,.]/g, ""), where).toBe("");
  return met;
}

test("all that is said of a guess is true, and every clause is met", () => {
  const met = new Set();
  const note = (...position) => {
    for (const clause of check(...position)) met.add(clause);
  };
  fc.assert(
    fc.property(anyGame(anyRules(4, 7), 4), fc.nat(), ({ rules, secret, turns }, seed) => {
      const random = seededRandom(seed);
      const anyGuess = () => pickSecret({ ...rules, repeats: !rules.distinctGuesses }, random);
      for (const [it, yours] of [secret, anyGuess(), anyGuess()].map((it) => [it, anyGuess()])) {
        note(explainGuess(rules, turns, it), rules, turns, it);
        const stats = [it, yours].map((guess) => guessStats(rules, turns, guess));
        if (it !== yours) note(compareGuesses(...stats, null), rules, turns, it, yours);
      }
    }),
    { numRuns: 300 },
  );
  // Here one guess can be told from the best only by playing both out.
  const rules = makeRules({ highest: 5 });
  const secret = "402";
  for (const guess of naiveSecrets({ ...rules, repeats: true })) {
    const turns = scored(rules, secret, ["443", guess]);
    const { advice, bestGuess } = reviewGame({ rules, secret, turns }).turns.at(-1);
    if (advice) note(advice, rules, turns.slice(0, -1), bestGuess, guess);
  }
  expect(Object.keys(clausesFor()).filter((clause) => !met.has(clause))).toEqual([]);
});

test("where 2054 and 1026 get the same clue, it does not show whether 4 is in", () => {
  const rules = makeRules({ digits: 4 });
  const turns = scored(rules, "2054", ["1234"]);
  expect(check(explainGuess(rules, turns, "1464"), rules, turns, "1464")).toContain(
    "It tries (\\d) in more than one place",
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
])("after %s, %s is compared with %s", (clues, best, played, text) => {
  expect(
    compareGuesses(...[best, played].map((guess) => guessStats(classic, turnsOf(clues), guess))),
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
  expect(describePurpose(classic, turnsOf(clues), guess)).toMatch(text);
});

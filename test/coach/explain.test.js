import fc from "fast-check";
import { expect, test } from "vitest";
import { explain, makePuzzles, makeRules, scoreGuess, seededRandom } from "../../src/index.js";
import { anyGame, smallRules } from "../support/arbitrary.js";
import { turnsOf } from "../support/games.js";
import { naiveFits, naiveSecrets, written } from "../support/naive.js";
import { choose, holds } from "../support/naive-logic.js";

const classic = makeRules();

/** Checks each step by brute force. */
function checkSteps(rules, turns) {
  const clues = [...new Map(written(turns).map((clue) => [clue.guess, clue])).values()];
  const { steps, sentences } = explain(rules, turns);
  let left = naiveSecrets(rules);
  const fit = naiveFits(rules, left, clues);
  for (const [index, step] of steps.entries()) {
    const cited = clues.filter(({ guess }) => step.because.includes(guess));
    expect(cited).toHaveLength(step.because.length);
    expect(naiveFits(rules, left, cited).every(holds(step))).toBe(true);
    // With one clue fewer, whichever they are, neither this step nor a later one could be taken.
    for (const fewer of cited.length === 0 ? [] : choose(clues, cited.length - 1)) {
      const open = naiveFits(rules, left, fewer);
      expect(steps.slice(index).filter((later) => open.every(holds(later)))).toEqual([]);
    }
    expect(step.text).toContain(step.digit);
    left = left.filter(holds(step));
  }
  expect([...sentences, ...steps.map((step) => step.text)].join()).not.toMatch(
    /undefined|null|NaN| {2}| \./,
  );
  if (fit.length === 1) {
    const placed = steps
      .filter((step) => step.status === "at")
      .sort((one, other) => one.place - other.place);
    expect([placed.map((step) => step.digit).join(""), steps.at(-1).status]).toEqual([
      fit[0],
      "at",
    ]);
  } else {
    const spots = (numbers) =>
      new Set(numbers.flatMap((number) => [...number].map((digit, place) => digit + place)));
    expect(spots(left)).toEqual(spots(fit));
  }
}

test("every step is sound, needs all its clues, and is the easiest one left", () => {
  fc.assert(
    fc.property(anyGame(smallRules, 5), ({ rules, turns }) => {
      checkSteps(rules, turns);
    }),
    { numRuns: 300 },
  );
});

test.each(["easy", "medium", "hard"])("the steps of %s puzzles are sound too", (level) => {
  for (const { clues } of makePuzzles(classic, seededRandom("steps"), { level, count: 15 }))
    checkSteps(classic, clues);
});

test("a what-if supposes the opposite of its fact, and ends with the fact", () => {
  const opposite = { absent: "present", present: "absent", at: "not-at", "not-at": "at" };
  const inWords = ({ digit, place }, status) => {
    const where = `in the ${["hundreds", "tens", "ones"][place - 1]} place`;
    return `${digit} is ${{ absent: "out", present: "in the number", at: where, "not-at": `not ${where}` }[status]}`;
  };
  const whatIfs = makePuzzles(classic, seededRandom("steps"), { level: "hard", count: 15 })
    .flatMap(({ clues }) => explain(classic, clues).steps)
    .filter((step) => step.text.includes("What if"));
  expect(whatIfs.length).toBeGreaterThan(5);
  for (const step of whatIfs) {
    expect(step.text).toContain(`What if ${inWords(step, opposite[step.status])}?`);
    expect(step.text).toContain(`So ${inWords(step, step.status)}.`);
  }
});

test.each([
  ["879:B", ["879 was a Bagel, so 8, 7 and 9 are out."]],
  [
    "541:PPF",
    ["541 was Pico Pico Fermi, a word for every digit, so 5, 4 and 1 are in the number."],
  ],
  [
    "765:B 416:FF",
    [
      "765 was a Bagel, so 7, 6 and 5 are out.",
      "We know that 6 is out. 416 was Fermi Fermi, and no other digit can give those Fermis, so 4 is in the hundreds place, and 1 is in the tens place.",
    ],
  ],
])("%s is told in plain words, with nothing obvious", (clues, sentences) => {
  expect(explain(classic, turnsOf(clues)).sentences).toEqual(sentences);
});

test("a hundred clues are still explained", () => {
  const turns = Array.from({ length: 100 }, (_, at) => String(100 + at * 7)).map((guess) => ({
    guess,
    clue: scoreGuess(classic, "451", guess),
  }));
  expect(explain(classic, turns).steps.filter((step) => step.status === "at")).toHaveLength(3);
});

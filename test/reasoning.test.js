import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { attempt } from "../src/game/checked.js";
import { parseRules } from "../src/game/rule-flags.js";
import {
  explain,
  findConflict,
  makePuzzles,
  makeRules,
  parseClue,
  scoreGuess,
  seededRandom,
} from "../src/index.js";
import { anyGame, anyRules } from "./support/arbitrary.js";
import { naiveFits, naiveSecrets, written } from "./support/naive.js";

const classic = makeRules();
const smallRules = anyRules(4).filter((rules) => naiveSecrets(rules).length <= 1300);
const turnsOf = (text) =>
  text.split(" ").map((turn) => ({
    guess: turn.split(":")[0],
    clue: parseClue(classic, turn.split(":")[1]).value,
  }));
const without = (items, item) => items.filter((other) => other !== item);
const choose = (items, size) =>
  size === 0
    ? [[]]
    : items.flatMap((item, at) =>
        choose(items.slice(at + 1), size - 1).map((rest) => [item, ...rest]),
      );

const holds =
  ({ digit, status, place }) =>
  (number) =>
    ({
      absent: !number.includes(digit),
      present: number.includes(digit),
      at: number[place - 1] === digit,
      "not-at": number[place - 1] !== digit,
    })[status];

/** Checks each step by brute force, and gives the most clues that one of them cites. */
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
  return Math.max(0, ...steps.map((step) => step.because.length));
}

function checkPuzzle(rules, level, { clues, answer }) {
  const secrets = naiveSecrets(rules);
  const list = written(clues);
  expect(naiveFits(rules, secrets, list)).toEqual([answer]);
  for (const clue of list) {
    expect(clue.guess).not.toBe(answer);
    expect(naiveFits(rules, secrets, without(list, clue)).length).toBeGreaterThan(1);
  }
  expect(["easy", "medium", "hard"][Math.min(checkSteps(rules, clues), 3) - 1]).toBe(level);
}

describe("deductions", () => {
  test("every step is sound, needs all its clues, and is the easiest one left", () => {
    fc.assert(
      fc.property(anyGame(smallRules, 5), ({ rules, turns }) => {
        expect(checkSteps(rules, turns)).toBeLessThanOrEqual(turns.length);
      }),
      { numRuns: 300 },
    );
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
});

test("a conflict is a smallest set of clues that nothing fits", () => {
  const clue = fc.constantFrom("B", "P", "F", "PP", "PF", "FF");
  const turn = fc
    .tuple(fc.noBias(fc.integer({ min: 100, max: 999 })), clue)
    .map((parts) => parts.join(":"));
  const secrets = naiveSecrets(classic);
  fc.assert(
    fc.property(fc.array(turn, { minLength: 2, maxLength: 6 }), (texts) => {
      const turns = turnsOf(texts.join(" "));
      const clashes = (some) => naiveFits(classic, secrets, written(some)).length === 0;
      const conflict = findConflict(classic, turns);
      expect(clashes(conflict)).toBe(clashes(turns));
      expect(choose(turns, Math.max(conflict.length - 1, 0)).some(clashes)).toBe(false);
    }),
  );
});

describe("puzzles", () => {
  test.each(
    ["easy", "medium", "hard"].flatMap((level) => [
      ["classic", level, 15],
      ["mastermind", level, 2],
      ["--hard", level, 2],
      ["bulls-and-cows", level, 1],
    ]),
  )("%s has %s puzzles", (flags, level, count) => {
    const rules = parseRules(flags);
    const puzzles = makePuzzles(rules, seededRandom(flags), { level, count });
    expect(puzzles).toHaveLength(count);
    for (const puzzle of puzzles) checkPuzzle(rules, level, puzzle);
  });

  test("any rules give a sound puzzle or a refusal", () => {
    fc.assert(
      fc.property(
        fc.noBias(smallRules),
        fc.constantFrom("easy", "medium", "hard"),
        (rules, level) => {
          const made = attempt(() => makePuzzles(rules, seededRandom("any"), { level }));
          if (made.ok) checkPuzzle(rules, level, made.value[0]);
          else expect(made.reason).toContain(`no ${level} puzzle`);
        },
      ),
      { numRuns: 40 },
    );
  });

  // Teachers print a batch again from its seed. Never change these.
  test.each([
    ["easy", ["983: 647 542 712 287 368", "856: 854 906 907"]],
    ["medium", ["983: 231 640 159 536 481", "805: 417 832 895 865"]],
    ["hard", ["219: 694 697 603 526 134 382", "465: 953 976 942 432"]],
  ])("a seed keeps its %s puzzles", (level, batch) => {
    const puzzles = makePuzzles(classic, seededRandom("monday"), { level, count: 2 });
    expect(
      puzzles.map(({ answer, clues }) => `${answer}: ${clues.map((turn) => turn.guess).join(" ")}`),
    ).toEqual(batch);
  });

  test("six digits work", () => {
    const rules = parseRules("--digits 6");
    const [{ clues, answer }] = makePuzzles(rules, seededRandom("six"));
    expect(naiveFits(rules, naiveSecrets(rules), written(clues))).toEqual([answer]);
  });

  test("no answer comes twice while unused ones remain", () => {
    const answers = makePuzzles(parseRules("--digits 2"), seededRandom("all"), { count: 100 }).map(
      (puzzle) => puzzle.answer,
    );
    expect([new Set(answers.slice(0, 81)).size, new Set(answers.slice(81)).size]).toEqual([81, 19]);
  });
});

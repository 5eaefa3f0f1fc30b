import fc from "fast-check";
import { expect, test } from "vitest";
import { attempt } from "../../../../src/game/checked.js";
import { parseRules } from "../../../../src/game/rule-flags.js";
import { countSecrets, makePuzzles, makeRules, seededRandom } from "../../../../src/index.js";
import { smallRules } from "../../../support/arbitrary.js";
import { naiveFits, naiveSecrets, written } from "../../../support/naive.js";
import { naiveLevel, without } from "../../../support/naive-logic.js";

const classic = makeRules();

function checkPuzzle(rules, level, { clues, answer }) {
  const secrets = naiveSecrets(rules);
  const list = written(clues);
  expect(naiveFits(rules, secrets, list)).toEqual([answer]);
  for (const clue of list) {
    expect(clue.guess).not.toBe(answer);
    expect(naiveFits(rules, secrets, without(list, clue)).length).toBeGreaterThan(1);
  }
  expect(naiveLevel(rules, list)).toBe(level);
}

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

test.each(["easy", "medium", "hard"])(
  "any rules give a sound %s puzzle or a refusal, and large rules mostly a puzzle",
  (level) => {
    // With fewer digits, secrets or guesses, most rules have no puzzle above the easy level.
    const large = smallRules.filter(
      (rules) => rules.digits > 2 && countSecrets(rules) > 50 && rules.maxGuesses === null,
    );
    const isMade = (rules) => {
      const made = attempt(() => makePuzzles(rules, seededRandom("any"), { level }));
      if (made.ok) checkPuzzle(rules, level, made.value[0]);
      else
        expect(made.reason).toMatch(
          rules.byPlace ? /only at the easy level|no \w+ puzzle/ : `no ${level} puzzle`,
        );
      return made.ok;
    };
    for (const rules of fc.sample(fc.noBias(smallRules), 12)) isMade(rules);
    expect(fc.sample(fc.noBias(large), 8).filter(isMade).length).toBeGreaterThan(4);
  },
);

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

import { expect, test } from "vitest";
import { parseRules } from "../../../../src/game/rule-flags.js";
import { explain, makePuzzles, makeRules, seededRandom } from "../../../../src/index.js";
import { naiveFits, naiveSecrets, written } from "../../../support/naive.js";

const BY_DIFFICULTY = ["compare", "add-up", "what-if", "try-all"];
const cases = (...flags) =>
  flags.flatMap((one) => BY_DIFFICULTY.slice(0, 3).map((skill) => [one, skill]));

test.each(cases("classic", "--digits 2", "--digits 4", "--hard"))(
  "under %s, a puzzle for %s needs that technique and none harder",
  (flags, skill) => {
    const rules = parseRules(flags);
    const puzzles = makePuzzles(rules, seededRandom(flags), { skill, count: 6 });
    expect(puzzles).toHaveLength(6);
    for (const { clues, answer } of puzzles) {
      expect(naiveFits(rules, naiveSecrets(rules), written(clues))).toEqual([answer]);
      const used = explain(rules, clues).reasons.map((reason) => reason.technique);
      expect(BY_DIFFICULTY.findLast((technique) => used.includes(technique))).toBe(skill);
    }
  },
);

// Teachers print a batch again from its seed. Never change these.
test("a seed keeps its puzzles for each skill", () => {
  const batches = cases("classic", "--digits 4", "--digits 2").map(([flags, skill]) =>
    makePuzzles(parseRules(flags), seededRandom("monday"), { skill, count: 3 })
      .map(({ answer, clues }) => `${answer}: ${clues.map((turn) => turn.guess).join(" ")}`)
      .join(", "),
  );
  expect(batches).toMatchInlineSnapshot();
});

test.each([
  [{ skill: "luck" }, "compare, add-up or what-if"],
  [{ skill: "compare", level: "easy" }, "not both"],
])("%j is refused", (options, reason) => {
  expect(() => makePuzzles(makeRules(), Math.random, options)).toThrow(reason);
});

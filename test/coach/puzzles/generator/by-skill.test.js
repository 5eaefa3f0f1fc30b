import { expect, test } from "vitest";
import { parseRules } from "../../../../src/game/rule-flags.js";
import { explain, makePuzzles, makeRules, seededRandom } from "../../../../src/index.js";
import { naiveFits, naiveSecrets, written } from "../../../support/naive.js";

const BY_DIFFICULTY = ["compare", "add-up", "what-if", "try-all"];
const cases = (...flags) =>
  flags.flatMap((one) => BY_DIFFICULTY.slice(0, 3).map((skill) => [one, skill]));

test.each(cases("classic", "--leading-zero", "--digits 4", "--hard"))(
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
  const batches = cases("classic", "--digits 4").map(([flags, skill]) =>
    makePuzzles(parseRules(flags), seededRandom("monday"), { skill, count: 3 })
      .map(({ answer, clues }) => `${answer}: ${clues.map((turn) => turn.guess).join(" ")}`)
      .join(", "),
  );
  expect(batches).toMatchInlineSnapshot(`
    [
      "984: 908 478 470 457, 920: 482 928 409, 325: 837 457 924 923",
      "983: 970 869 132 536, 943: 367 960 789 834, 428: 542 264 287",
      "983: 367 960 789, 834: 524 284 630, 642: 238 206 236 843",
      "9437: 2316 7943 4739 4937, 3012: 3021 1032 1023 2901, 5314: 3928 8593 5413 5431",
      "6910: 2634 2458 3910 3917, 2603: 8391 8074 1530 2608, 8507: 6715 4127 8503",
      "5934: 5349 9453 4395, 6370: 6730 2876, 8560: 1036 8605 6085",
    ]
  `);
});

test.each([
  [{ skill: "luck" }, "compare, add-up or what-if"],
  [{ skill: "compare", level: "easy" }, "not both"],
])("%j is refused", (options, reason) => {
  expect(() => makePuzzles(makeRules(), Math.random, options)).toThrow(reason);
});

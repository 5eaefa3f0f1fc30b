import fc from "fast-check";
import { expect, test } from "vitest";
import { suggestRule } from "../../src/coach/conflict.js";
import { parseRules } from "../../src/game/rule-flags.js";
import { findConflict, makeRules } from "../../src/index.js";
import { scored, turnsOf } from "../support/games.js";
import { naiveFits, naiveSecrets, written } from "../support/naive.js";
import { choose, without } from "../support/naive-logic.js";

const classic = makeRules();

const secrets = naiveSecrets(classic);
const clashes = (some) => naiveFits(classic, secrets, written(some)).length === 0;

test("a conflict is a smallest set of clues that nothing fits", () => {
  const clue = fc.constantFrom("B", "P", "F", "PP", "PF", "FF");
  const turn = fc
    .tuple(fc.noBias(fc.integer({ min: 100, max: 999 })), clue)
    .map((parts) => parts.join(":"));
  fc.assert(
    fc.property(fc.array(turn, { minLength: 2, maxLength: 6 }), (texts) => {
      const turns = turnsOf(texts.join(" "));
      const conflict = findConflict(classic, turns);
      expect(clashes(conflict)).toBe(clashes(turns));
      expect(choose(turns, Math.max(conflict.length - 1, 0)).some(clashes)).toBe(false);
    }),
  );
});

test("with too many clues to try every pair, each clue of the conflict is still needed", () => {
  const turns = [...scored(classic, "451", secrets.slice(0, 210)), ...turnsOf("987:P")];
  const conflict = findConflict(classic, turns);
  expect(clashes(conflict)).toBe(true);
  expect(turns).toEqual(expect.arrayContaining(conflict));
  expect(conflict.filter((turn) => clashes(without(conflict, turn)))).toEqual([]);
});

test.each([
  ["682:F 614:P 206:PP 738:B 780:P", "--leading-zero"],
  ["112:FFF", "--repeats"],
  ["123:B 456:B 789:B", "--leading-zero --repeats"],
])("for %s, the flags to try are %s", (clues, flags) => {
  const { rules, says } = suggestRule(classic, turnsOf(clues));
  expect([rules, says.inFlags.split(",")[0]]).toEqual([parseRules(flags), `With ${flags}`]);
});

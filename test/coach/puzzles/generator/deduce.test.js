import { expect, test } from "vitest";
import { deductions, gatherEvidence } from "../../../../src/coach/puzzles/generator/deduce.js";
import { SecretSet } from "../../../../src/coach/secret-set.js";
import { parseRules } from "../../../../src/game/rule-flags.js";
import { scored } from "../../../support/games.js";
import { naiveClue, naiveFits, naiveSecrets, written } from "../../../support/naive.js";
import { holds, without } from "../../../support/naive-logic.js";

test("with too many clues to try every pair, a deduction is sound and needs all its clues", () => {
  const rules = parseRules("bulls-and-cows");
  const secrets = naiveSecrets(rules);
  // No Pico Fermi proves anything alone.
  const guesses = secrets.filter((guess) => naiveClue(rules, "0451", guess) === "Pico Fermi");
  const all = SecretSet.all(rules);
  const evidence = gatherEvidence(all, scored(rules, "0451", guesses.slice(0, 210)));
  const [{ fact, clues }] = deductions(rules, all, evidence);
  const isProvedBy = (some) => naiveFits(rules, secrets, written(some)).every(holds(fact));
  expect(isProvedBy(clues)).toBe(true);
  expect(clues.filter((clue) => isProvedBy(without(clues, clue)))).toEqual([]);
});

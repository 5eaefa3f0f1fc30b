import fc from "fast-check";
import { expect, test } from "vitest";
import { parseRules, printRules } from "../../src/game/rule-flags.js";
import { anyRules } from "../support/arbitrary.js";

test("printed rules read back the same", () => {
  fc.assert(
    fc.property(anyRules(), (rules) => {
      expect(parseRules(printRules(rules))).toEqual(rules);
    }),
  );
});

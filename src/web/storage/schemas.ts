// Shapes that several kinds of stored data share.
import * as v from "valibot";
import { makeRules } from "../../game/rules.js";
import type { Rules } from "../../game/types.js";
import { allClaims, type Fact } from "../../logic/facts.js";

export const COUNT = v.pipe(v.number(), v.integer(), v.minValue(0));

/** `makeRules` knows every rule, and throws at a bad one. */
export const RULES = v.pipe(
  v.record(v.string(), v.unknown()),
  v.transform((options) => makeRules(options)),
);

export const FACTS: v.GenericSchema<readonly Fact[]> = v.array(
  v.looseObject({
    digit: v.string(),
    status: v.picklist(["absent", "present", "at", "not-at"]),
    place: v.optional(v.number()),
  }),
);

/** A fact about a digit or a place that these rules lack could not be shown. */
export function fitRules(rules: Rules, facts: readonly Fact[]): boolean {
  return facts.every(({ digit, status, place }) =>
    allClaims(rules).some(
      (fact) => fact.digit === digit && fact.status === status && fact.place === place,
    ),
  );
}

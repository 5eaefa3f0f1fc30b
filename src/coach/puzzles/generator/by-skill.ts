// Finds clues for a puzzle that needs one technique, and none harder. It asks only which facts the
// techniques can prove, so the order and the wording of an explanation do not matter.
import type { Random } from "../../../game/random.js";
import type { Rules, Turn } from "../../../game/types.js";
import { type Constraint, constraintsFor } from "../../../logic/constraints.js";
import { allClaims, holdsFor, isAt, not } from "../../../logic/facts.js";
import { propagate } from "../../../logic/inference.js";
import { Knowledge } from "../../../logic/proof.js";
import type { SecretSet } from "../../secret-set.js";
import type { Skill } from "../options.js";
import { drawClues } from "./draw-clues.js";

const BASIC = ["right-digits", "places", "leading-zero", "last-left"] as const;
/** The techniques that count as easier than each skill, whatever else the coach may learn. */
const EASIER_THAN = {
  compare: BASIC,
  "add-up": [...BASIC, "compare"],
  "what-if": [...BASIC, "compare", "add-up"],
} as const;

export function cluesForSkill(
  rules: Rules,
  all: SecretSet,
  answer: string,
  skill: Skill,
  tries: number,
  random: Random,
): readonly Turn[] | null {
  // Few clues keep the practice on the skill. Under a limit, one guess is kept for the answer.
  const max = Math.min(rules.digits < 3 ? 6 : rules.digits + 2, (rules.maxGuesses ?? Infinity) - 1);
  for (let left = tries; left > 0; left--) {
    const clues = drawClues(rules, all, answer, Math.max(0, rules.digits - 3), random);
    if (clues && clues.length <= max && needsSkill(rules, clues, answer, skill)) return clues;
  }
  return null;
}

function needsSkill(rules: Rules, clues: readonly Turn[], answer: string, skill: Skill): boolean {
  const solves = (known: Knowledge, constraints: readonly Constraint[]): boolean => {
    propagate(known, constraints);
    return [...answer].every((digit, index) => known.get(isAt(digit, index + 1)));
  };
  const easier = constraintsFor(rules, clues, EASIER_THAN[skill]);
  const known = new Knowledge(rules);
  if (solves(known, easier)) return false;
  if (skill !== "what-if")
    return solves(known, [...easier, ...constraintsFor(rules, clues, [skill])]);
  // One what-if must be enough: some fact solves the puzzle, and its opposite is a contradiction.
  return allClaims(rules).some(
    (claim) =>
      holdsFor(answer, claim) &&
      known.isUndecided(claim) &&
      solves(known.copy().assume([claim]), easier) &&
      !propagate(known.copy().assume([not(claim)]), easier),
  );
}

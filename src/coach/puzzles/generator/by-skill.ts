// Frozen: a seed's puzzles depend on every detail of this file. See README.md beside it.

import type { Random } from "../../../game/random.js";
import type { Rules, Turn } from "../../../game/types.js";
import { allClaims, holdsFor, isAt, not } from "../../../logic/facts.js";
import { Knowledge } from "../../../logic/proof.js";
import { Reasoner } from "../../../logic/reasoner.js";
import type { Technique } from "../../../logic/techniques.js";
import type { SecretSet } from "../../secret-set.js";
import type { Skill } from "../options.js";
import { drawClues } from "./draw-clues.js";

/** The techniques that puzzles are judged by, easiest first, whatever else the coach may learn. */
const RUNGS: readonly (readonly Technique[])[] = [
  ["right-digits", "places", "leading-zero", "last-left"],
  ["compare"],
  ["add-up"],
];
const TOP_RUNG = RUNGS.length - 1;
/** A what-if stands above them all. */
const RUNG_OF: Readonly<Record<Skill, number>> = { compare: 1, "add-up": 2, "what-if": 3 };

export function cluesForSkill(
  rules: Rules,
  all: SecretSet,
  answer: string,
  skill: Skill,
  tries: number,
  random: Random,
): readonly Turn[] | null {
  // Few clues keep the practice on the skill. Under a limit, one guess is kept for the answer.
  const most = Math.min(
    rules.digits < 3 ? 6 : rules.digits + 2,
    (rules.maxGuesses ?? Infinity) - 1,
  );
  for (let left = tries; left > 0; left--) {
    const clues = drawClues(rules, all, answer, Math.max(0, rules.digits - 3), random);
    if (clues !== null && clues.length <= most && needs(rules, clues, answer, skill)) return clues;
  }
  return null;
}

/** This asks only how far the counts reach, so the order and wording of steps do not matter. */
function needs(rules: Rules, clues: readonly Turn[], answer: string, skill: Skill): boolean {
  const reasoner = new Reasoner(rules, clues, (rung) => RUNGS[rung]);
  const solves = (known: Knowledge, rung: number): boolean => {
    reasoner.runOut(known, rung);
    return [...answer].every((digit, index) => known.get(isAt(digit, index + 1)));
  };
  const known = new Knowledge(rules);
  if (solves(known, RUNG_OF[skill] - 1)) return false;
  if (skill !== "what-if") return solves(known, RUNG_OF[skill]);
  // One what-if must be enough.
  return allClaims(rules).some(
    (claim) =>
      holdsFor(answer, claim) &&
      known.isOpen(claim) &&
      solves(known.copy().assume([claim]), TOP_RUNG) &&
      reasoner.runOut(known.copy().assume([not(claim)], true), TOP_RUNG) !== null,
  );
}

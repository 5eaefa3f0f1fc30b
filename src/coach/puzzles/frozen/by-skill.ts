// Frozen: a seed's puzzles depend on every detail of this file. See README.md beside it.
import type { Turn } from "../../../game/clue.js";
import type { Random } from "../../../game/random.js";
import type { Rules } from "../../../game/rules.js";
import { claimsOf, holdsFor, isAt, not } from "../../../logic/facts.js";
import { Knowledge } from "../../../logic/proof.js";
import { ALL_COUNTS, Reasoner } from "../../../logic/reasoner.js";
import { TECHNIQUES } from "../../../logic/techniques.js";
import type { Skill } from "../options.js";
import { drawClues } from "./clue-list.js";
import type { SecretSet } from "./secret-set.js";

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
    if (clues !== null && clues.length <= most && needs(skill, new Reasoner(rules, clues), answer))
      return clues;
  }
  return null;
}

/** This asks only how far the counts reach, so the order and wording of steps do not matter. */
function needs(skill: Skill, reasoner: Reasoner, answer: string): boolean {
  const solves = (known: Knowledge, difficulty: number): boolean => {
    reasoner.runOut(known, difficulty);
    return [...answer].every((digit, index) => known.get(isAt(digit, index + 1)));
  };
  const { difficulty } = TECHNIQUES[skill];
  const known = new Knowledge(reasoner.rules);
  if (solves(known, difficulty - 1)) return false;
  if (skill !== "what-if") return solves(known, difficulty);
  // One what-if must be enough.
  return claimsOf(reasoner.rules).some(
    (claim) =>
      holdsFor(answer, claim) &&
      known.isOpen(claim) &&
      solves(known.copy().assume([claim]), ALL_COUNTS) &&
      reasoner.runOut(known.copy().assume([not(claim)], true), ALL_COUNTS) !== null,
  );
}

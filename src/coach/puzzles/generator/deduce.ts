// Solves a puzzle one fact at a time, only to find its level: no player sees these steps.
// A fact follows from some clues if it holds for every secret that they leave.
import type { Rules } from "../../../game/types.js";
import type { SecretSet } from "../../secret-set.js";
import type { ClueMask } from "./draw-clues.js";
import { type FactMask, factMasks } from "./fact-masks.js";
import { PATTERNS, type Pattern, patternOf } from "./step-patterns.js";

export interface Deduction {
  readonly fact: FactMask;
  /** The fewest clues that force the fact, given the deductions before it. */
  readonly clues: readonly ClueMask[];
  readonly pattern: Pattern;
}

/** Exactly one secret must fit. Null if some step needs more than `maxClues` clues at once. */
export function solveStepByStep(
  rules: Rules,
  all: SecretSet,
  clues: readonly ClueMask[],
  maxClues: number,
): Deduction[] | null {
  const answer = all.filter(...clues);
  // What the rules alone say needs no step, except that the answer names every place.
  let goals = factMasks(rules).filter(
    (fact) => answer.allMatch(fact) && (fact.status === "at" || !all.allMatch(fact)),
  );
  let left = all;
  const steps: Deduction[] = [];
  while (goals.some((fact) => fact.status === "at")) {
    const step = easiestStep(left, clues, maxClues, goals, steps);
    if (step === null) return null;
    steps.push(step);
    left = left.filter(step.fact);
    goals = goals.filter((fact) => fact !== step.fact && !isImplied(fact, step.fact, left));
  }
  return steps;
}

function isImplied(fact: FactMask, learned: FactMask, left: SecretSet): boolean {
  if (fact.status === "present") return learned.status === "at" && learned.digit === fact.digit;
  // Once all the digits are found the rest are out, and a digit that is out is in no place.
  const needsNoStep =
    fact.status === "not-at" ||
    (fact.status === "absent" && (learned.status === "present" || learned.status === "at"));
  return needsNoStep && left.allMatch(fact);
}

/** Of the steps that need the fewest clues, the one that a person would most likely take next. */
function easiestStep(
  left: SecretSet,
  allClues: readonly ClueMask[],
  maxClues: number,
  goals: readonly FactMask[],
  earlier: readonly Deduction[],
): Deduction | null {
  const known = earlier.map((step) => step.fact);
  const useful = allClues.filter((clue) => !left.allMatch(clue));
  let best: Deduction | null = null;
  let bestRank = Infinity;
  for (let size = 0; size <= maxClues && best === null; size++) {
    for (const [clues, fitting] of left.combinations(useful, size)) {
      for (const fact of goals) {
        if (!fitting.allMatch(fact)) continue;
        const step = { fact, clues, pattern: patternOf(fact, clues, known) };
        const rank = rankOf(step, earlier.at(-1));
        if (rank < bestRank) [best, bestRank] = [step, rank];
      }
    }
  }
  return best;
}

/** Lower is more natural: a step like the last one, then an easy pattern, then in reading order. */
function rankOf(step: Deduction, last?: Deduction): number {
  const { fact, clues, pattern } = step;
  const isLikeLast =
    last?.fact.status === fact.status &&
    last.pattern === pattern &&
    last.clues.length === clues.length &&
    last.clues.every((clue, index) => clue === clues[index]);
  const order = fact.status === "at" ? fact.place : clues[0]?.guess.indexOf(fact.digit);
  const ease = PATTERNS.indexOf(pattern) * 1000 + PATTERNS.indexOf(fact.status) * 10;
  return (isLikeLast ? 0 : 100_000) + ease + (order ?? 0);
}

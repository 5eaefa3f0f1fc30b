// Reasons about clues in the order that a person would: easy techniques before hard ones, and short
// steps before long ones. It also tries what-ifs, which are proofs by contradiction.
import type { Random } from "../game/random.js";
import type { Rules, Turn } from "../game/types.js";
import { countCandidates } from "../solver/candidates.js";
import { type Constraint, constraintsFor } from "./constraints.js";
import { type Claim, not } from "./facts.js";
import { isContradiction, possibleSteps } from "./inference.js";
import {
  type ConstraintStep,
  innerSteps,
  isBagel,
  type Knowledge,
  type WhatIfStep,
  withDependencies,
} from "./proof.js";
import { estimateWords, MAX_DIFFICULTY, techniquesOfDifficulty } from "./techniques.js";

const MAX_CLUES_TO_COMBINE = 10;
const MAX_WHAT_IF_STEPS = 8;

export class Reasoner {
  readonly #byDifficulty: Constraint[][] = [];
  /** Each guess once. */
  readonly turns: readonly Turn[];

  constructor(
    readonly rules: Rules,
    turns: readonly Turn[],
  ) {
    this.turns = [...new Map(turns.map((turn) => [turn.guess, turn])).values()];
  }

  /**
   * Adds to `known` all that the techniques up to this difficulty prove, or returns the
   * contradiction that they meet. With `random`, it reaches the same facts by other steps.
   */
  deduce(known: Knowledge, maxDifficulty: number, random?: Random): ConstraintStep | null {
    for (let difficulty = 0; difficulty <= maxDifficulty; ) {
      const steps = shortestFirst(possibleSteps(known, this.#constraints(difficulty)), random);
      const contradiction = steps.find(isContradiction);
      if (contradiction) return contradiction;
      for (const step of steps) {
        known.learn(step);
        if (isBagel(step)) continue;
        // After a hard step, easy ones may do the rest.
        if (difficulty > 0 || (random && random() < 0.4)) break;
      }
      difficulty = steps.length > 0 ? 0 : difficulty + 1;
    }
    return null;
  }

  /** Proves `fact` by supposing the opposite. Null if that meets no contradiction soon enough. */
  whatIf(known: Knowledge, fact: Claim, random?: Random): WhatIfStep | null {
    const supposed = known.copy().assume([not(fact)], true);
    const contradiction = this.deduce(supposed, MAX_DIFFICULTY, random);
    if (contradiction === null) return null;
    const steps = innerSteps(contradiction);
    if (steps.length > MAX_WHAT_IF_STEPS) return null;
    const premises = steps
      .flatMap((one) => one.premises)
      .filter(({ step }) => !step.isHypothetical);
    return { kind: "what-if", contradiction, premises, facts: [fact], isHypothetical: false };
  }

  #constraints(difficulty: number): Constraint[] {
    const { rules, turns } = this;
    this.#byDifficulty[difficulty] ??= constraintsFor(
      rules,
      difficulty === 0 ? turns : cluesToCombine(rules, turns),
      techniquesOfDifficulty(difficulty),
    );
    return this.#byDifficulty[difficulty];
  }
}

/** Many clues have too many pairs and triples, so clues that add nothing to the rest are left out. */
function cluesToCombine(rules: Rules, turns: readonly Turn[]): readonly Turn[] {
  if (turns.length <= MAX_CLUES_TO_COMBINE) return turns;
  const count = countCandidates(rules, turns);
  let kept = turns;
  for (const turn of [...turns].reverse()) {
    if (kept.length <= MAX_CLUES_TO_COMBINE) break;
    const others = kept.filter((other) => other !== turn);
    if (countCandidates(rules, others) === count) kept = others;
  }
  return kept;
}

/** Bagels come first. `random` lengthens each other step by up to half. */
function shortestFirst(steps: ConstraintStep[], random?: Random): ConstraintStep[] {
  if (steps.length < 2) return steps;
  const length = (step: ConstraintStep): number =>
    isBagel(step) && !isContradiction(step)
      ? 0
      : estimateWords(withDependencies(step)) * (1 + (random?.() ?? 0) / 2);
  return steps
    .map((step) => ({ step, length: length(step) }))
    .sort((one, other) => one.length - other.length)
    .map(({ step }) => step);
}

// A proof as data: steps, each of which concludes some facts from the facts of earlier steps.
import type { Rules } from "../game/types.js";
import type { Constraint, Term } from "./constraints.js";
import { CLAIMS, type Claim, implications, not } from "./facts.js";

/** A claim that is known because `step` concluded `stated`, which is the claim or implies it. */
export interface KnownClaim {
  readonly claim: Claim;
  readonly stated: Claim;
  readonly step: ProofStep;
  /** Goes up before and after each what-if, so that lines are not reordered across one. */
  readonly stage: number;
}

interface BaseStep {
  readonly premises: readonly KnownClaim[];
  readonly facts: readonly Claim[];
  /** True if it rests on the supposition of a what-if. */
  readonly isHypothetical: boolean;
}

/** What one constraint forces. With no facts it is a contradiction: the constraint is broken. */
export interface ConstraintStep extends BaseStep {
  readonly kind: "constraint";
  readonly constraint: Constraint;
  /** The limit that the sum has reached. */
  readonly bound: "max" | "min";
  /** The terms that the premises decide, in the same order. */
  readonly knownTerms: readonly Term[];
  /** The one term that the step decides, where it does not decide all the rest. */
  readonly target?: Term;
}

/** A proof by contradiction of its one fact. */
export interface WhatIfStep extends BaseStep {
  readonly kind: "what-if";
  readonly contradiction: ConstraintStep;
}

/** "given" facts are supposed, or the player has them. "try-all" ones come from brute force. */
export interface UnexplainedStep extends BaseStep {
  readonly kind: "given" | "try-all";
}

export type ProofStep = ConstraintStep | WhatIfStep | UnexplainedStep;

/** All that is known so far, and why. */
export class Knowledge {
  constructor(
    readonly rules: Rules,
    private readonly known: (KnownClaim | undefined)[] = CLAIMS.map(() => undefined),
    private stage: number = 0,
  ) {}

  copy(): Knowledge {
    return new Knowledge(this.rules, this.known.slice(), this.stage);
  }

  get(claim: Claim): KnownClaim | undefined {
    return this.known[claim.id];
  }

  isUndecided(claim: Claim): boolean {
    return this.get(claim) === undefined && this.get(not(claim)) === undefined;
  }

  learn(step: ProofStep): this {
    const hasOwnStage = step.kind === "what-if" || step.kind === "try-all";
    const stage = hasOwnStage ? this.stage + 1 : this.stage;
    if (hasOwnStage) this.stage += 2;
    for (const stated of step.facts) {
      if (!this.isUndecided(stated)) continue;
      for (const claim of implications(this.rules, stated)) {
        // "9 is out" and "the place is taken" are simpler reasons than "9 was crossed off there".
        const isSimpler =
          stated.status !== "not-at" &&
          !step.isHypothetical &&
          this.get(claim)?.stated.status === "not-at";
        if (isSimpler || this.isUndecided(claim))
          this.known[claim.id] = { claim, stated, step, stage };
      }
    }
    return this;
  }

  assume(facts: readonly Claim[], isHypothetical: boolean = false): this {
    return this.learn({ kind: "given", premises: [], facts, isHypothetical });
  }
}

/** Does the step use a clue with no right digit? */
export function isBagel(step: ProofStep): boolean {
  if (step.kind !== "constraint") return false;
  return step.constraint.subject === "right digits" && step.constraint.max === 0;
}

/** The steps, each one after all the steps that it rests on. Given facts are left out. */
export function withDependencies(...steps: readonly ProofStep[]): Set<ProofStep> {
  const found = new Set<ProofStep>();
  for (const step of steps) addWithDependencies(step, found);
  return found;
}

function addWithDependencies(step: ProofStep, found: Set<ProofStep>): void {
  if (step.kind === "given" || found.has(step)) return;
  for (const premise of step.premises) addWithDependencies(premise.step, found);
  if (step.kind === "what-if") addWithDependencies(step.contradiction, found);
  found.add(step);
}

/** The steps inside a what-if, in order, given its last one: the contradiction. */
export function innerSteps(last: ConstraintStep, found: ConstraintStep[] = []): ConstraintStep[] {
  for (const { step } of last.premises) {
    const isInner = step.kind === "constraint" && step.isHypothetical;
    if (isInner && !found.includes(step)) innerSteps(step, found);
  }
  found.push(last);
  return found;
}

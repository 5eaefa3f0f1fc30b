// A proof as data: steps, each resting on what earlier steps made known.
import type { Rules } from "../game/types.js";
import type { Member } from "./constraints.js";
import { CLAIMS, type Claim, implications, not } from "./facts.js";
import type { NamedCount } from "./techniques.js";

/** A claim that is known, because `step` said `stated`. The two differ only by bookkeeping. */
export interface Known {
  readonly claim: Claim;
  readonly stated: Claim;
  readonly step: Step;
  /** Goes up before and after each what-if. */
  readonly stage: number;
}

interface AnyStep {
  readonly premises: readonly Known[];
  readonly facts: readonly Claim[];
  /** True inside a what-if. */
  readonly isSupposed: boolean;
}

/** With no facts it is a clash: the count cannot come out right. */
export interface CountStep extends AnyStep {
  readonly kind: "count";
  readonly count: NamedCount;
  /** Either no more members can be counted, or more are needed. */
  readonly side: "most" | "least";
  /** The members that the premises settle, in the same order. */
  readonly settled: readonly Member[];
  /** The one member that is decided, where the step is not about all the rest. */
  readonly about?: Member;
}

/** Its one fact holds because the opposite leads to a clash. */
export interface WhatIfStep extends AnyStep {
  readonly kind: "what-if";
  readonly clash: CountStep;
}

/** "given" facts are supposed, or the player has them. "try-all" ones come from brute force. */
export interface BareStep extends AnyStep {
  readonly kind: "given" | "try-all";
}

export type Step = CountStep | WhatIfStep | BareStep;

/** All that is known so far, and why. */
export class Knowledge {
  constructor(
    readonly rules: Rules,
    private readonly known: (Known | undefined)[] = CLAIMS.map(() => undefined),
    private stage: number = 0,
  ) {}

  copy(): Knowledge {
    return new Knowledge(this.rules, this.known.slice(), this.stage);
  }

  get(claim: Claim): Known | undefined {
    return this.known[claim.id];
  }

  isOpen(claim: Claim): boolean {
    return this.get(claim) === undefined && this.get(not(claim)) === undefined;
  }

  learn(step: Step): void {
    const isLeap = step.kind === "what-if" || step.kind === "try-all";
    const stage = isLeap ? this.stage + 1 : this.stage;
    if (isLeap) this.stage += 2;
    for (const stated of step.facts) {
      if (!this.isOpen(stated)) continue;
      for (const claim of implications(this.rules, stated)) {
        // "9 is out" and "the place is taken" are plainer reasons than "9 was crossed off there".
        const isPlainer =
          stated.status !== "not-at" &&
          !step.isSupposed &&
          this.get(claim)?.stated.status === "not-at";
        if (isPlainer || this.isOpen(claim)) this.known[claim.id] = { claim, stated, step, stage };
      }
    }
  }

  assume(facts: readonly Claim[], isSupposed: boolean = false): this {
    this.learn({ kind: "given", premises: [], facts, isSupposed });
    return this;
  }
}

export function isBagel(step: Step): boolean {
  return step.kind === "count" && step.count.subject === "right digits" && step.count.most === 0;
}

/** Adds a step to `found`, after all the steps that it rests on. */
export function addWithSupport(step: Step, found: Set<Step> = new Set()): Set<Step> {
  if (step.kind === "given" || found.has(step)) return found;
  for (const premise of step.premises) addWithSupport(premise.step, found);
  if (step.kind === "what-if") addWithSupport(step.clash, found);
  return found.add(step);
}

/** The lines of one what-if, in order. The clash comes last. */
export function innerSteps(step: CountStep, found: CountStep[] = []): CountStep[] {
  for (const { step: earlier } of step.premises) {
    const isInner = earlier.kind === "count" && earlier.isSupposed;
    if (isInner && !found.includes(earlier)) innerSteps(earlier, found);
  }
  found.push(step);
  return found;
}

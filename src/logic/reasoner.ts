// Takes steps until the counts tell nothing more, and tries what-ifs.

import type { Random } from "../game/random.js";
import type { Rules, Turn } from "../game/types.js";
import { countCandidates } from "../solver/candidates.js";
import { type Claim, not } from "./facts.js";
import { addSteps } from "./inference.js";
import {
  addWithSupport,
  type CountStep,
  innerSteps,
  isBagel,
  type Knowledge,
  type Step,
  type WhatIfStep,
} from "./proof.js";
import {
  countsOf,
  type NamedCount,
  TECHNIQUES,
  type Technique,
  techniquesOfDifficulty,
} from "./techniques.js";

/** The hardest technique that is a count. */
export const ALL_COUNTS: number = TECHNIQUES["add-up"].difficulty;
const MOST_COMBINED = 10;
const MOST_INNER_LINES = 8;
const WORDS_FOR_A_PREMISE = 2;

export class Reasoner {
  readonly #counts: NamedCount[][] = [];

  /** Each guess once. */
  readonly turns: readonly Turn[];

  constructor(
    readonly rules: Rules,
    turns: readonly Turn[],
    private readonly techniquesAt: (
      difficulty: number,
    ) => readonly Technique[] = techniquesOfDifficulty,
  ) {
    this.turns = [...new Map(turns.map((turn) => [turn.guess, turn])).values()];
  }

  /**
   * Adds to `known` all that counts up to this difficulty tell, or gives the clash that they meet.
   * With `random`, it takes other turnings to the same end.
   */
  runOut(known: Knowledge, hardest: number, random?: Random): CountStep | null {
    for (let difficulty = 0; difficulty <= hardest; ) {
      const found: CountStep[] = [];
      for (const count of this.#countsAt(difficulty)) addSteps(count, known, found);
      const steps = cheapestFirst(found, random);
      const clash = steps.find((step) => step.facts.length === 0);
      if (clash) return clash;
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

  /** Shows that `fact` holds by supposing the opposite. Null if that meets no clash soon enough. */
  whatIf(known: Knowledge, fact: Claim, random?: Random): WhatIfStep | null {
    const clash = this.runOut(known.copy().assume([not(fact)], true), ALL_COUNTS, random);
    if (clash === null) return null;
    const lines = innerSteps(clash);
    if (lines.length > MOST_INNER_LINES) return null;
    const premises = lines.flatMap((line) => line.premises).filter(({ step }) => !step.isSupposed);
    return { kind: "what-if", clash, premises, facts: [fact], isSupposed: false };
  }

  #countsAt(difficulty: number): NamedCount[] {
    const { rules, turns } = this;
    this.#counts[difficulty] ??= countsOf(
      rules,
      difficulty === 0 ? turns : fewEnough(rules, turns),
      this.techniquesAt(difficulty),
    );
    return this.#counts[difficulty];
  }
}

/** Many clues have too many pairs and triples, so clues that add nothing to the rest are left out. */
function fewEnough(rules: Rules, turns: readonly Turn[]): readonly Turn[] {
  if (turns.length <= MOST_COMBINED) return turns;
  const count = countCandidates(rules, turns);
  let kept = turns;
  for (const turn of [...turns].reverse()) {
    const others = kept.filter((other) => other !== turn);
    if (kept.length > MOST_COMBINED && countCandidates(rules, others) === count) kept = others;
  }
  return kept;
}

/** About how many words these steps take. */
export function costOf(steps: Iterable<Step>): number {
  let cost = 0;
  for (const step of steps) {
    if (step.kind === "given") continue;
    const technique = step.kind === "count" ? step.count.technique : step.kind;
    const { words, difficulty } = TECHNIQUES[technique];
    const premises = step.kind === "count" && technique !== "last-left" ? step.premises.length : 0;
    cost += words + WORDS_FOR_A_PREMISE * (1 + difficulty) * premises;
  }
  return cost;
}

function cheapestFirst(steps: CountStep[], random?: Random): CountStep[] {
  if (steps.length < 2) return steps;
  return steps
    .map((step) => ({
      step,
      cost:
        isBagel(step) && step.facts.length > 0
          ? 0
          : costOf(addWithSupport(step)) * (1 + (random?.() ?? 0) / 2),
    }))
    .sort((one, other) => one.cost - other.cost)
    .map(({ step }) => step);
}

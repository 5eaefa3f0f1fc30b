// Frozen: a seed's puzzles depend on every detail of this file. See README.md beside it.
// Solves a puzzle one fact at a time, only to find its level: no player sees these steps.
// A fact follows from some clues if it holds for every secret that they leave.
import type { Rules, Turn } from "../../../game/types.js";
import { type SecretSet, type Test, withoutSpares } from "../../secret-set.js";
import { allFacts, type TestedFact } from "./fact-masks.js";
import { PATTERNS, type Pattern, patternOf } from "./step-patterns.js";

export interface Evidence extends Turn, Test {}

export interface Deduction {
  readonly fact: TestedFact;
  /** The clues that force the fact, given the deductions before it. None can be left out. */
  readonly clues: readonly Evidence[];
  readonly pattern: Pattern;
}

export function gatherEvidence(all: SecretSet, turns: readonly Turn[]): Evidence[] {
  const different = new Map(
    turns.map((turn) => [`${turn.guess} ${turn.clue.picos} ${turn.clue.fermis}`, turn]),
  );
  return [...different.values()].map((turn) => ({ ...turn, ...all.fitting(turn) }));
}

/** Gives the easiest deduction first: the one that needs the fewest clues. One secret must fit. */
export function* deductions(
  rules: Rules,
  all: SecretSet,
  evidence: readonly Evidence[],
): Generator<Deduction> {
  const candidates = all.where(...evidence);
  // What the rules alone say is no news, except that the answer names every place.
  let open = allFacts(rules).filter(
    (fact) => candidates.allPass(fact) && (fact.status === "at" || !all.allPass(fact)),
  );
  let left = all;
  const done: Deduction[] = [];
  while (open.some((fact) => fact.status === "at")) {
    const step = easiest(left, evidence, open, done);
    yield step;
    done.push(step);
    left = left.where(step.fact);
    open = open.filter((fact) => fact !== step.fact && !isObvious(fact, step.fact, left));
  }
}

function isObvious(fact: TestedFact, after: TestedFact, left: SecretSet): boolean {
  if (fact.status === "present") return after.status === "at" && after.digit === fact.digit;
  // Once all the digits are found the rest are out, and a digit that is out is in no place.
  const needsNoStep =
    fact.status === "not-at" ||
    (fact.status === "absent" && (after.status === "present" || after.status === "at"));
  return needsNoStep && left.allPass(fact);
}

function easiest(
  left: SecretSet,
  evidence: readonly Evidence[],
  open: readonly TestedFact[],
  done: readonly Deduction[],
): Deduction {
  const last = done.at(-1);
  const known = done.map((step) => step.fact);
  const stepFor = (fact: TestedFact, clues: readonly Evidence[]): Deduction => ({
    fact,
    clues,
    pattern: patternOf(fact, clues, known),
  });
  const useful = evidence.filter((clue) => !left.allPass(clue));
  for (let size = 0; size <= useful.length && left.canTryAll(useful.length, size); size++) {
    let best: Deduction | undefined;
    for (const [chosen, fit] of left.choices(useful, size)) {
      for (const fact of open) {
        if (!fit.allPass(fact)) continue;
        const step = stepFor(
          fact,
          chosen.map((index) => useful[index]),
        );
        if (best === undefined || awkwardness(step, last) < awkwardness(best, last)) best = step;
      }
    }
    if (best !== undefined) return best;
  }
  // With dozens of clues, settle for a set in which each one is needed.
  const [fact] = open;
  return stepFor(
    fact,
    withoutSpares(useful, (kept) => left.where(...kept).allPass(fact)),
  );
}

/** Among steps that need as many clues, the lower number is the more natural one to take. */
function awkwardness(step: Deduction, last?: Deduction): number {
  const { fact, clues } = step;
  const changesSubject = last === undefined || !areAlike(step, last);
  // Among steps that are alike, digits come in the order of the guess.
  const position =
    fact.status === "at" ? (fact.place ?? 0) : (clues[0]?.guess.indexOf(fact.digit) ?? 0);
  return (
    (changesSubject ? 100_000 : 0) +
    PATTERNS.indexOf(step.pattern) * 1000 +
    PATTERNS.indexOf(fact.status) * 10 +
    position
  );
}

/** A person takes steps that are alike one after another, before turning to other clues. */
function areAlike(one: Deduction, other: Deduction): boolean {
  return (
    one.fact.status === other.fact.status &&
    one.pattern === other.pattern &&
    one.clues.length === other.clues.length &&
    one.clues.every((clue, index) => clue === other.clues[index])
  );
}

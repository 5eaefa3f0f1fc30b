// Constraint propagation: once a sum has reached its limit, its other terms are decided. If
// "exactly one of 1, 2 and 0 is in" and 1 is in, then 2 and 0 are out.
// Seeded puzzles depend on which facts follow here, though not on their order or their premises.
import type { Constraint, Term } from "./constraints.js";
import { type Claim, isAt, not, placesOf } from "./facts.js";
import type { ConstraintStep, Knowledge, KnownClaim } from "./proof.js";

/** Learns all that the constraints force, in no special order. False on a contradiction. */
export function propagate(known: Knowledge, constraints: readonly Constraint[]): boolean {
  while (true) {
    const steps = possibleSteps(known, constraints);
    if (steps.some(isContradiction)) return false;
    if (steps.length === 0) return true;
    for (const step of steps) known.learn(step);
  }
}

export function isContradiction(step: ConstraintStep): boolean {
  return step.facts.length === 0;
}

/** Every step that one of the constraints allows now: a new conclusion, or a contradiction. */
export function possibleSteps(
  known: Knowledge,
  constraints: readonly Constraint[],
): ConstraintStep[] {
  const steps: ConstraintStep[] = [];
  for (const constraint of constraints) {
    // The range that the sum can still take, and the most that one undecided term can move it.
    let lowest = 0;
    let highest = 0;
    let heaviest = 0;
    for (const term of constraint.terms) {
      const { weight } = term;
      if (whyTrue(term, known)) {
        lowest += weight;
        highest += weight;
      } else if (!whyFalse(term, known)) {
        if (weight < 0) lowest += weight;
        else highest += weight;
        heaviest = Math.max(heaviest, Math.abs(weight));
      }
    }
    const { min, max } = constraint;
    if (max - lowest < heaviest) addSteps(constraint, "max", max - lowest, known, steps);
    if (highest - min < heaviest) addSteps(constraint, "min", highest - min, known, steps);
  }
  return steps;
}

/** `slack` is how far the sum is from this bound. Below 0, the bound is broken. */
function addSteps(
  constraint: Constraint,
  bound: ConstraintStep["bound"],
  slack: number,
  known: Knowledge,
  steps: ConstraintStep[],
): void {
  /** A term uses up slack by being true if this holds, and else by being false. */
  const usesSlackIfTrue = (term: Term): boolean => term.weight > 0 === (bound === "max");
  const knownTerms: Term[] = [];
  const reasons: KnownClaim[] = [];
  const others: Term[] = [];
  let excess = -slack - 1;
  for (const term of constraint.terms) {
    const why = usesSlackIfTrue(term) ? whyTrue(term, known) : whyFalse(term, known);
    if (why === undefined) others.push(term);
    // A contradiction needs only enough terms to break the bound.
    else if (excess >= Math.abs(term.weight)) excess -= Math.abs(term.weight);
    else {
      knownTerms.push(term);
      reasons.push(why);
    }
  }
  for (const { claims } of bound === "max" ? knownTerms : []) {
    const second = claims.length > 1 && known.get(claims[1]);
    if (second) reasons.push(second);
  }
  const add = (facts: readonly Claim[], target?: Term, extra?: KnownClaim): void => {
    if (slack >= 0 && !facts.some((fact) => known.isUndecided(fact))) return;
    const premises = extra ? [...reasons, extra] : reasons;
    const isHypothetical = premises.some((premise) => premise.step.isHypothetical);
    const kind = "constraint";
    steps.push({ kind, constraint, bound, knownTerms, target, premises, facts, isHypothetical });
  };
  const decide = (term: Term): readonly Claim[] =>
    usesSlackIfTrue(term) ? [not(term.claims[0])] : term.claims;

  if (slack < 0) add([]);
  else if (constraint.subject === "picos" && bound === "max") {
    // A digit that is no Pico is out, or else stands where the guess has it.
    const elsewhere: Claim[] = [];
    for (const term of others) {
      const [present, moved] = term.claims;
      if (known.get(present)) add([not(moved)], term, known.get(present));
      else if (known.get(moved)) add([not(present)], term, known.get(moved));
      else if (!known.rules.repeats) {
        for (const place of placesOf(known.rules))
          if (place !== moved.place) elsewhere.push(not(isAt(moved.digit, place)));
      }
    }
    add(elsewhere);
  } else if (slack === 0) {
    // By its definition, adding up never concludes that a digit which two guesses share is out.
    const skipsShared = constraint.subject === "right digits added up" && bound === "min";
    const facts: Claim[] = [];
    for (const term of others) if (!skipsShared || term.weight > 0) facts.push(...decide(term));
    add(facts);
  } else if (constraint.subject === "right digits") {
    // A digit that the guess repeats can weigh more than the slack that is left.
    for (const term of others) if (term.weight > slack) add(decide(term), term);
  }
}

function whyTrue({ claims }: Term, known: Knowledge): KnownClaim | undefined {
  return claims.length === 1 || known.get(claims[1]) ? known.get(claims[0]) : undefined;
}

function whyFalse({ claims }: Term, known: Knowledge): KnownClaim | undefined {
  return known.get(not(claims[0])) ?? (claims.length === 1 ? undefined : known.get(not(claims[1])));
}

// Looks for a short explanation of some facts. It deduces what it can, adds what-ifs by beam search
// where that is not enough, retries with random variations, and keeps the wording that is shortest.
import { type Random, seededRandom } from "../game/random.js";
import type { Claim } from "./facts.js";
import { Knowledge, type ProofStep, withDependencies } from "./proof.js";
import type { Reasoner } from "./reasoner.js";
import { estimateWords, MAX_DIFFICULTY } from "./techniques.js";
import { type Reason, wordProof } from "./wording/reasons.js";

export interface ProofTask {
  /** Every claim that the clues make certain. No other is worth a what-if. */
  readonly certain: readonly Claim[];
  /** The claims to prove. */
  readonly goals: readonly Claim[];
  /** What the reader knows already. */
  readonly given?: readonly Claim[];
  /** Where the techniques run out, say that all numbers were tried. Without it, stop there. */
  readonly mustFinish?: boolean;
}

interface PartialProof {
  readonly known: Knowledge;
  /** The steps, in order, that direct deduction could not make: what-ifs and brute force. */
  readonly indirectSteps: readonly ProofStep[];
}

const BEAM_WIDTH = 2;
/** A proof with what-ifs is slow to vary and to word, so it gets fewer tries. */
const TRIES = { direct: { varied: 10, worded: 8 }, indirect: { varied: 6, worded: 2 } };
const WORDS_PER_UNDECIDED_FACT = 15;
/** Fixed, so that the same clues always get the same explanation. */
const SEED = "plainest";

export function prove(reasoner: Reasoner, task: ProofTask): readonly Reason[] {
  if (task.goals.length === 0) return [];
  const start = new Knowledge(reasoner.rules).assume(task.given ?? []);
  const known = start.copy();
  let difficulty = 0;
  reasoner.deduce(known, difficulty);
  while (difficulty < MAX_DIFFICULTY && !isDone(known, task)) reasoner.deduce(known, ++difficulty);
  const found = beamSearch(reasoner, task, { known, indirectSteps: [] });

  const random = seededRandom(SEED);
  const { varied, worded } = found[0].indirectSteps.length === 0 ? TRIES.direct : TRIES.indirect;
  const variants = found.map((proof) => proof.known);
  for (let index = 0; index < varied; index++)
    variants.push(vary(reasoner, found[index % found.length], start.copy(), difficulty, random));
  const proofs = variants.map((variant) => task.goals.flatMap((goal) => variant.get(goal) ?? []));
  // Wording is slow, so only the proofs that look shortest get it.
  return lowest(proofs, worded, (goals) => proofLength(goals.map(({ step }) => step)))
    .map((goals) => wordProof(start, reasoner.turns, goals))
    .reduce((best, next) => (next.effort < best.effort ? next : best)).reasons;
}

/** Items that are rated alike are nearly always one proof in two orders, so only one is taken. */
function lowest<T>(items: readonly T[], count: number, rate: (item: T) => number): T[] {
  return items
    .map((item) => ({ item, rating: rate(item) }))
    .sort((one, other) => one.rating - other.rating)
    .filter(({ rating }, index, all) => rating !== all[index - 1]?.rating)
    .slice(0, count)
    .map(({ item }) => item);
}

function proofLength(steps: readonly ProofStep[]): number {
  return estimateWords(withDependencies(...steps));
}

function isDone(known: Knowledge, { goals }: ProofTask): boolean {
  return goals.every((goal) => known.get(goal));
}

/** Extends the most promising proofs by one what-if at a time. Returns the best finished ones. */
function beamSearch(reasoner: Reasoner, task: ProofTask, first: PartialProof): PartialProof[] {
  const undecided = (known: Knowledge): Claim[] =>
    task.certain.filter((claim) => known.isUndecided(claim));
  const rate = ({ known, indirectSteps }: PartialProof): number => {
    const reached = task.goals.flatMap((goal) => known.get(goal)?.step ?? []);
    if (isDone(known, task)) return proofLength(reached);
    const remaining = WORDS_PER_UNDECIDED_FACT * undecided(known).length;
    return proofLength([...indirectSteps, ...reached]) + remaining;
  };
  const extend = (proof: PartialProof, step: ProofStep): PartialProof => {
    const known = proof.known.copy().learn(step);
    reasoner.deduce(known, MAX_DIFFICULTY);
    return { known, indirectSteps: [...proof.indirectSteps, step] };
  };
  let beam = [first];
  while (!beam.every((proof) => isDone(proof.known, task))) {
    const extended = beam.flatMap((proof) =>
      isDone(proof.known, task)
        ? [proof]
        : undecided(proof.known)
            .flatMap((claim) => reasoner.whatIf(proof.known, claim) ?? [])
            .map((step) => extend(proof, step)),
    );
    if (extended.length === 0) {
      if (!task.mustFinish) return beam.slice(0, 1);
      // The what-ifs led nowhere, so start again with one fact from brute force.
      const facts = task.goals.filter((goal) => !beam[0].known.get(goal)).slice(0, 1);
      const step: ProofStep = { kind: "try-all", premises: [], facts, isHypothetical: false };
      return beamSearch(reasoner, task, extend(first, step));
    }
    beam = lowest(extended, BEAM_WIDTH, rate);
  }
  return beam;
}

/** Proves the same facts again, with random choices before and between the indirect steps. */
function vary(
  reasoner: Reasoner,
  proof: PartialProof,
  known: Knowledge,
  difficulty: number,
  random: Random,
): Knowledge {
  reasoner.deduce(known, difficulty, random);
  for (const old of proof.indirectSteps) {
    const step = old.kind === "what-if" ? reasoner.whatIf(known, old.facts[0], random) : old;
    if (step === null) return proof.known;
    reasoner.deduce(known.learn(step), MAX_DIFFICULTY, random);
  }
  return known;
}

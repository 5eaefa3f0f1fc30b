// How hard each solving technique is for a person, and how long it takes to explain. This decides
// which proof is shown, never what can be proved: constraints.ts says that.
import type { CountingTechnique } from "./constraints.js";
import type { ProofStep } from "./proof.js";

export type Technique = CountingTechnique | "what-if" | "try-all";

interface Ranking {
  /** A harder technique is used only where the easier ones are not enough. */
  readonly difficulty: number;
  /** About how many words a line takes. */
  readonly words: number;
}

const COUNTING: Readonly<Record<CountingTechnique, Ranking>> = {
  "right-digits": { difficulty: 0, words: 11 },
  places: { difficulty: 0, words: 13 },
  "leading-zero": { difficulty: 0, words: 14 },
  "last-left": { difficulty: 0, words: 11 },
  compare: { difficulty: 1, words: 20 },
  "add-up": { difficulty: 2, words: 22 },
};
export const MAX_DIFFICULTY: number = COUNTING["add-up"].difficulty;

/** Trying all numbers explains nothing, so it is priced as a last resort. */
const OTHER_WORDS = { given: 0, "what-if": 15, "try-all": 1000 };
const WORDS_PER_PREMISE = 2;

export function techniquesOfDifficulty(difficulty: number): CountingTechnique[] {
  const all = Object.keys(COUNTING) as CountingTechnique[];
  return all.filter((technique) => COUNTING[technique].difficulty === difficulty);
}

/** About how many words it takes to explain these steps. */
export function estimateWords(steps: Iterable<ProofStep>): number {
  let total = 0;
  for (const step of steps) {
    if (step.kind === "constraint") {
      const { technique } = step.constraint;
      const { words, difficulty } = COUNTING[technique];
      const premises = technique === "last-left" ? 0 : step.premises.length;
      total += words + WORDS_PER_PREMISE * (1 + difficulty) * premises;
    } else total += OTHER_WORDS[step.kind];
  }
  return total;
}

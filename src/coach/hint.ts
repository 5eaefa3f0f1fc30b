// The hint ladder. Each rung gives away a little more.
import type { Turn } from "../game/clue.js";
import type { Rules } from "../game/rules.js";
import { withCommas } from "../game/text.js";
import { type Weighing, weigh } from "../solver/advice.js";
import { countCandidates } from "../solver/candidates.js";
import { explainNewest } from "./explain.js";

export interface Hint {
  readonly text: string;
  /** False on the top rung. */
  readonly hasMore: boolean;
}

/** `asked` counts the hints already given for this guess. */
export function giveHint(rules: Rules, turns: readonly Turn[], asked: number): Hint {
  if (asked === 0) return { text: describeCount(countCandidates(rules, turns)), hasMore: true };
  // Where nothing can be worked out yet, that rung is left out.
  const deduction = asked === 1 ? explainNewest(rules, withoutIdleTurns(rules, turns)) : null;
  if (deduction !== null) return { text: deduction, hasMore: true };
  return { text: describeBestGuess(weigh(rules, turns)), hasMore: false };
}

/** The last guesses may have ruled nothing out, and a hint about them would be no help. */
function withoutIdleTurns(rules: Rules, turns: readonly Turn[]): readonly Turn[] {
  const count = countCandidates(rules, turns);
  const newest = turns.findLastIndex(
    (_, index) => countCandidates(rules, turns.slice(0, index)) > count,
  );
  return turns.slice(0, newest + 1);
}

export function describeCount(count: number): string {
  return count === 1 ? "Only 1 number still fits." : `${withCommas(count)} numbers still fit.`;
}

export function describeBestGuess({ guess, basis }: Weighing): string {
  return basis === "proof"
    ? `The best guess is ${guess}.`
    : `A good guess is ${guess}. ${caveatFor(basis)}`;
}

/** What must be said about a guess that is not proved best. */
export function caveatFor(basis: Weighing["basis"]): string | null {
  if (basis === "proof") return null;
  if (basis === "past the limit") return "No guess is sure to win within the limit.";
  return "There is too much to search here, so this comes from a rule of thumb and may not be the best.";
}

// The three hints of a turn: how many numbers fit, something to work out, and the best guess.
import { withCommas } from "../game/text.js";
import type { Rules, Turn } from "../game/types.js";
import type { Fact } from "../logic/facts.js";
import { type Evaluation, evaluate } from "../solver/advice.js";
import { countCandidates, refuseLongGame } from "../solver/candidates.js";
import { countHints, deductionHint, type HintContent } from "./deduction-hint.js";
import { explainGuess } from "./explain-guess.js";

export interface Hint extends HintContent {
  /** How many guesses had been made when it was given. */
  readonly turn: number;
  /** False for the last hint of a turn. */
  readonly hasMore: boolean;
}

/** `earlier` are the hints already given in this game, and `notes` what the player has marked. */
export function giveHint(
  rules: Rules,
  turns: readonly Turn[],
  earlier: readonly Hint[],
  notes: readonly Fact[],
): Hint {
  refuseLongGame(turns);
  const hint = { facts: [], because: [], turn: turns.length, hasMore: true };
  const given = countHints(earlier.filter(({ turn }) => turn === turns.length));
  if (given === 0) return { ...hint, text: describeCount(countCandidates(rules, turns)) };
  // Where nothing new can be worked out, the second hint is skipped.
  const deduction = given === 1 ? deductionHint(rules, turns, notes, earlier) : null;
  if (deduction !== null) return { ...hint, ...deduction };
  return { ...hint, text: describeBestGuess(rules, turns, evaluate(rules, turns)), hasMore: false };
}

export function describeCount(count: number): string {
  return count === 1 ? "Only 1 number still fits." : `${withCommas(count)} numbers still fit.`;
}

export function describeBestGuess(
  rules: Rules,
  turns: readonly Turn[],
  { guess, basis }: Evaluation,
): string {
  const why = explainGuess(rules, turns, guess);
  return basis === "exact"
    ? `The best guess is ${guess}. ${why}`
    : `A good guess is ${guess}. ${why} ${caveatFor(basis)}`;
}

/** What must be said about a guess that is not proved best. */
export function caveatFor(basis: Evaluation["basis"]): string | null {
  if (basis === "exact") return null;
  if (basis === "limit-ignored") return "No guess is sure to win within the limit.";
  return "There is too much to search here, so this comes from a rule of thumb and may not be the best.";
}

// When no number fits the clues: which of them contradict each other, and would other rules help?
import { attempt } from "../game/checked.js";
import { writeTurn } from "../game/clue.js";
import { sameRules } from "../game/rules.js";
import { listOf } from "../game/text.js";
import type { Rules, Turn } from "../game/types.js";
import { countCandidates, listCandidates, refuseLongGame } from "../solver/candidates.js";
import { dropRedundant, SecretSet } from "./secret-set.js";

/** The search for the very smallest conflict stops at either limit. */
const MAX_COMBINATIONS = 20_000;
const MAX_SECRETS_TESTED = 3_200_000_000;

/** A smallest set of turns that no number fits. Empty if some number fits them all. */
export function findConflict(rules: Rules, turns: readonly Turn[]): Turn[] {
  refuseLongGame(turns);
  if (countCandidates(rules, turns) > 0) return [];
  const all = SecretSet.all(rules);
  const clues = turns.map((turn) => ({ turn, ...all.maskFor(turn) }));
  const limit = Math.min(MAX_COMBINATIONS, MAX_SECRETS_TESTED / all.size);
  let combinations = turns.length;
  for (let size = 1; combinations <= limit; size++) {
    for (const [chosen, matching] of all.combinations(clues, size))
      if (matching.isEmpty) return chosen.map(({ turn }) => turn);
    combinations = (combinations * (turns.length - size)) / (size + 1);
  }
  // With dozens of clues, settle for a set in which each one is needed.
  return dropRedundant(clues, (kept) => all.filter(...kept).isEmpty).map(({ turn }) => turn);
}

export function describeConflict(rules: Rules, conflict: readonly Turn[]): string {
  const clues = listOf(conflict.map((turn) => `"${writeTurn(rules, turn)}"`));
  if (conflict.length === 1) return `No number can give ${clues}.`;
  return `${clues} cannot ${conflict.length === 2 ? "both" : "all"} be true.`;
}

export interface Suggestion {
  /** The rules under which some number fits. */
  readonly rules: Rules;
  /** What changes and what fits then, for a command line and for people. */
  readonly says: { readonly inFlags: string; readonly inWords: string };
  readonly hasOneAnswer: boolean;
}

/** The smallest change of rules under which some number fits, if there is one. */
export function suggestRule(rules: Rules, turns: readonly Turn[]): Suggestion | null {
  const repeats = { repeats: true, distinctGuesses: false };
  const repeatsFlag = rules.distinctGuesses ? "--repeats --no-distinct-guesses" : "--repeats";
  const scoring = rules.scoring === "matched" ? "each-digit" : "matched";
  const mayStartWithZero = "the secret may start with 0";
  const mayRepeat = "the secret may repeat a digit";
  const changes: [string, string, Partial<Rules>][] = [
    ["--leading-zero", mayStartWithZero, { leadingZero: true }],
    [
      `--scoring ${scoring}`,
      scoring === "matched"
        ? "each digit of the secret answers only once"
        : "each digit of a guess is judged on its own",
      { scoring },
    ],
    [repeatsFlag, mayRepeat, repeats],
    ["--range 0-9", "every digit is in play", { lowest: 0, highest: 9 }],
    [
      `--leading-zero ${repeatsFlag}`,
      `${mayStartWithZero} and repeat a digit`,
      { ...repeats, leadingZero: true },
    ],
  ];
  for (const [flags, inWords, change] of changes) {
    const changed = { ...rules, ...change };
    const fit = sameRules(changed, rules) ? null : attempt(() => listCandidates(changed, turns));
    if (!fit?.ok || fit.value.length === 0) continue;
    const [first] = fit.value;
    const hasOneAnswer = fit.value.length === 1;
    const outcome = hasOneAnswer
      ? `the answer is ${first}`
      : `${fit.value.length} numbers fit, such as ${first}`;
    const says = { inFlags: `With ${flags}, ${outcome}.`, inWords: `If ${inWords}, ${outcome}.` };
    return { rules: changed, says, hasOneAnswer };
  }
  return null;
}

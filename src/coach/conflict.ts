// When no number fits the clues: which of them clash, and would other rules help?
import { attempt } from "../game/checked.js";
import { writeTurn } from "../game/clue.js";
import { sameRules } from "../game/rules.js";
import { listOf } from "../game/text.js";
import type { Rules, Turn } from "../game/types.js";
import { countCandidates, listCandidates, refuseLongGame } from "../solver/candidates.js";
import { SecretSet, withoutSpares } from "./secret-set.js";

/** A smallest set of turns that no number fits. Empty if some number fits them all. */
export function findConflict(rules: Rules, turns: readonly Turn[]): Turn[] {
  refuseLongGame(turns);
  if (countCandidates(rules, turns) > 0) return [];
  const all = SecretSet.all(rules);
  const tests = turns.map((turn) => all.fitting(turn));
  for (let size = 1; all.canTryAll(turns.length, size); size++) {
    for (const [chosen, left] of all.choices(tests, size)) {
      if (left.isEmpty) return chosen.map((index) => turns[index]);
    }
  }
  // With dozens of clues, settle for a set in which each one is needed.
  const needed = withoutSpares(tests, (kept) => all.where(...kept).isEmpty);
  return needed.map((test) => turns[tests.indexOf(test)]);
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
  const flag = rules.distinctGuesses ? "--repeats --no-distinct-guesses" : "--repeats";
  const scoring = rules.scoring === "matched" ? "each-digit" : "matched";
  const zero = "the secret may start with 0";
  const twice = "the secret may repeat a digit";
  const changes: [string, string, Partial<Rules>][] = [
    ["--leading-zero", zero, { leadingZero: true }],
    [
      `--scoring ${scoring}`,
      scoring === "matched"
        ? "each digit of the secret answers only once"
        : "each digit of a guess is judged on its own",
      { scoring },
    ],
    [flag, twice, repeats],
    ["--range 0-9", "every digit is in play", { lowest: 0, highest: 9 }],
    [`--leading-zero ${flag}`, `${zero} and repeat a digit`, { ...repeats, leadingZero: true }],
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

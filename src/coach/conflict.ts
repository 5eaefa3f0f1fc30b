// When no number fits the clues: which of them clash, and would other rules help?
import { attempt } from "../game/checked.js";
import type { Turn } from "../game/clue.js";
import { writeTurn } from "../game/clue-words.js";
import { type Rules, sameRules } from "../game/rules.js";
import { listOf } from "../game/text.js";
import { countCandidates, listCandidates, refuseLongGame } from "../solver/candidates.js";
import { SecretSet, withoutSpares } from "./puzzles/frozen/secret-set.js";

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

/** Names the smallest change of rules under which some number fits, if there is one. */
export function suggestRule(rules: Rules, turns: readonly Turn[]): string | null {
  const repeats = { repeats: true, distinctGuesses: false };
  const flag = rules.distinctGuesses ? "--repeats --no-distinct-guesses" : "--repeats";
  const scoring = rules.scoring === "matched" ? "each-digit" : "matched";
  const changes: [string, Partial<Rules>][] = [
    ["--leading-zero", { leadingZero: true }],
    [`--scoring ${scoring}`, { scoring }],
    [flag, repeats],
    ["--range 0-9", { lowest: 0, highest: 9 }],
    [`--leading-zero ${flag}`, { ...repeats, leadingZero: true }],
  ];
  for (const [flags, change] of changes) {
    const changed = { ...rules, ...change };
    const fit = sameRules(changed, rules) ? null : attempt(() => listCandidates(changed, turns));
    if (!fit?.ok || fit.value.length === 0) continue;
    if (fit.value.length === 1) return `With ${flags}, the answer is ${fit.value[0]}.`;
    return `With ${flags}, ${fit.value.length} numbers fit, such as ${fit.value[0]}.`;
  }
  return null;
}

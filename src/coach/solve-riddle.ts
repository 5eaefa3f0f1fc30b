// Solves a pasted riddle and describes the outcome, for both the terminal and the page.
import { attempt, Refusal } from "../game/checked.js";
import { type FlagValues, rulesFromFlags } from "../game/rule-flags.js";
import { bansLeadingZero, makeRules } from "../game/rules.js";
import { withCommas } from "../game/text.js";
import type { Rules, Turn } from "../game/types.js";
import { listCandidates } from "../solver/candidates.js";
import { describeConflict, findConflict, type Suggestion, suggestRule } from "./conflict.js";
import { type Explanation, explain } from "./explain.js";
import { describeCount } from "./hint.js";
import { type Riddle, readRiddle, splitRiddle, type WrittenRiddle } from "./riddle.js";

export interface ParsedRiddle extends Riddle {
  readonly rules: Rules;
  /** The clues have a word for each digit, but these rules only count the words. */
  readonly hasUnusedPlaces: boolean;
}

export interface SolvedRiddle extends ParsedRiddle {
  readonly candidates: readonly string[];
  /** If no number fits: the clues that clash, and a change of rules that would help. */
  readonly conflict: readonly Turn[];
  readonly suggestion: Suggestion | null;
  /** If no number fits, it is under the suggested rules, where they give one answer. */
  readonly working: (Explanation & { readonly rules: Rules }) | null;
}

const MAX_LISTED = 100;

/** Null is a riddle with no clue yet. The guesses decide the rules that the flags leave open. */
export function parseRiddle(flags: FlagValues, text: string | null): ParsedRiddle {
  const split = splitRiddle(text ?? "", rulesFromFlags({ words: flags.words }));
  const { written } = split;
  if (text !== null && written.length === 0)
    throw new Refusal("I found no clue. Write each guess and its clue like 123:PF.");
  const needsLength = text !== null && flags.digits === undefined && flags.rules === undefined;
  let rules = rulesFromFlags(
    needsLength ? { ...flags, digits: `${commonestLength(split)}` } : flags,
  );
  const mayAllowZero = flags["leading-zero"] !== false && bansLeadingZero(rules);
  const zero = mayAllowZero && written.find(({ guess }) => guess.startsWith("0"))?.guess;
  if (zero) rules = { ...rules, leadingZero: true };
  const { turns, notes } = readRiddle(rules, split);

  const byPlace = attempt(() => readRiddle(makeRules({ ...rules, byPlace: true }), split));
  const placesMatter = ({ clue }: Turn): boolean => new Set(clue.places).size > 1;
  return {
    rules,
    turns,
    notes: zero ? [...notes, `${zero} starts with 0, so the secret may too.`] : notes,
    hasUnusedPlaces: !rules.byPlace && byPlace.ok && byPlace.value.turns.some(placesMatter),
  };
}

/** So that a guess of the wrong length is the one that is refused. */
function commonestLength({ written }: WrittenRiddle): number {
  const lengths = written.map(({ guess }) => guess.length);
  const times = (length: number): number => lengths.filter((other) => other === length).length;
  return [...new Set(lengths)].sort((one, other) => times(other) - times(one))[0];
}

export function solveRiddle(riddle: ParsedRiddle): SolvedRiddle {
  const { rules, turns } = riddle;
  const candidates = listCandidates(rules, turns);
  const fits = candidates.length > 0;
  const suggestion = fits ? null : suggestRule(rules, turns);
  const under = fits ? rules : suggestion?.hasOneAnswer ? suggestion.rules : null;
  const working = under && { rules: under, ...explain(under, turns) };
  return { ...riddle, candidates, conflict: findConflict(rules, turns), suggestion, working };
}

/** An answer comes first, even one that needs another rule. */
export function describeOutcome(solved: SolvedRiddle, style: keyof Suggestion["says"]): string[] {
  const { rules, candidates, conflict, suggestion } = solved;
  if (candidates.length === 1) return [`The answer is ${candidates[0]}.`];
  if (candidates.length > 1) return [describeCount(candidates.length), listSome(candidates)];
  const clash = describeConflict(rules, conflict);
  if (suggestion === null) return ["No number fits.", clash];
  return suggestion.hasOneAnswer
    ? [suggestion.says[style], "Without that, no number fits.", clash]
    : ["No number fits.", clash, suggestion.says[style]];
}

function listSome(numbers: readonly string[]): string {
  const more = numbers.length - MAX_LISTED;
  return numbers.slice(0, MAX_LISTED).join(" ") + (more > 0 ? ` and ${withCommas(more)} more` : "");
}

// The short codes that people copy from a screen or a sheet of paper, for a class or for puzzles:
//
//   owls-024585    KMPQT-3051688    KMPQT-3051688-3 (its third puzzle)    owls-005351 Cat,Dog,Nix
//
// The seed comes first, and the digits hold the settings. Custom clue words follow, spelled out.

import { puzzleOptionsProblem } from "../coach/puzzles/options.js";
import { attempt } from "../game/checked.js";
import { RULES_BY_SLOT } from "../game/rule-table.js";
import { makeRules } from "../game/rules.js";
import type { Rules } from "../game/types.js";
import { WORD_CHOICES } from "../game/vocabulary.js";
import { packNumbers, unpackNumbers } from "./packed-numbers.js";
import type { PuzzleKind, PuzzleLink } from "./puzzle-set.js";

/** What a code opens: a class's series of games, or puzzles. */
export type Activity =
  { readonly rules: Rules; readonly seed: string; readonly kind?: undefined } | PuzzleLink;

/** A code holds an index into this list, so add only at its end. */
export const PUZZLE_KINDS: readonly PuzzleKind[] = [
  "easy",
  "medium",
  "hard",
  "compare",
  "add-up",
  "what-if",
];
/** A code's purpose is its first number, so that a new purpose can bring settings of its own. */
const [FOR_GAMES, FOR_PUZZLES, FOR_HOMEWORK] = [0, 1, 2];

export function printCode(activity: Activity): string {
  const number = activity.kind && activity.number ? `-${activity.number}` : "";
  return `${activity.seed}-${settingsDigits(activity)}${number} ${customWords(activity.rules)}`.trimEnd();
}

/** The code's checksum catches a link that is cut anywhere. */
export function codeLink(activity: Activity): string {
  return `code=${encodeURIComponent(printCode(activity))}`;
}

export function settingsDigits(activity: Activity): string {
  const header = activity.kind
    ? [
        activity.isHomework ? FOR_HOMEWORK : FOR_PUZZLES,
        PUZZLE_KINDS.indexOf(activity.kind),
        activity.count - 1,
      ]
    : [FOR_GAMES];
  return packNumbers(
    [...header, ...encodeRules(activity.rules)],
    activity.seed + customWords(activity.rules),
  );
}

/** Null if it is no valid code. Case does not matter, and a space will do for a dash. */
export function parseCode(text: string): Activity | null {
  const parts = /^(.+?)[\s–-]+(\d{6,80})(?:[\s–-]+(\d{1,4}))?(?:\s+([^\s,]+\s*,.+))?$/s.exec(
    text.trim(),
  );
  if (parts === null) return null;
  const [, typedSeed, digits, puzzleNumber, typedWords = ""] = parts;
  for (const seed of caseVariants(typedSeed)) {
    for (const words of caseVariants(typedWords.replace(/\s/g, ""))) {
      const numbers = unpackNumbers(digits, seed + words);
      if (numbers) return decodeActivity(seed, numbers, words, puzzleNumber);
    }
  }
  return null;
}

/** The checksum tells which of them was meant. */
function caseVariants(text: string): Set<string> {
  const lowerCase = text.toLowerCase();
  const capitalized = lowerCase.replace(/(^|,)./g, (start) => start.toUpperCase());
  return new Set([text, lowerCase, text.toUpperCase(), capitalized]);
}

function decodeActivity(
  seed: string,
  numbers: number[],
  words: string,
  puzzleNumber?: string,
): Activity | null {
  const next = (): number => numbers.shift() ?? 0;
  const purpose = next();
  const puzzleSet =
    purpose === FOR_GAMES ? null : { kind: PUZZLE_KINDS[next()], count: next() + 1 };
  const rules = decodeRules(numbers, words);
  if (rules === null || purpose > FOR_HOMEWORK) return null;
  if (puzzleSet === null) return puzzleNumber ? null : { rules, seed };
  const { kind, count } = puzzleSet;
  const number = Number(puzzleNumber ?? 1);
  if (!kind || puzzleOptionsProblem({ count }) || number < 1 || number > count) return null;
  return {
    rules,
    seed,
    ...puzzleSet,
    ...(puzzleNumber && { number }),
    ...(purpose === FOR_HOMEWORK && { isHomework: true }),
  };
}

function customWords({ words }: Rules): string {
  return words && !WORD_CHOICES.includes(words) ? words : "";
}

function encodeRules(rules: Rules): number[] {
  return RULES_BY_SLOT.map(([key, { choices }]) =>
    choices ? Math.max(0, choices.indexOf(rules[key])) : Number(rules[key] ?? 0),
  );
}

/** Null for a rule or a choice that only a later release knows. */
function decodeRules(numbers: readonly number[], words: string): Rules | null {
  if (numbers.length > RULES_BY_SLOT.length) return null;
  const options: Record<string, unknown> = {};
  for (const [slot, number] of numbers.entries()) {
    const [key, { flag, choices = flag.value ? undefined : [false, true] }] = RULES_BY_SLOT[slot];
    if (choices && number >= choices.length) return null;
    options[key] = choices ? choices[number] : number || undefined;
  }
  const rules = attempt(() => makeRules({ ...options, ...(words && { words }) }));
  return rules.ok ? rules.value : null;
}

// What people copy from a wall or a sheet of paper. A class's word and a sheet have one format:
//
//   owls-024585    KMPQT-3051688    KMPQT-3051688-3 (its third puzzle)    owls-005351 Cat,Dog,Nix
//
// The figures hold the settings. Clue words that are not among the ready choices follow, spelled out.
import { puzzleOptionsProblem } from "../coach/puzzles/options.js";
import { attempt } from "../game/checked.js";
import { RULES_BY_SLOT } from "../game/rule-table.js";
import { makeRules } from "../game/rules.js";
import type { Rules } from "../game/types.js";
import { WORD_CHOICES } from "../game/vocabulary.js";
import type { Kind, PuzzleLink } from "./batch.js";
import { parseFigures, printFigures } from "./figures.js";

/** A class's run of games, or puzzles. */
export type Coded =
  { readonly rules: Rules; readonly seed: string; readonly kind?: undefined } | PuzzleLink;

/** A code holds a place in this list, so add at its end. */
export const KINDS: readonly Kind[] = ["easy", "medium", "hard", "compare", "add-up", "what-if"];
/** What a code is for comes first, so that a new use can bring settings of its own. */
const [FOR_GAMES, FOR_PUZZLES, FOR_HOMEWORK] = [0, 1, 2];

export function printCode(coded: Coded): string {
  const number = coded.kind && coded.number ? `-${coded.number}` : "";
  return `${coded.seed}-${figuresOf(coded)}${number} ${ownWords(coded.rules)}`.trimEnd();
}

/** A link that is cut anywhere is no longer a code. */
export function codeLink(coded: Coded): string {
  return `code=${encodeURIComponent(printCode(coded))}`;
}

export function figuresOf(coded: Coded): string {
  const use = coded.kind
    ? [coded.isHomework ? FOR_HOMEWORK : FOR_PUZZLES, KINDS.indexOf(coded.kind), coded.count - 1]
    : [FOR_GAMES];
  return printFigures([...use, ...numbersOf(coded.rules)], coded.seed + ownWords(coded.rules));
}

/** Null if it is no code, or was mistyped. Capitals do not matter, and a space will do for a dash. */
export function parseCode(text: string): Coded | null {
  const parts = /^(.+?)[\s–-]+(\d{6,80})(?:[\s–-]+(\d{1,4}))?(?:\s+([^\s,]+\s*,.+))?$/s.exec(
    text.trim(),
  );
  if (parts === null) return null;
  const [, typedSeed, figures, place, typedWords = ""] = parts;
  for (const seed of spellingsOf(typedSeed)) {
    for (const words of spellingsOf(typedWords.replace(/\s/g, ""))) {
      const numbers = parseFigures(figures, seed + words);
      if (numbers) return codedOf(seed, numbers, words, place);
    }
  }
  return null;
}

/** The check tells which of them was meant. */
function spellingsOf(text: string): Set<string> {
  const small = text.toLowerCase();
  const likeNames = small.replace(/(^|,)./g, (start) => start.toUpperCase());
  return new Set([text, small, text.toUpperCase(), likeNames]);
}

function codedOf(seed: string, numbers: number[], words: string, place?: string): Coded | null {
  const next = (): number => numbers.shift() ?? 0;
  const use = next();
  const batch = use === FOR_GAMES ? null : { kind: KINDS[next()], count: next() + 1 };
  const rules = rulesOf(numbers, words);
  if (rules === null || use > FOR_HOMEWORK) return null;
  if (batch === null) return place ? null : { rules, seed };
  const number = Number(place ?? 1);
  if (
    !batch.kind ||
    puzzleOptionsProblem({ count: batch.count }) ||
    number < 1 ||
    number > batch.count
  )
    return null;
  return {
    rules,
    seed,
    ...batch,
    ...(place && { number }),
    ...(use === FOR_HOMEWORK && { isHomework: true }),
  };
}

function ownWords({ words }: Rules): string {
  return words && !WORD_CHOICES.includes(words) ? words : "";
}

function numbersOf(rules: Rules): number[] {
  return RULES_BY_SLOT.map(([key, { choices }]) =>
    choices ? Math.max(0, choices.indexOf(rules[key])) : Number(rules[key] ?? 0),
  );
}

/** Null for a rule or a choice that only a later release knows. */
function rulesOf(numbers: readonly number[], words: string): Rules | null {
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

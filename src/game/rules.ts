import { Refusal, valueOrThrow } from "./checked.js";
import { RULE_TABLE } from "./rule-table.js";
import { listOf, quote } from "./text.js";
import type { Rules } from "./types.js";
import { validateWords, vocabularyOf } from "./vocabulary.js";

export type Preset = "classic" | "bulls-and-cows" | "mastermind";

export interface RuleOptions extends Partial<Rules> {
  readonly preset?: Preset;
}

export const CLASSIC: Rules = Object.freeze({
  digits: 3,
  lowest: 0,
  highest: 9,
  leadingZero: false,
  repeats: false,
  distinctGuesses: false,
  scoring: "each-digit",
  hard: false,
  maxGuesses: null,
});

export const PRESETS: Readonly<Record<Preset, Rules>> = {
  classic: CLASSIC,
  "bulls-and-cows": { ...CLASSIC, digits: 4, leadingZero: true, distinctGuesses: true },
  mastermind: {
    ...CLASSIC,
    digits: 4,
    lowest: 1,
    highest: 6,
    leadingZero: true,
    repeats: true,
    scoring: "matched",
  },
};

export const RULE_NAMES = Object.keys(RULE_TABLE) as readonly (keyof Rules)[];
const MAX_DIGITS_BY_PLACE = 4;

/** Starts from a preset and changes it. Throws a Refusal if the result cannot be played. */
export function makeRules({ preset = "classic", ...options }: RuleOptions = {}): Rules {
  if (!Object.hasOwn(PRESETS, preset)) {
    const names = listOf(Object.keys(PRESETS), "or");
    throw new Refusal(`There are no rules called ${quote(String(preset))}. Choose ${names}.`);
  }
  const changes = Object.entries(options).filter(([, value]) => value !== undefined);
  for (const [name, value] of changes) {
    if (!Object.hasOwn(RULE_TABLE, name))
      throw new Refusal(`There is no rule called ${quote(name)}.`);
    const isSwitch = RULE_TABLE[name as keyof Rules].flag.value === undefined;
    if (isSwitch && typeof value !== "boolean") {
      throw new Refusal(`The rule ${name} must be true or false.`);
    }
  }
  const {
    words: typed,
    byPlace,
    ...rest
  }: Rules = { ...PRESETS[preset], ...Object.fromEntries(changes) };
  const words = typed === undefined ? undefined : valueOrThrow(validateWords(String(typed)));
  const rules: Rules = { ...rest, ...(words && { words }), ...(byPlace && { byPlace }) };
  const problem = findProblem(rules);
  if (problem !== null) throw new Refusal(problem);
  return Object.freeze(rules);
}

export function sameRules(one: Rules, other: Rules): boolean {
  return RULE_NAMES.every((name) => one[name] === other[name]);
}

/** The same game in the default words. Words change no secret, no puzzle and no figure. */
export function withoutWords({ words: _, ...rules }: Rules): Rules {
  return rules;
}

export function digitsInPlay(rules: Rules): string[] {
  return [..."0123456789".slice(rules.lowest, rules.highest + 1)];
}

/** True where 0 is in play but may not come first. */
export function bansLeadingZero(rules: Rules): boolean {
  return rules.lowest === 0 && !rules.leadingZero;
}

function findProblem(rules: Rules): string | null {
  const { digits, lowest, highest, maxGuesses } = rules;
  if (!isBetween(digits, 1, 10)) return "The number of digits must be a whole number from 1 to 10.";
  if (!isBetween(lowest, 0, 9) || !isBetween(highest, lowest, 9)) {
    return "The range must run from a low digit to a high digit, such as 1-6.";
  }
  if (rules.scoring !== "each-digit" && rules.scoring !== "matched") {
    return "The scoring must be each-digit or matched.";
  }
  if (maxGuesses !== null && !isBetween(maxGuesses, 1, Number.MAX_SAFE_INTEGER)) {
    return "The limit on guesses must be a whole number, 1 or more.";
  }
  if (rules.repeats && rules.distinctGuesses) {
    return "If the secret may repeat a digit but a guess may not, some games can never be won.";
  }
  if (rules.byPlace && digits > MAX_DIGITS_BY_PLACE)
    return `A clue for each digit works with up to ${MAX_DIGITS_BY_PLACE} digits.`;
  if (rules.byPlace && vocabularyOf(rules).bagel === null)
    return "A clue for each digit needs three words, not counts.";
  const inPlay = highest - lowest + 1;
  if (!rules.repeats && digits > inPlay) {
    return `No secret fits these rules: it needs ${digits} different digits, but the range ${lowest}-${highest} has only ${inPlay}.`;
  }
  if (highest === 0 && !rules.leadingZero) {
    return "No secret fits these rules: 0 is the only digit, and a number may not start with 0.";
  }
  return null;
}

function isBetween(value: number, min: number, max: number): boolean {
  return Number.isInteger(value) && value >= min && value <= max;
}

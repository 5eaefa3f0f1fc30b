// Every house rule, once. The flags, the descriptions and the codes on paper all come from this
// table, and a rule that is left out of it does not compile.

import { parseWholeNumber, plural } from "./text.js";
import type { Rules } from "./types.js";
import { WORD_CHOICES } from "./vocabulary.js";

export interface Flag {
  readonly name: string;
  /** What follows the flag. A flag without it is a switch. */
  readonly value?: string;
  readonly help: string;
}

interface RuleFlag extends Flag {
  /** The text after a flag that sets more than one rule. */
  write?(rules: Rules): string;
}

export interface Rule {
  readonly flag: RuleFlag;
  /** The rule's value, from the text after the flag. Without it, the text is the value. */
  read?(text: string): unknown;
  /** Its part of the rules' short name, or false. */
  inName(rules: Rules): string | false;
  /** What a player must be told besides what the secret is, or false. */
  inSentence?(rules: Rules): string | false;
  /** A preset keeps its name with this rule added. */
  readonly isExtra?: boolean;
  /** Its position in printed codes, which must stay valid: a new rule takes the next slot. */
  readonly slot: number;
  /** The values that a code can hold, the classic one first. Add new ones last. Not for a switch or a count. */
  readonly choices?: readonly unknown[];
}

const RANGE: RuleFlag = {
  name: "range",
  value: "LO-HI",
  help: "the digits in play, such as 1-6",
  write: (rules) => `${rules.lowest}-${rules.highest}`,
};

/** Flags are printed in this order, and links depend on it. */
export const RULE_TABLE: Readonly<Record<keyof Rules, Rule>> = {
  digits: {
    flag: { name: "digits", value: "N", help: "how many digits the secret has, 1 to 10" },
    read: parseWholeNumber,
    inName: (rules) => describeDigits(rules, false),
    slot: 1,
    choices: [3, 2, 4, 5, 6, 7, 8, 9, 10, 1],
  },
  lowest: {
    flag: RANGE,
    read: (text) => Number(/^(\d)-\d$/.exec(text)?.[1]),
    inName: () => false, // The range is named with the digits.
    slot: 9,
    choices: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9],
  },
  highest: {
    flag: RANGE,
    read: (text) => Number(/^\d-(\d)$/.exec(text)?.[1]),
    inName: () => false,
    slot: 10,
    choices: [9, 8, 7, 6, 5, 4, 3, 2, 1, 0],
  },
  leadingZero: {
    flag: { name: "leading-zero", help: "numbers may start with 0" },
    inName: (rules) => rules.lowest === 0 && rules.leadingZero && "may start with 0",
    slot: 2,
  },
  repeats: {
    flag: { name: "repeats", help: "the secret may repeat a digit" },
    inName: (rules) => rules.repeats && "digits may repeat",
    slot: 3,
  },
  distinctGuesses: {
    flag: { name: "distinct-guesses", help: "a guess may not repeat a digit" },
    inName: (rules) => rules.distinctGuesses && "no repeats in a guess",
    inSentence: (rules) => rules.distinctGuesses && "A guess may not repeat a digit.",
    slot: 4,
  },
  scoring: {
    flag: {
      name: "scoring",
      value: "HOW",
      help: "each-digit, or matched: a digit answers only once",
    },
    inName: (rules) => rules.scoring === "matched" && "each digit answers once",
    inSentence: (rules) =>
      rules.scoring === "matched" && !rules.distinctGuesses && describeScoring(rules),
    slot: 5,
    choices: ["each-digit", "matched"],
  },
  hard: {
    flag: { name: "hard", help: "a guess must still be able to be the secret" },
    inName: (rules) => rules.hard && "hard mode",
    inSentence: (rules) => rules.hard && "Hard mode: every guess must fit all the clues so far.",
    isExtra: true,
    slot: 7,
  },
  maxGuesses: {
    flag: { name: "max-guesses", value: "N", help: "the game is lost after N guesses" },
    read: parseWholeNumber,
    inName: ({ maxGuesses }) => maxGuesses !== null && plural(maxGuesses, "guess"),
    inSentence: ({ maxGuesses }) =>
      maxGuesses !== null && `The limit is ${plural(maxGuesses, "guess")}.`,
    isExtra: true,
    slot: 8,
  },
  byPlace: {
    flag: { name: "by-place", help: "a clue has a word for each digit, in order (up to 4 digits)" },
    inName: (rules) => rules.byPlace === true && "a clue for each digit",
    isExtra: true,
    slot: 6,
  },
  words: {
    flag: {
      name: "words",
      value: "WORDS",
      help: "your own clue words, such as Pico,Fermi,Nada; or bulls-cows, or digit-place",
    },
    inName: () => false, // Words change no game.
    isExtra: true,
    slot: 0,
    choices: WORD_CHOICES,
  },
};

export const RULES_BY_SLOT = Object.entries(RULE_TABLE).sort(
  ([, one], [, other]) => one.slot - other.slot,
) as readonly [keyof Rules, Rule][];

export function describeScoring(rules: Rules): string {
  return rules.scoring === "matched"
    ? "Each digit of the secret answers only once."
    : "If a guess repeats a digit, each copy is judged on its own.";
}

export function describeDigits(rules: Rules, different: boolean): string {
  const digits = plural(rules.digits, different && rules.digits > 1 ? "different digit" : "digit");
  const isFullRange = rules.lowest === 0 && rules.highest === 9;
  return isFullRange ? digits : `${digits} from ${rules.lowest} to ${rules.highest}`;
}

// The rules in force, in sentences. Every front end shows the same ones.
import {
  bansLeadingZero,
  PRESETS,
  type Preset,
  type Rules,
  sameRules,
  withoutWords,
} from "./rules.js";
import { plural } from "./text.js";

/** "a number with 3 different digits that does not start with 0" */
export function describeSecret(rules: Rules): string {
  const number = `a number with ${describeDigits(rules, !rules.repeats)}`;
  const repeats = rules.repeats && rules.digits > 1 ? " (a digit may repeat)" : "";
  if (rules.lowest > 0) return number + repeats;
  return `${number}${repeats} that ${rules.leadingZero ? "may" : "does not"} start with 0`;
}

/** "a number from 100 to 999", or "4 different digits from 1 to 6" */
export function describeGuess(rules: Rules): string {
  const different = rules.distinctGuesses || (rules.hard && !rules.repeats);
  if (bansLeadingZero(rules) && rules.highest === 9 && !different) {
    return `a number from ${10 ** (rules.digits - 1)} to ${10 ** rules.digits - 1}`;
  }
  return describeDigits(rules, different) + (bansLeadingZero(rules) ? ", not starting with 0" : "");
}

/** A sentence for each rule about guessing that the classic game does not have. */
export function describeHouseRules(rules: Rules): string[] {
  const sentences: string[] = [];
  if (rules.distinctGuesses) sentences.push("A guess may not repeat a digit.");
  else if (rules.scoring === "matched") sentences.push(describeScoring(rules));
  if (rules.hard) sentences.push("Hard mode: every guess must fit all the clues so far.");
  if (rules.maxGuesses !== null)
    sentences.push(`The limit is ${plural(rules.maxGuesses, "guess")}.`);
  return sentences;
}

export function describeScoring(rules: Rules): string {
  return rules.scoring === "matched"
    ? "Each digit of the secret answers only once."
    : "If a guess repeats a digit, each copy is judged on its own.";
}

export function describePuzzle(rules: Rules): string {
  const task = `The secret is ${describeSecret(rules)}. Only one number fits all the clues. Find it!`;
  return rules.repeats ? `${task} ${describeScoring(rules)}` : task;
}

function describeDigits(rules: Rules, different: boolean): string {
  const digits = plural(rules.digits, different && rules.digits > 1 ? "different digit" : "digit");
  const isFullRange = rules.lowest === 0 && rules.highest === 9;
  return isFullRange ? digits : `${digits} from ${rules.lowest} to ${rules.highest}`;
}

const PRESET_NAMES: Readonly<Record<Preset, string>> = {
  classic: "Classic",
  "bulls-and-cows": "Bulls and Cows",
  mastermind: "Mastermind",
};

/** A short name for the rules: "Classic", "Mastermind, 10 guesses" or "4 digits, hard mode". */
export function rulesInWords(rules: Rules): string {
  const plain = { ...withoutWords(rules), hard: false, maxGuesses: null, byPlace: undefined };
  const preset = (Object.keys(PRESETS) as Preset[]).find((name) => sameRules(PRESETS[name], plain));
  const changes = [
    rules.lowest === 0 && rules.leadingZero && "may start with 0",
    rules.repeats && "digits may repeat",
    rules.distinctGuesses && "no repeats in a guess",
    rules.scoring === "matched" && "each digit answers once",
  ];
  return [
    ...(preset ? [PRESET_NAMES[preset]] : [describeDigits(rules, false), ...changes]),
    rules.byPlace && "a clue for each digit",
    rules.hard && "hard mode",
    rules.maxGuesses !== null && plural(rules.maxGuesses, "guess"),
  ]
    .filter(Boolean)
    .join(", ");
}

// The six lessons, one for each solving technique, and the check of an answer in the first one.
// An example is only a secret and some guesses: lesson-puzzles.ts works out its solution.
import { writeTurn } from "../../game/clue.js";
import type { Rules, Turn } from "../../game/types.js";
import { vocabularyOf } from "../../game/vocabulary.js";
import { rightDigitsOf } from "../../logic/constraints.js";
import type { Technique } from "../../logic/techniques.js";
import { countInWords, spellOut } from "../../logic/wording/phrases.js";

export interface Lesson {
  readonly technique: Technique;
  readonly title: string;
  /** {pico} and {fermi} stand for the class's words, such as "a Pico". */
  readonly idea: string;
  readonly example: { readonly answer: string; readonly guesses: readonly string[] };
  /** Counting right digits cannot place them, so its lesson asks only which digits are in. */
  readonly asksForDigits?: boolean;
  /** Practice may need any form of the technique, not only the one that `idea` teaches. */
  readonly anyForm?: boolean;
}

export const LESSONS: readonly Lesson[] = [
  {
    technique: "right-digits",
    title: "In or out",
    idea: "If you get {pico} or {fermi}, one digit of the guess is in the secret. Count them. If you get none, all three are out.",
    example: { answer: "472", guesses: ["135", "147", "253"] },
    asksForDigits: true,
  },
  {
    technique: "places",
    title: "Find the place",
    idea: "You get {fermi} for a digit in its right place, and {pico} for one in a wrong place. Cross off the digits that are out. Which digit is left to earn the word?",
    example: { answer: "428", guesses: ["657", "658", "420"] },
  },
  {
    technique: "last-left",
    title: "The last one left",
    idea: "If a digit is in, and only one place is left for it, it goes there. If only one digit is left for a place, that is the one.",
    example: { answer: "409", guesses: ["258", "429", "890"] },
  },
  {
    technique: "compare",
    title: "Compare two guesses",
    idea: "Look for two guesses that share digits. If one has more right digits, that must come from a digit that they do not share.",
    example: { answer: "507", guesses: ["785", "798", "907"] },
  },
  {
    technique: "add-up",
    title: "Add up the clues",
    idea: "The secret has only three digits. If guesses that share no digit have three right digits in all, every other digit is out.",
    example: { answer: "902", guesses: ["790", "682", "901"] },
  },
  {
    technique: "what-if",
    title: "What if?",
    idea: "Stuck? Pretend something about one digit, and go on in pencil. If that ends in a clash (something that cannot be true), the opposite must be true.",
    example: { answer: "287", guesses: ["827", "270", "814"] },
  },
];

export function ideaOf(rules: Rules, { idea }: Lesson): string {
  const { pico, fermi } = vocabularyOf(rules);
  return idea.replace("{pico}", pico.a).replace("{fermi}", fermi.a);
}

/** Null if `text` names the secret's digits, in any order. If not, it says which clue they go against. */
export function problemWithDigits(
  rules: Rules,
  clues: readonly Turn[],
  text: string,
): string | null {
  const digits: readonly string[] = text.match(/\d/g) ?? [];
  if (digits.length !== rules.digits || new Set(digits).size !== rules.digits)
    return "Not yet. Type three different digits.";
  for (const turn of clues) {
    const found = [...turn.guess].filter((digit) => digits.includes(digit)).length;
    const wanted = rightDigitsOf(turn);
    if (found !== wanted)
      return `Not yet. The clue "${writeTurn(rules, turn)}" means ${countInWords(wanted, "right digit")}, but your answer has ${found === 0 ? "none" : spellOut(found)} from ${turn.guess}.`;
  }
  return null;
}

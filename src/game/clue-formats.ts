// The two formats of a clue: totals, and a word for each digit. Scoring and reading a clue ask
// clueFormatOf(rules) for the difference.
import { accept, type Checked, refuse } from "./checked.js";
import { plural } from "./text.js";
import type { Clue, Rules, WordKind } from "./types.js";

/** From the worst result to the best. */
export const WORD_KINDS: readonly WordKind[] = ["bagel", "pico", "fermi"];

export interface ClueFormat {
  /** The clue that these words make: one for each digit of the guess, in its order. */
  fromPlaces(places: readonly WordKind[]): Clue;
  /** The clue that someone gave in these words. The reason follows their text, and `bagel` is their word for it. */
  fromWords(rules: Rules, words: readonly WordKind[], bagel: string): Checked<Clue>;
  /** The same where only the number of each word was given. */
  fromCounts(rules: Rules, words: readonly WordKind[]): Checked<Clue>;
  /** Every clue that can be said, from Bagel up to the win. Some may be impossible. */
  everyClue(digits: number): Clue[];
  readonly bagelMeans: string;
  /** Finishes "After each guess I give you ...". */
  readonly order: string;
}

function count(places: readonly WordKind[]): Clue {
  const times = (kind: WordKind): number => places.filter((word) => word === kind).length;
  return { picos: times("pico"), fermis: times("fermi") };
}

/** Only how many Picos and Fermis there are. */
const TOTALS: ClueFormat = {
  fromPlaces: count,
  fromCounts: (_, words) => accept(count(words)),
  fromWords(rules, words, bagel): Checked<Clue> {
    const isMixed = words.includes("bagel") && words.some((word) => word !== "bagel");
    if (!isMixed || words.length === rules.digits) return accept(count(words));
    return refuse(
      `is unclear. Leave ${bagel} out, or give a word for all ${plural(rules.digits, "digit")}.`,
    );
  },
  everyClue(digits): Clue[] {
    const clues: Clue[] = [];
    for (let hits = 0; hits <= digits; hits++) {
      for (let fermis = 0; fermis <= hits; fermis++) clues.push({ picos: hits - fermis, fermis });
    }
    return clues;
  },
  bagelMeans: "no digit is right",
  order: "clues, in no special order",
};

/** A word for each digit. */
const BY_PLACE: ClueFormat = {
  fromPlaces: (places) => ({ ...count(places), places: Object.freeze([...places]) }),
  fromWords(rules, words): Checked<Clue> {
    // Bagel alone can mean only one thing.
    const places = words.every((word) => word === "bagel")
      ? Array<WordKind>(rules.digits).fill("bagel")
      : words;
    if (places.length === rules.digits) return accept(BY_PLACE.fromPlaces(places));
    return refuse(`is too few words. Give one for each of the ${rules.digits} digits, in order.`);
  },
  fromCounts(rules, words): Checked<Clue> {
    const areAllAlike =
      words.length === 0 || (words.length === rules.digits && new Set(words).size === 1);
    return areAllAlike
      ? BY_PLACE.fromWords(rules, words, "")
      : refuse("does not say which digit earned which word.");
  },
  everyClue(digits): Clue[] {
    let lists: WordKind[][] = [[]];
    while (lists[0].length < digits)
      lists = lists.flatMap((list) => WORD_KINDS.map((kind) => [...list, kind]));
    return lists.map(BY_PLACE.fromPlaces);
  },
  bagelMeans: "a digit is not in the number",
  order: "a clue for each digit, in order",
};

export function clueFormatOf(rules: Rules): ClueFormat {
  return rules.byPlace ? BY_PLACE : TOTALS;
}

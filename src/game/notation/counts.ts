// Clues as two counts, and the reading of amounts, which the other notations share.
//
// counts = amount unit [ amount unit ]  |  unit amount [ unit amount ]  |  a run of Bs and Cs

import { plural } from "../text.js";
import type { Rules, WordKind } from "../types.js";

export type NotationMatch =
  | {
      readonly words: readonly WordKind[];
      /** False if only the number of each word was given. */
      readonly isInOrder: boolean;
      readonly isInGameWords: boolean;
    }
  /** Finishes a sentence that begins with the text. */
  | { readonly problem: string };

/** It is given lower-case text. Null means that the text is not in this notation. */
export type Notation = (rules: Rules, text: string) => NotationMatch | null;

const NUMBER_WORDS = "zero one two three four five six seven eight nine ten".split(" ");
const NONE = ["no", "none", "nothing", "neither"];
/** No clue counts this high, so a larger number need not be spelled out as words. */
const TOO_MANY = 11;

/** Numbers, words, and the signs that are more than punctuation. */
export function tokensOf(text: string): string[] {
  return text.match(/\d+|\p{L}+|[^\s,;:.!=+/&'’"“”()[\]–—-]/gu) ?? [];
}

export function amountOf(token: string): number | undefined {
  if (/^\d+$/.test(token)) return Math.min(Number(token), TOO_MANY);
  if (NONE.includes(token)) return 0;
  return NUMBER_WORDS.includes(token) ? NUMBER_WORDS.indexOf(token) : undefined;
}

export function matchOfCounts(
  picos: number,
  fermis: number,
  isInGameWords: boolean = false,
): NotationMatch {
  const words = [...Array<WordKind>(picos).fill("pico"), ...Array<WordKind>(fermis).fill("fermi")];
  return { words, isInOrder: false, isInGameWords };
}

interface UnitPair {
  /** The unit for a right place. */
  readonly fermi: string;
  readonly other: string;
  /** The other unit counts all the right digits, not only those in a wrong place. */
  readonly isTotal?: boolean;
  /** The value of --words that writes it. */
  readonly words?: string;
}

const UNIT_PAIRS: readonly UnitPair[] = [
  { fermi: "bull", other: "cow", words: "bulls-cows" },
  { fermi: "place", other: "digit", isTotal: true, words: "digit-place" },
  { fermi: "strike", other: "ball" },
  { fermi: "black", other: "white" },
  { fermi: "b", other: "c" },
  { fermi: "a", other: "b" },
  { fermi: "s", other: "b" },
  { fermi: "b", other: "w" },
];

export function readCounts(rules: Rules, text: string): NotationMatch | null {
  const amounts = amountsByUnit(tokensOf(text).filter((token) => token !== "and"));
  if (amounts === null) return null;
  const units = [...amounts.keys()];
  const pair = UNIT_PAIRS.find(({ fermi, other }) =>
    units.every((unit) => unit === fermi || unit === other),
  );
  if (pair === undefined) return null;
  const [fermis = 0, others = 0] = [amounts.get(pair.fermi), amounts.get(pair.other)];
  if (units.join() === "b" && fermis > 0) {
    const [bulls, cows] = [plural(fermis, "bull"), `0A${fermis}B`];
    return {
      problem: `could mean ${bulls} (right place) or, as in ${cows}, ${plural(fermis, "cow")} (wrong place). Write "${bulls}" or "${cows}".`,
    };
  }
  const isInGameWords = pair.words !== undefined && pair.words === rules.words;
  if (!pair.isTotal) return matchOfCounts(others, fermis, isInGameWords);
  if (units.length === 1 && amounts.get(pair.other) !== 0)
    return { problem: 'says too little. Give both counts, as in "2 digits 1 place".' };
  return fermis > others
    ? { problem: "has more places than digits." }
    : matchOfCounts(others - fermis, fermis, isInGameWords);
}

function amountsByUnit(tokens: readonly string[]): Map<string, number> | null {
  const letters = tokens.join("");
  if (/^[bc]*c[bc]*$/.test(letters)) {
    return new Map([..."bc"].map((letter) => [letter, letters.split(letter).length - 1]));
  }
  const amounts = new Map<string, number>();
  const isUnitFirst = amountOf(tokens[0] ?? "") === undefined;
  for (let at = 0; at < tokens.length; at += 2) {
    const [first, second = ""] = tokens.slice(at, at + 2);
    const [unit, amount] = isUnitFirst
      ? [singular(first), amountOf(second)]
      : [singular(second), amountOf(first)];
    if (amount === undefined || amounts.has(unit)) return null;
    amounts.set(unit, amount);
  }
  return amounts.size > 0 ? amounts : null;
}

function singular(word: string): string {
  return word.length > 2 ? word.replace(/s$/, "") : word;
}

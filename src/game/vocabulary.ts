// The words that a class uses for its clues. Code knows a word by its kind, and only this file
// knows how it is spelled.
import { accept, type Checked, refuse } from "./checked.js";
import { plural, quote, toHalfWidth } from "./text.js";
import type { Clue, Rules, WordKind } from "./types.js";

/** A part of a clue. Its kind gives it a colour and a shape. */
export interface CluePart {
  readonly kind: WordKind;
  readonly text: string;
  /** Only where clues are counts. */
  readonly count?: number;
}

/** A word as a sentence needs it: "Fermi", "a Fermi", "Fermis". */
export interface Noun {
  readonly one: string;
  readonly a: string;
  readonly many: string;
}

export interface Vocabulary {
  partsOf(clue: Clue): CluePart[];
  readonly pico: Noun;
  readonly fermi: Noun;
  /** Null where clues are counts, such as "0 bulls 0 cows". */
  readonly bagel: Noun | null;
  /** What each word means, but for the Bagel, whose meaning depends on the format of the clue. */
  readonly meanings: readonly (CluePart & { readonly meaning: string })[];
}

const RIGHT_PLACE = "a digit is right, and in the right place";
const WRONG_PLACE = "a digit is right, but in the wrong place";
const DEFAULT_WORDS = "Pico,Fermi,Bagel";

/** Picos come first, so that the order says nothing about the places. */
export function wordKindsOf({ picos, fermis, places }: Clue): readonly WordKind[] {
  if (places) return places;
  const kinds: WordKind[] = [];
  for (let word = 0; word < picos + fermis; word++) kinds.push(word < picos ? "pico" : "fermi");
  return kinds.length === 0 ? ["bagel"] : kinds;
}

function threeWords(list: string): Vocabulary {
  const [pico, fermi, bagel] = list.split(",");
  const spelling = { pico, fermi, bagel };
  return {
    partsOf: (clue) => wordKindsOf(clue).map((kind) => ({ kind, text: spelling[kind] })),
    pico: nounOf(pico),
    fermi: nounOf(fermi),
    bagel: nounOf(bagel),
    meanings: [
      { kind: "fermi", text: fermi, meaning: RIGHT_PLACE },
      { kind: "pico", text: pico, meaning: WRONG_PLACE },
    ],
  };
}

function countPart(kind: WordKind, count: number, unit: string): CluePart {
  return { kind, count, text: plural(count, unit) };
}

const COUNT_VOCABULARIES: Readonly<Record<string, Vocabulary>> = {
  "bulls-cows": {
    partsOf: ({ picos, fermis }) => [
      countPart("fermi", fermis, "bull"),
      countPart("pico", picos, "cow"),
    ],
    pico: nounOf("cow"),
    fermi: nounOf("bull"),
    bagel: null,
    meanings: [
      { kind: "fermi", text: "bull", meaning: RIGHT_PLACE },
      { kind: "pico", text: "cow", meaning: WRONG_PLACE },
    ],
  },
  "digit-place": {
    partsOf: ({ picos, fermis }) => [
      countPart("pico", picos + fermis, "digit"),
      countPart("fermi", fermis, "place"),
    ],
    pico: nounOf("misplaced digit"),
    fermi: nounOf("well-placed digit"),
    bagel: null,
    meanings: [
      { kind: "pico", text: "digits", meaning: "how many of the digits are right" },
      { kind: "fermi", text: "places", meaning: "how many of those are in the right place" },
    ],
  },
};

export const DEFAULT_VOCABULARY: Vocabulary = threeWords(DEFAULT_WORDS);

/** What published lessons say, ready to pick. Codes hold a place in this list, so add at its end. */
export const WORD_CHOICES: readonly string[] = [
  DEFAULT_WORDS,
  "Pico,Fermi,Nada",
  "Fermi,Pico,Bagel",
  "Fermi,Pico,Nada",
  ...Object.keys(COUNT_VOCABULARIES),
];

let cached = { words: DEFAULT_WORDS, vocabulary: DEFAULT_VOCABULARY };

export function vocabularyOf({ words = DEFAULT_WORDS }: Rules): Vocabulary {
  if (Object.hasOwn(COUNT_VOCABULARIES, words)) return COUNT_VOCABULARIES[words];
  if (cached.words !== words) cached = { words, vocabulary: threeWords(words) };
  return cached.vocabulary;
}

/** English endings suit only a word in English letters. */
function nounOf(word: string): Noun {
  const takesAnS = /^[a-z -]*[a-rt-wy]$/i.test(word) && !/[cs]h$/i.test(word);
  return {
    one: word,
    a: `${/^[aeiou]/i.test(word) ? "an" : "a"} ${word}`,
    many: takesAnS ? `${word}s` : word,
  };
}

const MAX_WORD_LENGTH = 20;
/** Letters of any script or pictures, with the joiners that some need, and ' or - inside. */
const WORD = /^[\p{L}\p{So}](?:['’-]?[\p{L}\p{M}\p{So}\p{Sk}]|[\u200c\u200d][\p{L}\p{M}\p{So}])*$/u;
/** These are typed where a clue is asked for, and mean something else there. */
const RESERVED_WORDS = ["q", "quit", "exit", "undo", "help"];

/** Gives the words as the rules hold them, which is undefined for the default ones. */
export function validateWords(text: string): Checked<string | undefined> {
  const normalized = toHalfWidth(text).normalize("NFC").trim();
  if (Object.hasOwn(COUNT_VOCABULARIES, normalized.toLowerCase()))
    return accept(normalized.toLowerCase());
  const words = normalized.split(/[,、،]/).map((word) => word.trim());
  if (words.length !== 3 || words.includes("")) {
    return refuse(
      "Give three words with commas between them, for a wrong place, a right place and none, such as Pico,Fermi,Nada. Or choose bulls-cows or digit-place.",
    );
  }
  for (const word of words) {
    const problem = wordProblem(word, words);
    if (problem) return refuse(`The word ${quote(word)} ${problem}.`);
  }
  return accept(words.join() === DEFAULT_WORDS ? undefined : words.join());
}

function wordProblem(word: string, all: readonly string[]): string | null {
  const unreadable = "so it could not be read back from a record";
  if (/\p{N}/u.test(word)) return `has a digit in it, ${unreadable}`;
  if (/\s/.test(word)) return `has a space in it, ${unreadable}. A hyphen will do`;
  if (!WORD.test(word) || /[\ufffd→`^]|[ -~][\u200c\u200d]/.test(word))
    return `has a sign in it that is no letter, ${unreadable}`;
  if ([...word].length > MAX_WORD_LENGTH) return `is longer than ${MAX_WORD_LENGTH} letters`;
  if (all.filter((other) => other.toLowerCase() === word.toLowerCase()).length > 1)
    return `is given twice, ${unreadable}`;
  return RESERVED_WORDS.includes(word.toLowerCase())
    ? "already means something else in the game"
    : null;
}

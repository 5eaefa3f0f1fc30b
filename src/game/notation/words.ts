// words = word { word }  |  amount word { amount word }  |  word amount { word amount }
import { WORD_KINDS } from "../clue-formats.js";
import { plural } from "../text.js";
import type { Rules, WordKind } from "../types.js";
import { DEFAULT_VOCABULARY, type Vocabulary, vocabularyOf } from "../vocabulary.js";
import { amountOf, matchOfCounts, type NotationMatch } from "./counts.js";

interface Spelling {
  readonly text: string;
  readonly kind: WordKind;
  readonly isInGameWords: boolean;
  readonly isInitial?: boolean;
}

/** What may stand between clue words: an amount, the x of "2x", "and", or a sign. */
const OTHER_TOKEN = /^(?:\d+|(?:no|zero|one|two|three|and)\b|[x\s,;:=.!+/&'()[\]{}-])/;
const OTHER_BAGELS = ["nada", "nano"];

export function readWords(rules: Rules, text: string): NotationMatch | null {
  const spellings = spellingsOf(vocabularyOf(rules));
  const found: Spelling[] = [];
  const amounts: number[] = [];
  let hasTimesSign = false;
  for (let rest = text; rest !== ""; ) {
    const spelling = spellings.find((one) => rest.startsWith(one.text));
    const other = OTHER_TOKEN.exec(rest)?.[0] ?? "";
    // A tie goes to the clue word, so a class may choose "X" or "No".
    const isWord = spelling !== undefined && spelling.text.length >= other.length;
    const amount = amountOf(other);
    if (isWord) found.push(spelling);
    else if (other === "") return null;
    else if (amount !== undefined) amounts.push(amount);
    else hasTimesSign ||= other === "x";
    rest = rest.slice(isWord ? spelling.text.length : other.length);
  }
  if (found.length === 0) return null;
  // In "Pico, 2" the number may count anything.
  if (amounts.length > 0 || hasTimesSign)
    return /^\p{L}+[ ,;]+\d+$|^\d+[,;.:]/u.test(text) ? null : readAmounts(found, amounts);
  // One B, or one for every digit, is how Bagels are written. Any other number may be bulls.
  const areBs = found.every((one) => one.text === "b" && one.kind === "bagel");
  if (areBs && found.length > 1 && found.length < rules.digits) {
    const bulls = plural(found.length, "bull");
    return { problem: `could mean a Bagel or ${bulls}. Write "Bagel" or "${bulls}".` };
  }
  const isInGameWords = found.every((one) => one.isInGameWords);
  return { words: found.map((one) => one.kind), isInOrder: true, isInGameWords };
}

/** Each word must come once, with its amount. Initials other than P and F may be those of 1A2B. */
function readAmounts(found: readonly Spelling[], amounts: readonly number[]): NotationMatch | null {
  const byKind = new Map(found.map(({ kind }, index) => [kind, amounts[index]]));
  if (byKind.size !== found.length || byKind.size !== amounts.length) return null;
  if (found.every(({ text, isInitial }) => isInitial && /[a-eg-oq-z]/.test(text))) return null;
  const [picos, fermis] = [byKind.get("pico") ?? 0, byKind.get("fermi") ?? 0];
  const saysNothing = picos + fermis === 0 && byKind.get("bagel") === 0 && byKind.size < 3;
  return saysNothing ? null : matchOfCounts(picos, fermis);
}

/** The words that mark a clue inside other text, the longest first. A lone letter does not. */
export function clueWordsOf(rules: Rules): string[] {
  return spellingsOf(vocabularyOf(rules))
    .map(({ text }) => text)
    .filter((text) => !/^[a-z]$/.test(text));
}

const cache = new WeakMap<Vocabulary, Spelling[]>();

/** Each way to write a word, the longest first. The game's own words win over the default ones. */
function spellingsOf(own: Vocabulary): Spelling[] {
  const cached = cache.get(own);
  if (cached) return cached;
  const spellings = new Map<string, Spelling>();
  const add = (spelling: Spelling): unknown => spellings.set(spelling.text, spelling);
  for (const text of OTHER_BAGELS) add({ text, kind: "bagel", isInGameWords: false });
  for (const vocabulary of own.bagel === null ? [DEFAULT_VOCABULARY] : [DEFAULT_VOCABULARY, own]) {
    const words = WORD_KINDS.map((kind) => {
      const text = vocabulary[kind]?.one.toLowerCase() ?? "";
      return { text, kind, isInGameWords: vocabulary === own };
    });
    for (const word of words) {
      const [initial] = word.text;
      const isShared = words.some((other) => other !== word && other.text.startsWith(initial));
      add({ ...word, text: `${word.text}s` });
      if (isShared) spellings.delete(initial);
      else add({ ...word, text: initial, isInitial: true });
    }
    for (const word of words) add(word);
  }
  const sorted = [...spellings.values()].sort((one, other) => other.text.length - one.text.length);
  cache.set(own, sorted);
  return sorted;
}

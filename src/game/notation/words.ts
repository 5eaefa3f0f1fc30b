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
}

const GAP = /^(?:[\s,;:=.!+/&'()[\]{}-]|and\b)+/;
const AMOUNT = /^x? ?(\d+|(?:no|zero|one|two|three)\b)(?: ?x\b)?/;
const OTHER_BAGELS = ["nada", "nano"];

export function readWords(rules: Rules, text: string): NotationMatch | null {
  const spellings = spellingsOf(vocabularyOf(rules));
  const found: Spelling[] = [];
  const amounts: number[] = [];
  for (let rest = text.replace(GAP, ""); rest !== ""; ) {
    const spelling = spellings.find((one) => rest.startsWith(one.text));
    const amount = (spelling?.text.length ?? 0) < 2 ? AMOUNT.exec(rest) : null;
    if (amount) amounts.push(amountOf(amount[1]) ?? 0);
    else if (spelling) found.push(spelling);
    else return null;
    rest = rest.slice((amount?.[0] ?? spelling?.text)?.length).replace(GAP, "");
  }
  if (found.length === 0) return null;
  // In "Pico, 2" the number may count anything.
  if (amounts.length > 0)
    return /^\p{L}+[ ,;]+\d+$|^\d+[,;.:]/u.test(text) ? null : readAmounts(found, amounts);
  // One B, or one for every digit, is how Bagels are written. Any other number may be bulls.
  const areBs = found.every((one) => one.text === "b" && one.kind === "bagel");
  if (areBs && found.length > 1 && found.length < rules.digits) {
    const bulls = plural(found.length, "bull");
    return { problem: `could mean a Bagel or ${bulls}. Write "Bagel" or "${bulls}".` };
  }
  return {
    words: found.map((one) => one.kind),
    isInOrder: true,
    isInGameWords: found.every((one) => one.isInGameWords),
  };
}

/** Each word must come once, with its amount. Other initials than P and F belong to other counts. */
function readAmounts(found: readonly Spelling[], amounts: readonly number[]): NotationMatch | null {
  const byKind = new Map(found.map(({ kind }, index) => [kind, amounts[index]]));
  const isCounted = byKind.size === found.length && byKind.size === amounts.length;
  if (!isCounted || found.every(({ text }) => /^[^pf]$/.test(text))) return null;
  const [picos, fermis] = [byKind.get("pico") ?? 0, byKind.get("fermi") ?? 0];
  return picos + fermis === 0 && byKind.get("bagel") === 0 && byKind.size < 3
    ? null
    : matchOfCounts(picos, fermis);
}

/** The whole words that can be part of a clue, the longest first. */
export function clueWordsOf(rules: Rules): string[] {
  return spellingsOf(vocabularyOf(rules))
    .map(({ text }) => text)
    .filter((text) => !/^[a-z]$/.test(text));
}

const known = new WeakMap<Vocabulary, Spelling[]>();

/** Each way to write a word, the longest first. The game's own words win over the usual ones. */
function spellingsOf(own: Vocabulary): Spelling[] {
  const remembered = known.get(own);
  if (remembered) return remembered;
  const spellings = new Map<string, Spelling>();
  const add = (text: string, kind: WordKind, isInGameWords: boolean): unknown =>
    spellings.set(text, { text, kind, isInGameWords });
  for (const text of OTHER_BAGELS) add(text, "bagel", false);
  for (const vocabulary of own.bagel === null ? [DEFAULT_VOCABULARY] : [DEFAULT_VOCABULARY, own]) {
    const words = WORD_KINDS.map((kind) => vocabulary[kind]?.one.toLowerCase() ?? "");
    const initials = words.map((word) => [...word][0]);
    const isInGameWords = vocabulary === own;
    for (const [index, kind] of WORD_KINDS.entries()) {
      add(`${words[index]}s`, kind, isInGameWords);
      if (initials.indexOf(initials[index]) === initials.lastIndexOf(initials[index]))
        add(initials[index], kind, isInGameWords);
      else spellings.delete(initials[index]);
    }
    for (const [index, kind] of WORD_KINDS.entries()) add(words[index], kind, isInGameWords);
  }
  const sorted = [...spellings.values()].sort((one, other) => other.text.length - one.text.length);
  known.set(own, sorted);
  return sorted;
}

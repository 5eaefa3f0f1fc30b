// Picks a clue out of the words around it. What a clue may be is in game/notation/.

import { amountOf, tokensOf } from "../../game/notation/counts.js";
import { looksLikeClue, parseClue } from "../../game/notation/parse-clue.js";
import { clueWordsOf } from "../../game/notation/words.js";
import type { Clue, Rules } from "../../game/types.js";

export interface FoundClue {
  readonly text: string;
  /** Null for clue words that make no clue, such as too many. */
  readonly value: Clue | null;
  /** How many other words stand around it. */
  readonly decoration: number;
  /** True if it only says, in a sentence, that the game is won. */
  readonly isCheer: boolean;
}

/** A clause ends at a sign, or where a count begins. */
const CLAUSE = /[\p{L}\d](?:[\p{L}\d'’]|-(?=\p{L})| (?!\d))*/gu;
const CHEER =
  /^\W*(correct|winner|won?|win)\W*$|\b(you(\W?ve| have)? (win|won|got it|(got|found|guessed) (it|the|my|right|correctly))|you.?re (right|correct)|congrat|well done|(that|it)\W?(s| is) (it|right|correct)\b)|(^|[!.:] ?)(is )?correct(!|\W*$)/i;
const MOST_REMEMBERED = 5000;

/** A record says the same few clues over and over. */
const remembered = new WeakMap<Rules, Map<string, FoundClue | null>>();

export function findClue(rules: Rules, text: string): FoundClue | null {
  let known = remembered.get(rules);
  if (known === undefined || known.size > MOST_REMEMBERED) {
    known = new Map();
    remembered.set(rules, known);
  }
  let found = known.get(text);
  if (found === undefined) {
    found = search(rules, text);
    known.set(text, found);
  }
  return found;
}

function search(rules: Rules, text: string): FoundClue | null {
  const bare = text.replace(/^[\s\p{P}\p{Sm}]+|[\s\p{P}\p{Sm}]+$/gu, "");
  const isRead = (part: string): boolean => parseClue(rules, part).ok;
  const within = (part: string, isCheer: boolean = false): FoundClue => {
    const read = parseClue(rules, part);
    const decoration = countWords(bare) - countWords(part);
    return { text: part, value: read.ok ? read.value : null, decoration, isCheer };
  };
  if (isRead(bare)) return within(bare, CHEER.test(bare));
  const words = [...text.matchAll(wordPattern(rules))].flatMap((match) => match[1] ?? []);
  if (words.length > 0) return within(words.join(" "));
  // Counts, initials and sentences are taken only in whole clauses, or a "not" might be cut off.
  const clauses = [...text.matchAll(CLAUSE)].filter(
    ([clause]) =>
      !CHEER.test(clause) &&
      looksLikeClue(rules, clause) &&
      (isRead(clause) ||
        tokensOf(clause.toLowerCase()).some((word) => amountOf(word) !== undefined)),
  );
  const last = clauses.at(-1);
  const span = last ? text.slice(clauses[0].index, last.index + last[0].length).trim() : "";
  if (isRead(span)) return within(span);
  return !last && CHEER.test(bare) && !/\bif\b|\?/i.test(bare.split(CHEER)[0])
    ? within("Correct", true)
    : null;
}

/** Clue words, glued or apart, with their counts. Other words are stepped over whole. */
function wordPattern(rules: Rules): RegExp {
  const word = `(?:${clueWordsOf(rules).join("|")})+(?![a-z])`;
  const countBefore = `(?:\\d|no|zero|one|two|three) ?x? ?${word}`;
  const countAfter = `${word}['’]? ?[:=x] ?\\d(?!\\d)`;
  return new RegExp(`(${countAfter}|${countBefore}|${word})|[a-z]+|\\d+`, "giu");
}

function countWords(text: string): number {
  return text.match(/\p{L}+/gu)?.length ?? 0;
}

/** The two clue words in a heading such as "Guess  Pico  Fermi". The rows below it hold only counts. */
export function columnsIn(rules: Rules, text: string): string[] | null {
  const found = /guess/i.test(text) && !/[\d.:!?]/.test(text) ? findClue(rules, text) : null;
  const isPair = found?.value?.picos === 1 && found.value.fermis === 1 && found.decoration < 5;
  return isPair ? found.text.split(" ") : null;
}

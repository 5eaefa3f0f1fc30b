// Picks a clue out of the words around it. game/notation/ defines what a clue may look like.
import { amountOf, tokensOf } from "../../game/notation/counts.js";
import { looksLikeClue, MAX_CLUE_LENGTH, readClue } from "../../game/notation/parse-clue.js";
import { clueWordsOf } from "../../game/notation/words.js";
import type { Clue, Rules } from "../../game/types.js";
import { KEYWORDS, wordsIn } from "./keywords.js";

export interface FoundClue {
  readonly text: string;
  /** Null for clue words that make no clue, such as too many. */
  readonly value: Clue | null;
  /** How many other words stand around it. */
  readonly extraWords: number;
  /** True for a sentence such as "You got it!". */
  readonly isWinMessage: boolean;
}

/** From the first character that is no space or sign to the last. */
const WITHOUT_SIGNS = /[^\s\p{P}\p{Sm}](?:.*[^\s\p{P}\p{Sm}])?/su;
/** A clause ends at a sign, or where a count begins. */
const CLAUSE = /[\p{L}\d](?:[\p{L}\d'’]|-(?=\p{L})| (?!\d))*/gu;
const MAX_CACHED = 5000;

/** A record repeats the same few clues. */
const caches = new WeakMap<Rules, Map<string, FoundClue | null>>();

export function findClue(rules: Rules, text: string): FoundClue | null {
  if (text === "") return null;
  const cache = caches.get(rules) ?? new Map<string, FoundClue | null>();
  let found = cache.get(text);
  if (found === undefined) {
    if (cache.size > MAX_CACHED) cache.clear();
    found = search(rules, text.slice(0, MAX_CLUE_LENGTH));
    caches.set(rules, cache.set(text, found));
  }
  return found;
}

function search(rules: Rules, text: string): FoundClue | null {
  const whole = WITHOUT_SIGNS.exec(text)?.[0] ?? "";
  const found = (part: string, isWinMessage: boolean = false): FoundClue => {
    const read = readClue(rules, part);
    const extraWords = wordsIn(whole).length - wordsIn(part).length;
    return { text: part, value: read.ok ? read.value.clue : null, extraWords, isWinMessage };
  };
  const read = readClue(rules, whole);
  if (read.ok) return found(whole, !read.value.isInGameWords && KEYWORDS.win.test(whole));
  const words = findClueWords(rules, text);
  if (words.length > 0) return found(words.join(" "));

  // Counts, initials and sentences are taken only in whole clauses, or a "not" might be cut off.
  const clauses = [...text.matchAll(CLAUSE)].filter(([clause]) => isPartOfClue(rules, clause));
  const last = clauses.at(-1);
  if (last) {
    const clue = found(text.slice(clauses[0].index, last.index + last[0].length).trim());
    return clue.value && clue;
  }
  const [beforeWin, ...win] = whole.split(KEYWORDS.win);
  const isConditional = wordsIn(beforeWin).includes("if") || beforeWin.includes("?");
  return win.length > 0 && !isConditional ? found("Correct", true) : null;
}

/** Clue words, joined or apart, with their counts. Other words and numbers are stepped over whole. */
function findClueWords(rules: Rules, text: string): string[] {
  // A lookahead never backtracks, so words that overlap cannot make this slow.
  const words = `(?=((?:${clueWordsOf(rules).join("|")})+))\\2(?![a-z])`;
  const counted = `(?:(?:\\d|no|zero|one|two|three) ?x? ?)?${words}(?:['’]? ?[:=x] ?\\d(?!\\d))?`;
  const matches = text.matchAll(new RegExp(`(${counted})|[a-z]+|\\d+`, "giu"));
  return [...matches].flatMap((match) => match[1] ?? []);
}

function isPartOfClue(rules: Rules, clause: string): boolean {
  if (KEYWORDS.win.test(clause) || !looksLikeClue(rules, clause)) return false;
  const hasCount = tokensOf(clause.toLowerCase()).some((token) => amountOf(token) !== undefined);
  return hasCount || readClue(rules, clause).ok;
}

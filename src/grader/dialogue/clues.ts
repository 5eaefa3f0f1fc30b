// Finds the clue in a program's response, or in part of a file that it saved.
import { amountOf } from "../../game/notation/counts.js";
import { parseClue } from "../../game/notation/parse-clue.js";
import { clueWordsOf, readWords } from "../../game/notation/words.js";
import type { Rules, WordKind } from "../../game/types.js";
import type { ShownClue } from "./observations.js";

interface Mention {
  readonly kinds: readonly WordKind[];
  readonly text: string;
  readonly countBefore: number | undefined;
  readonly countAfter: number | undefined;
}

const MISSPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/p(?:i[ck]{1,2}|iq|yc)o/gi, "Pico"],
  [/f(?:e[rm]{2,3}|rem)n?[iy]/gi, "Fermi"],
  [/b[ae]a?g{1,2}(?:le|[ae]l{1,2})/gi, "Bagel"],
];
const COUNT_BEFORE = /(?:^|[^\p{L}\d#])(\d|no|zero|one|two|three) ?x? *$/iu;
const COUNT_AFTER = /^(?:\(s\)|['’]s)?(?:( count)? *[:=x(]+ *(\d)(?!\d)|\s+(\d)(?=\W*$|\W+[PFB]))/i;
/** More other words than this, and a line may only be talking about clues. */
const MAX_OTHER_WORDS = 8;

const patterns = new WeakMap<Rules, RegExp>();

/** Clue words, also glued together as in "PicoPicoFermi". */
function cluePattern(rules: Rules): RegExp {
  const escaped = (): string[] =>
    clueWordsOf(rules).map((word) => word.replace(/[^\p{L}\d]/gu, "[$&]"));
  const pattern =
    patterns.get(rules) ?? new RegExp(`(?<![a-z])(?:${escaped().join("|")})+(?![a-z])`, "giu");
  patterns.set(rules, pattern);
  return pattern;
}

function respell(rules: Rules, line: string): string {
  if (rules.words) return line;
  return MISSPELLINGS.reduce((text, [wrong, right]) => text.replace(wrong, right), line);
}

export function withoutClueWords(rules: Rules, line: string): string {
  return respell(rules, line).replace(cluePattern(rules), "");
}

function mentionsIn(rules: Rules, line: string): Mention[] {
  const text = respell(rules, line);
  return [...text.matchAll(cluePattern(rules))].map(({ 0: word, index }) => {
    const read = readWords(rules, word.toLowerCase());
    const before = COUNT_BEFORE.exec(text.slice(Math.max(0, index - 12), index))?.[1];
    const after = COUNT_AFTER.exec(text.slice(index + word.length));
    return {
      kinds: read && "words" in read ? read.words : [],
      text: word,
      countBefore: amountOf(before?.toLowerCase() ?? ""),
      countAfter: amountOf(after?.[2] ?? after?.[3] ?? ""),
    };
  });
}

/** True for the game's title or its rules, and only rarely for a clue. */
export function namesEveryClueWord(rules: Rules, lines: readonly string[]): boolean {
  return (
    new Set(lines.flatMap((line) => mentionsIn(rules, line).flatMap(({ kinds }) => kinds))).size ===
    3
  );
}

function countOtherWords(rules: Rules, line: string): number {
  return withoutClueWords(rules, line).match(/\p{L}{2,}/gu)?.length ?? 0;
}

export function isOnlyClueWords(rules: Rules, line: string): boolean {
  return countOtherWords(rules, line) === 0;
}

/** The game's name, or else a clue from a program that gives a word for each digit. */
function mayBeTitle(rules: Rules, line: string): boolean {
  const hasCounts = mentionsIn(rules, line).every(
    ({ countBefore, countAfter }) => (countBefore ?? countAfter) !== undefined,
  );
  return namesEveryClueWord(rules, [line]) && !hasCounts;
}

export function readClue(rules: Rules, lines: readonly string[]): ShownClue | null {
  const withWords = lines.filter((line) => mentionsIn(rules, line).length > 0);
  const clueLines = withWords.filter((line) => !mayBeTitle(rules, line));
  if (clueLines.length > 0) return readClueWords(rules, clueLines);
  // With more words, it is something like "Thanks for playing Pico Fermi Bagel".
  const bare = withWords.findLast((line) => countOtherWords(rules, line) <= 1);
  if (bare === undefined) return readOtherNotation(rules, lines);
  return { ...readClueWords(rules, [bare]), isCertain: rules.byPlace === true };
}

function readClueWords(rules: Rules, lines: readonly string[]): ShownClue {
  const words: WordKind[] = [];
  const counted: WordKind[] = [];
  const texts: string[] = [];
  for (const line of lines) {
    const mentions = mentionsIn(rules, line);
    const countsFollow =
      mentions.every(({ countAfter }) => countAfter !== undefined) &&
      (/[:=] *\d\W*$/.test(line) || mentions[0].countBefore === undefined);
    for (const { kinds, text, countBefore, countAfter } of mentions) {
      const count = countsFollow ? countAfter : countBefore;
      words.push(...kinds);
      counted.push(...(count === undefined ? kinds : Array<WordKind>(count).fill(kinds[0])));
      texts.push(count === undefined ? text : `${count} ${text}`);
    }
  }
  const tally = (kinds: readonly WordKind[]): { picos: number; fermis: number } => ({
    picos: kinds.filter((kind) => kind === "pico").length,
    fermis: kinds.filter((kind) => kind === "fermi").length,
  });
  const hasPlaces =
    rules.byPlace && words.length === rules.digits && words.join() === counted.join();
  return {
    ...tally(counted),
    ...(hasPlaces && { places: words }),
    text: texts.join(" "),
    hasBagel: counted.includes("bagel"),
    isCertain: lines.every((line) => countOtherWords(rules, line) <= MAX_OTHER_WORDS),
    withoutCounts: tally(words),
  };
}

/** Initials, counts such as "1 bull 2 cows", and sentences. */
function readOtherNotation(rules: Rules, lines: readonly string[]): ShownClue | null {
  const tidy = lines.map((line) => line.replace(/\d{2,}/g, "").replace(/^\W+|\W+$/g, ""));
  const parts = [
    tidy.join(". "),
    tidy.slice(0, -1).join(". "), // The last line is usually the prompt.
    ...tidy,
    ...tidy.flatMap((line) => line.split(/[:=>!.]+/)),
  ];
  for (const text of parts.map((part) => part.trim())) {
    const clue = parseClue(rules, text);
    // "Wrong" reads as a Bagel, but may be how the program refuses a guess.
    const isCertain = /^[PFB ,]+$|\d/i.test(text);
    if (clue.ok)
      return { ...clue.value, text, hasBagel: false, isCertain, withoutCounts: clue.value };
  }
  return null;
}

// What did a program say to a guess? The record's reader finds the clue. This file decides which
// lines to show it, and whether the game has ended.
import { clueWordsOf, readWords } from "../../game/notation/words.js";
import type { Clue, Rules } from "../../game/types.js";
import { findClue } from "../../record/parser/find-clue.js";
import { KEYWORDS } from "../../record/parser/keywords.js";
import { normalizeLine, splitAtNumbers } from "../../record/parser/split-line.js";

export interface ShownClue extends Clue {
  readonly text: string;
  readonly hasBagel: boolean;
  /** Few other words stood around it, so it was surely read rightly. */
  readonly isPlain: boolean;
}

export interface Response {
  readonly clue: ShownClue | null;
  readonly announcesWin: boolean;
  readonly announcesLoss: boolean;
  /** As in "The number was 451". */
  readonly revealed?: string;
  /** True if it holds no word that was not printed before the first guess. */
  readonly isBlank: boolean;
}

const WIN =
  /\b(win|won|winner|congrat\w*|(good|great|nice) (job|work)|bravo|bingo|yay|success|nailed|cracked|solved|victory)\b/i;
const NOT_A_WIN = /(\bnot|n.t|\bno|\bto|\bi|computer|\bif you|games?) (\w+ )?(win|won)|won['’]t/i;
const LOSS =
  /\b(lose|lost|loose|r[au]n out|out of (guess|tr|turn|attempt|chance|li[fv])\w*|no more|game over|used (up )?all|better luck)\b/i;
const COUNTERS =
  /\b(guess|turn|try|attempt|clue|hint|round) ?#? ?\d+|\d+ (more|guess|tr[yi]|attempt|chance|turn)\w*/gi;
const MISSPELT: readonly (readonly [RegExp, string])[] = [
  [/\bp[iy][ckq]{1,2}[oa]/gi, "Pico"],
  [/\bf(?:e[rm]{1,3}|rem|irm)n?[iy]/gi, "Fermi"],
  [/\bb[ae]a?g{1,2}(?:le|[ae]l{1,2})/gi, "Bagel"],
];

/** A line without its numbers, so that "Guess 1" and "Guess 2" are the same. */
export function shapeOf(line: string): string {
  return line.replace(/\d+/g, "#").trim();
}

export function respell(rules: Rules, text: string): string {
  return rules.words
    ? text
    : MISSPELT.reduce((now, [wrong, right]) => now.replace(wrong, right), text);
}

/** `usual` holds the shapes of the introduction's lines, and `earlier` the guesses so far. */
export function readResponse(
  rules: Rules,
  printed: string,
  usual: ReadonlySet<string>,
  earlier: readonly string[],
): Response {
  const all = printed
    .split("\n")
    .filter((line) => line.trim() !== "")
    .slice(0, 200);
  const isClueOnly = (line: string): boolean =>
    findClue(rules, line)?.extraWords === 0 && !KEYWORDS.gameName.test(line);
  const lines = all
    .filter((line) => !usual.has(shapeOf(line)) || isClueOnly(line))
    .map((line) => respell(rules, normalizeLine(line)));
  const isWinMessage = (line: string): boolean =>
    !NOT_A_WIN.test(line) && (WIN.test(line) || findClue(rules, line)?.isWinMessage === true);
  // After the end of a game may come a summary, or the next game's introduction.
  const end = lines.findIndex((line) => isWinMessage(line) || LOSS.test(line));
  const said = (end < 0 ? lines : lines.slice(0, end + 1)).filter(
    (line) => !earlier.some((guess) => line.includes(guess)) || lines.length <= 2,
  );
  return {
    clue: readClue(rules, said),
    announcesWin: lines.some(isWinMessage),
    announcesLoss: lines.some((line) => LOSS.test(line)),
    revealed: lines.map((line) => revealedIn(rules, line)).find((number) => number !== undefined),
    isBlank: !lines.some((line) => /\p{L}|\p{So}/u.test(line)),
  };
}

function readClue(rules: Rules, lines: readonly string[]): ShownClue | null {
  const word = new RegExp(clueWordsOf(rules).join("|"), "iu");
  const all = lines
    .map((line) =>
      line
        .replace(COUNTERS, " ")
        .replace(new RegExp(`\\d{${Math.max(2, rules.digits)},}`, "g"), " "),
    )
    .filter((line) => !(KEYWORDS.gameName.test(line) && /play|thank|welcome|game/i.test(line)))
    .flatMap((line) => findClue(rules, line) ?? [])
    .filter(({ isWinMessage }) => !isWinMessage);
  // A sentence beside a clue word only explains it.
  const found = all.some(({ text }) => word.test(text))
    ? all.filter(({ text }) => word.test(text))
    : all;
  const text = found.map((one) => one.text).join(" ");
  const isPlain = found.every(({ extraWords }) => extraWords < 9);
  const read = readWords(rules, text.toLowerCase());
  const value = findClue(rules, text)?.value;
  if (read === null || "problem" in read)
    return value ? { ...value, text, hasBagel: false, isPlain } : null;
  // Even words that make no clue, such as four Picos, are what the program said.
  const [picos, fermis, bagels] = ["pico", "fermi", "bagel"].map(
    (kind) => read.words.filter((one) => one === kind).length,
  );
  return { ...value, picos, fermis, text, hasBagel: bagels > 0, isPlain };
}

function revealedIn(rules: Rules, line: string): string | undefined {
  const { start: before, numbers } = splitAtNumbers(line, rules.digits);
  const number = numbers.at(0)?.number;
  const isTold =
    /(number|answer|secret|code|it|digits)\b[^.!]*(was|were|is|:)\W*$/i.test(before) &&
    !/guess\w* (was|is)|you (guessed|entered)|number of/i.test(before);
  if (number !== undefined) return isTold && /^\d+$/.test(number) ? number : undefined;
  return /(?:number|answer|secret) was\W*(\d+)\W*$/i.exec(line)?.[1];
}

// Turns results into text for the terminal: colours, bars, wrapped lines and JSON.
import { styleText } from "node:util";
import type { Turn } from "../../game/clue.js";
import { CLUE_MEANINGS, CLUE_WORDS, kindsOf, type WordKind } from "../../game/clue-words.js";
import { withCommas } from "../../game/text.js";
import type { Reason } from "../../logic/reasons.js";

const CLUE_COLOURS = { pico: "yellow", fermi: "green", bagel: "cyan" } as const;
const BAR_WIDTH = 30;

/** JSON.stringify leaves a few control characters as they are, so those are escaped too. */
export function toJson(value: unknown): string {
  const escaped = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value).replace(/[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g, escaped);
}

/** A clue word has colour where a person is looking and has not asked for plain text. */
function showWord(kind: WordKind): string {
  const isPlain = !process.stdout.isTTY || process.env.NO_COLOR || process.env.TERM === "dumb";
  const word = CLUE_WORDS[kind];
  return isPlain ? word : styleText(CLUE_COLOURS[kind], word, { validateStream: false });
}

export function showTurn({ guess, clue }: Turn): string {
  return `${guess}: ${kindsOf(clue).map(showWord).join(" ")}`;
}

/** `share` runs from 0 to 1. Anything above 0 gets at least one mark. */
export function bar(share: number): string {
  return "#".repeat(Math.ceil(share * BAR_WIDTH));
}

/** One row for each number of guesses. */
export function histogram(distribution: Readonly<Record<string, number>>): string[] {
  const most = Math.max(...Object.values(distribution));
  return Object.entries(distribution).map(
    ([guesses, count]) => `${guesses.padStart(4)} | ${bar(count / most)} ${withCommas(count)}`,
  );
}

export function clueMeanings(): string[] {
  return CLUE_MEANINGS.map(([kind, meaning]) => {
    const gap = "  ".padEnd(7 - CLUE_WORDS[kind].length);
    return `  ${showWord(kind)}${gap}${meaning}`;
  });
}

/** Breaks long text between words on a screen. A script gets each sentence on one line. */
export function wrap(text: string, indent: string = "", firstIndent: string = indent): string {
  const width = process.stdout.isTTY ? Math.min(process.stdout.columns || 80, 100) : Infinity;
  const [first, ...words] = text.split(" ");
  const lines = [firstIndent + first];
  for (const word of words) {
    if (lines[lines.length - 1].length + word.length + 1 < width)
      lines[lines.length - 1] += ` ${word}`;
    else lines.push(indent + word);
  }
  return lines.join("\n");
}

export function numbered(items: readonly string[]): string[] {
  return items.map((item, index) => wrap(item, "     ", `${String(index + 1).padStart(3)}. `));
}

export function showReasons(reasons: readonly Reason[]): string[] {
  return numbered(reasons.map((reason) => reason.text)).flatMap((line, index) => [
    line,
    ...(reasons[index].inner ?? []).map(({ text }) => wrap(text, "         ", "       - ")),
  ]);
}

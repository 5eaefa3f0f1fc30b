// Turns results into text for the terminal: colours, bars, lists and JSON.
import { styleText } from "node:util";
import stringWidth from "fast-string-width";
import { clueMeanings } from "../../game/clue.js";
import { withCommas } from "../../game/text.js";
import type { Rules, Turn } from "../../game/types.js";
import { type CluePart, vocabularyOf } from "../../game/vocabulary.js";
import type { Reason } from "../../logic/wording/reasons.js";
import { isDumbTerminal, screenWidth, write } from "./output.js";

const CLUE_COLOURS = { pico: "yellow", fermi: "green", bagel: "cyan" } as const;
const MAX_BAR_WIDTH = 30;
const BAR_LABEL_WIDTH = 18;

/** JSON.stringify leaves a few control characters as they are, so those are escaped too. */
export function toJson(value: unknown): string {
  const escaped = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value).replace(/[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g, escaped);
}

export function sayJson(value: unknown): void {
  write(`${toJson(value)}\n`);
}

/** Colour is used on a terminal, unless the environment turns it off. */
function hasColour(): boolean {
  const { NO_COLOR, NODE_DISABLE_COLORS, FORCE_COLOR } = process.env;
  const isOff = NO_COLOR || NODE_DISABLE_COLORS || FORCE_COLOR === "0" || FORCE_COLOR === "false";
  return process.stdout.isTTY && !isOff && !isDumbTerminal();
}

function colourClueWord({ kind, text }: CluePart): string {
  return hasColour() ? styleText(CLUE_COLOURS[kind], text, { validateStream: false }) : text;
}

export function formatTurn(rules: Rules, { guess, clue }: Turn): string {
  return `${guess}: ${vocabularyOf(rules).partsOf(clue).map(colourClueWord).join(" ")}`;
}

/** `share` runs from 0 to 1. Anything above 0 gets at least one mark. */
export function bar(share: number): string {
  return "#".repeat(
    Math.ceil(share * Math.min(MAX_BAR_WIDTH, Math.max(screenWidth() - BAR_LABEL_WIDTH, 1))),
  );
}

/** One row for each number of guesses. */
export function histogram(distribution: Readonly<Record<string, number>>): string[] {
  const largest = Math.max(...Object.values(distribution));
  return Object.entries(distribution).map(
    ([guesses, count]) => `${guesses.padStart(4)} | ${bar(count / largest)} ${withCommas(count)}`,
  );
}

export function formatClueLegend(rules: Rules): string[] {
  const meanings = clueMeanings(rules);
  const widest = Math.max(...meanings.map(({ text }) => stringWidth(text)));
  return meanings.map(
    (word) =>
      `  ${colourClueWord(word)}${" ".repeat(widest - stringWidth(word.text))}  ${word.meaning}`,
  );
}

export function numbered(items: readonly string[]): string[] {
  return items.map((item, index) => `${String(index + 1).padStart(3)}. ${item}`);
}

export function formatReasons(reasons: readonly Reason[]): string[] {
  return numbered(reasons.map((reason) => reason.text)).flatMap((line, index) => [
    line,
    ...(reasons[index].inner ?? []).map(({ text }) => `       - ${text}`),
  ]);
}

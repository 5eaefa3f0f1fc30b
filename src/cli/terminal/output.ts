// Everything that the program prints goes through here.
import { fstatSync, writeSync } from "node:fs";
import { styleText } from "node:util";
import type { Turn } from "../../game/clue.js";
import { CLUE_MEANINGS, CLUE_WORDS, printTurn } from "../../game/clue-words.js";
import { withCommas } from "../../game/text.js";
import { fileReason } from "../saving/files.js";

export const EXIT = { done: 0, failed: 1, usage: 2, interrupted: 130 } as const;

const CLUE_COLOURS = { Pico: "yellow", Fermi: "green", Bagel: "cyan" } as const;
const BAR_WIDTH = 30;

let isScreen: boolean | undefined;

/** True if a person sees the output. Setting up process.stdout is slow, so pipes never do. */
export function onScreen(): boolean {
  isScreen ??= fstatSync(1).isCharacterDevice() && process.stdout.isTTY === true;
  return isScreen;
}

export function write(text: string): void {
  if (onScreen()) {
    process.stdout.write(text);
    return;
  }
  let bytes = Buffer.from(text);
  while (bytes.length > 0) {
    try {
      bytes = bytes.subarray(writeSync(1, bytes));
    } catch (error) {
      handleWriteError(error as NodeJS.ErrnoException);
    }
  }
}

function handleWriteError(error: NodeJS.ErrnoException): void {
  if (error.code === "EAGAIN") {
    // The pipe is full. Wait a millisecond for its reader.
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
  } else if (error.code === "EPIPE" || error.code === "ECONNRESET") {
    process.exit(); // A reader that has seen enough, such as "head", is no failure.
  } else {
    warn(`Cannot write the output: ${fileReason(error, "writing")}.`);
    process.exit(EXIT.failed);
  }
}

export function say(...lines: string[]): void {
  write(`${lines.join("\n")}\n`);
}

export function warn(message: string): void {
  process.stderr.write(`${message}\n`);
}

/** JSON.stringify leaves a few control characters as they are, so those are escaped too. */
export function toJson(value: unknown): string {
  const escaped = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value).replace(/[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g, escaped);
}

/** Colours the clue words, where a person is looking and has not asked for plain text. */
function colourClues(text: string): string {
  if (!onScreen() || process.env.NO_COLOR || process.env.TERM === "dumb") return text;
  return text.replace(/Pico|Fermi|Bagel/g, (word) =>
    styleText(CLUE_COLOURS[word as keyof typeof CLUE_COLOURS], word, { validateStream: false }),
  );
}

export function showTurn(turn: Turn): string {
  return colourClues(printTurn(turn));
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
  return CLUE_MEANINGS.map(([kind, meaning]) =>
    colourClues(`  ${CLUE_WORDS[kind].padEnd(7)}${meaning}`),
  );
}

/** Breaks long text between words on a screen. A script gets each sentence on one line. */
export function wrap(text: string, indent: string = "", firstIndent: string = indent): string {
  const width = onScreen() ? Math.min(process.stdout.columns || 80, 100) : Infinity;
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

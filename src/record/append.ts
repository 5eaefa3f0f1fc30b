// Decides whether and how games can be appended to an existing file, from samples of its text.
import type { Game } from "../game/game.js";
import { subtract } from "./merge.js";
import { printGame } from "./print.js";
import { readRecord } from "./read.js";

/** The start or the end of a file. Unless it is the whole file, it may be cut in mid-line. */
export interface Sample {
  readonly text: string;
  readonly isWhole: boolean;
}

/** A file is judged by this many games, or lines of words, at its start. */
const SAMPLE_SIZE = 20;

/**
 * May games be added unasked? The reader finds games in much that is no record, so this is strict.
 * Secrets with no guess look like any other numbers, and count only in the game's default file.
 */
export function looksLikeRecord(
  { text, isWhole }: Sample,
  isDefaultFile: boolean = false,
): boolean {
  const start = withPlainNewlines(text).trimEnd();
  if (start === "") return isWhole;
  const paragraphs = start.split("\n\n", SAMPLE_SIZE);
  const isOnlyNumbers = paragraphs.every((paragraph) => !paragraph.includes("\n"));
  if (paragraphs.every(isAsPrinted) && (isDefaultFile || !isOnlyNumbers)) return true;
  return hasRightClues(start.split("\n"));
}

/** True unless the game, added after this end of a file, would read back as itself. */
export function mustStateRules(end: Sample, game: Game): boolean {
  const before = readRecord(end.text).games;
  // A rules line may be waiting above the sample.
  if (before.length === 0 && !end.isWhole) return true;
  const after = readRecord(end.text + gapAfter(end.text, 2) + printGame(game)).games;
  return after.slice(before.length).map(printGame).at(-1) !== printGame(game);
}

/** How many turns of `game` stand at the end of the file, or null if it does not end in this game. */
export function turnsAtEnd(end: Sample, game: Game): number | null {
  const last = readRecord(end.text).games.at(-1);
  if (last === undefined || !printGame(game).startsWith(printGame(last))) return null;
  const endsThere = withPlainNewlines(end.text).trimEnd().endsWith(printGame(last).trimEnd());
  return endsThere ? last.turns.length : null;
}

/** Which of the games that were added after `oldEnd` are not in the file's `end` now? */
export function missingGames(end: string, oldEnd: string, added: readonly Game[]): Game[] {
  // The same game from another day is no proof, so the old copies are used up first.
  const held = subtract(printedGames(end), printedGames(oldEnd), String);
  return subtract(added, held, printGame);
}

function printedGames(text: string): string[] {
  const withoutRemarks = `${withPlainNewlines(text)}\n`.replace(/^(?!\d|# rules: ).+\n/gm, "");
  const games = withoutRemarks.match(/^(# rules: .*\n)?\d+\n(\d+: .*\n)*/gm) ?? [];
  return games.map((game) => game.replace("# rules: classic\n", ""));
}

function withPlainNewlines(text: string): string {
  return text.replace(/\r\n?/g, "\n");
}

/** The line ending that a text uses. */
export function newlineOf(text: string): string {
  return /\r\n?|\n/.exec(text)?.[0] ?? "\n";
}

/** What to add to a file so that it ends in `wanted` newlines. Two of them leave an empty line. */
export function gapAfter(end: string, wanted: 1 | 2): string {
  if (end === "") return "";
  const newlines = /\n{0,2}$/.exec(withPlainNewlines(end.slice(-4)))?.[0].length ?? 0;
  return "\n".repeat(Math.max(0, wanted - newlines));
}

function isAsPrinted(paragraph: string): boolean {
  const [game] = readRecord(paragraph).games;
  return (
    game !== undefined && `${paragraph.replace("# rules: classic\n", "")}\n` === printGame(game)
  );
}

/** A third of the lines with words must be right clues. A manual or a program has only a few. */
function hasRightClues(lines: readonly string[]): boolean {
  // One wrong clue would hide the right ones of its game.
  const faulty = new Set(readRecord(lines.join("\n")).faults.map(({ line }) => line - 1));
  const { games } = readRecord(lines.map((line, at) => (faulty.has(at) ? "" : line)).join("\n"));
  // Many numbers share no digit by chance, so "100 bagels" proves nothing.
  if (!games.some(hasHit)) return false;

  const words = [...new Set(games.flatMap(clueWordsOf))];
  const opening = [...lines.entries()].filter(([, line]) => hasWords(line)).slice(0, SAMPLE_SIZE);
  const clues = opening.filter(
    ([index, line]) =>
      !faulty.has(index) &&
      !/["'`{}<]/.test(line) && // The signs of a program or of data.
      words.some((word) => line.toLowerCase().includes(word)),
  );
  const turns = games.flatMap((game) => game.turns);
  return clues.length > 0 && 3 * Math.min(clues.length, turns.length) >= opening.length;
}

function hasHit({ secret, turns }: Game): boolean {
  return turns.some(({ guess }) => [...guess].some((digit) => secret.includes(digit)));
}

/** Whole words only: the B and F of a mark sheet may be right by chance. */
function clueWordsOf(game: Game): string[] {
  const clues = printGame(game).match(/^\d+: .*/gm) ?? [];
  return clues.flatMap((clue) => clue.toLowerCase().match(/[^\d\s:]{2,}/g) ?? []);
}

/** A comment does not count, and nor does a bare number. */
function hasWords(line: string): boolean {
  return /[^\d\s]/.test(line) && !/^\s*#(?!\d)/.test(line);
}

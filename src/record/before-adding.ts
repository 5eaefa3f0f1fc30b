// What must be known about an old file before games are added to it.
import { classifyLine } from "./classify-line.js";
import { readRecord } from "./read.js";

/** Judges by the start of a file. A record with a few faults is still a record. */
export function looksLikeRecord(start: string): boolean {
  const kinds = start
    .split(/[\r\n]+/)
    .map((line) => classifyLine(line).kind)
    .filter((kind) => kind !== "empty");
  const turns = kinds.filter((kind) => kind === "turn").length;
  const secrets = kinds.filter((kind) => kind === "secret").length;
  const hasClues = /\d\W*(pico|fermi|bagel|[pfb]+\b)/i.test(start);
  if (kinds.length === 0 || (hasClues && secrets > 0 && secrets + turns > kinds.length / 2))
    return true;
  // A list that happens to end in a number is not a title and a secret.
  return (turns > 0 || !kinds.includes("words")) && readRecord(start).faults.length === 0;
}

/** The line ending that a text uses. */
export function newlineOf(text: string): string {
  return /\r\n?|\n/.exec(text)?.[0] ?? "\n";
}

/** The newlines that leave one empty line between the end of a file and a new game. */
export function gapAfter(end: string): string {
  if (end === "") return "";
  const newlines = /\n{0,2}$/.exec(end.replace(/\r\n?/g, "\n"))?.[0].length ?? 0;
  return "\n".repeat(2 - newlines);
}

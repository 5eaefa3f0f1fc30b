// A table as text that a spreadsheet opens.
import { printable } from "../game/text.js";

/** The keys of the first row are the headings. */
export function toCsv(rows: readonly Readonly<Record<string, unknown>>[]): string {
  if (rows.length === 0) return "";
  const text = [Object.keys(rows[0]), ...rows.map(Object.values)]
    .map((cells) => `${cells.map(toCell).join(",")}\r\n`)
    .join("");
  // Without this mark, Excel reads other letters than English ones wrongly.
  return /[^\s!-~]/.test(text) ? `\ufeff${text}` : text;
}

function toCell(value: unknown): string {
  const text = printable(Array.isArray(value) ? value.join(" ") : String(value));
  // A spreadsheet would run a cell that starts like a formula.
  const safe = /^\s*[=+\-@]/.test(text) ? `'${text}` : text;
  return /[",;]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

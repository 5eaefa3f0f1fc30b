// Reads a CSV file as a spreadsheet saves it.
import { isUtf8 } from "node:buffer";
import iconv from "iconv-lite";
import Papa from "papaparse";
import { detectEncoding } from "../../record/decode.js";

export interface Table {
  /** Every row, also those above the headings. */
  readonly rows: string[][];
  /** The index of the row of headings. */
  readonly headingRow: number;
  readonly delimiter: string;
  readonly newline: string;
}

const DELIMITERS = [",", ";", "\t", "|"];

/** Null if `findHeadings` finds none, whichever the delimiter. Throws if a quote is never closed. */
export function readTable(
  bytes: Buffer,
  findHeadings: (rows: readonly string[][]) => number,
): Table | null {
  const encoding = detectEncoding(bytes) ?? "utf-8";
  // Excel's plain "CSV" is in the Windows code page.
  const text = iconv.decode(
    bytes,
    encoding === "utf-8" && !isUtf8(bytes) ? "windows-1252" : encoding,
  );
  for (const delimiter of DELIMITERS) {
    const { data: rows, errors } = Papa.parse<string[]>(text.replace(/\r\n?/g, "\n"), {
      delimiter,
      newline: "\n",
    });
    const headingRow = findHeadings(rows);
    if (headingRow < 0) continue;
    const [broken] = errors.filter(({ type }) => type === "Quotes");
    if (broken) throw new Error(`row ${(broken.row ?? 0) + 1} has a quotation mark out of place`);
    return { rows, headingRow, delimiter, newline: text.includes("\r\n") ? "\r\n" : "\n" };
  }
  return null;
}

/** Takes a decimal comma too. Null for anything but a number of 0 or more. */
export function readNumber(cell: string): number | null {
  return /^(\d+([.,]\d*)?|[.,]\d+)$/.test(cell.trim()) ? Number(cell.replace(",", ".")) : null;
}

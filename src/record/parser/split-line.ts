// Cleans up one line of text, and splits it at the numbers that could be secrets or guesses.
import { toHalfWidth } from "../../game/text.js";

export interface SplitLine {
  /** The text before the first number. */
  readonly start: string;
  /** Each number, with the text up to the next one. */
  readonly numbers: { readonly number: string; after: string }[];
}

const INVISIBLE =
  // biome-ignore lint/suspicious/noControlCharactersInRegex: colour codes, and the end mark of DOS
  /\x1b\[[\d;?]*[a-zA-Z]|\x1b\(B|[\0\x0f\x1a\u200b\u200e\u200f\u2060\ufeff]/g;
/** Joiners and keycap marks, except where they could be part of a word's spelling. */
const STRAY_MARKS = /(^|[ -~])[\u200c\u200d]+|(\d)\ufe0f?\u20e3/g;
/** A byte that is not UTF-8 is most often an old no-break space or dash. */
const SPACES_AND_QUOTES = /["“”„«»\s\ufffd]+/g;

const DATE = String.raw`\d{4}[-/.]\d\d?[-/.]\d\d?(?:T[\d:.]+)?|\d\d?[-/.]\d\d?[-/.]\d{2,4}\b`;
const TIME = String.raw`\d\d?:\d\d(?::\d\d(?:\.\d+|,\d{3}(?= (?!\W*(?:pico|fermi|bagel))))?|(?= ?[ap]m|\W+\d|\W*$))`;
const RANGE = String.raw`(?:0+|1[02]\d+) ?(?:-|–|to|and|through) ?9[89]\d+`;
const DATE_TIME_OR_RANGE = new RegExp(`\\b(?:${DATE}|${RANGE}|${TIME})`, "gi");
const BRACKETS = ["()", "[]", "{}", "<>", "''", "‘’", "``", "**", "__"];

// Each pattern captures a number in its first group, and steps over whatever else it matches.
const ANY_LENGTH = /#\d\b|(\b\d{2,}\b|^\d(?=: \D)|\b\d(?:, ?\d)+\b)/g;
const BY_LENGTH = Array.from({ length: 10 }, (_, index) => numberPattern(index + 1));

export function normalizeLine(raw: string): string {
  const visible = toHalfWidth(raw).replace(INVISIBLE, "").replace(STRAY_MARKS, "$1$2");
  return visible.replace(SPACES_AND_QUOTES, " ").trim();
}

/** Finds the numbers with this many digits or, without `digits`, those with two or more. */
export function splitAtNumbers(line: string, digits?: number): SplitLine {
  const text = line.replace(DATE_TIME_OR_RANGE, " ").replace(/(\d)\.0+\b/g, "$1");
  const texts: string[] = [];
  const found: string[] = [];
  let from = 0;
  for (const { 1: number, index } of text.matchAll(digits ? BY_LENGTH[digits - 1] : ANY_LENGTH)) {
    if (number === undefined) continue;
    const digitsOnly = number.replace(/\W/g, "");
    const [start, end] = withBrackets(text, index, index + number.length);
    // Brackets that lead to more text may hold something else, as in "[123] started".
    const isWrapped = digitsOnly !== number || end >= text.length - 1;
    texts.push(text.slice(from, isWrapped ? start : index));
    found.push(digitsOnly);
    from = isWrapped ? end : index + number.length;
  }
  texts.push(text.slice(from));
  const numbers = found.map((number, index) => ({ number, after: texts[index + 1] }));
  return { start: texts[0], numbers };
}

function numberPattern(digits: number): RegExp {
  const tooLong = String.raw`\d{${digits + 1},}|\[\d(?:, ?\d){${digits},}\]`;
  if (digits === 1) return new RegExp(`${tooLong}|(\\d)`, "g");
  const list = String.raw`\b\d(?<gap>[ ,;|'‘’()[\]-]{1,4})(?:[\dO]\k<gap>){${digits - 2}}[\dO]\b`;
  const mistyped = String.raw`\b(?=\w*\d)(?:[\dOoIl]{${digits}}|(?=\w{${digits}}\b)\d+[A-Za-z]\d+)\b`;
  return new RegExp(`${tooLong}|#\\d\\b|(\\d{${digits}}|${list}|${mistyped})`, "g");
}

/** Widens a range over the brackets and quotes that enclose it, as in ['4', '5', '1']. */
function withBrackets(text: string, start: number, end: number): [start: number, end: number] {
  for (let range: [number, number] = [start, end]; ; ) {
    const left = range[0] - (text[range[0] - 1] === " " ? 2 : 1);
    const right = range[1] + (text[range[1]] === " " ? 1 : 0);
    if (!BRACKETS.includes(text[left] + text[right])) return range;
    range = [left, right + 1];
  }
}

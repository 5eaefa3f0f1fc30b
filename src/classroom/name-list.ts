// Reads the pupils' names out of what a teacher has copied from a spreadsheet or a document.
import { accept, type Checked, refuse } from "../game/checked.js";
import { quote } from "../game/text.js";
import { nameKey, normalizeName, validateName } from "./names.js";

type Row = readonly string[];

const MAX_PUPILS = 500;
const MAX_TITLE_ROWS = 10;
/** Headings are compared without capitals, spaces and punctuation. */
const heading = (words: string): RegExp =>
  new RegExp(`^((pupil|student|child|learner)s?)?(legal|preferred)?(${words})$`);
const FIRST_NAME = heading("(first|given|fore)names?|first");
const LAST_NAME = heading("(last|family|sur)names?|last");
const FULL_NAME = heading("(full)?names?|last(name)?first(name)?|nameof(pupil|student|child)");
/** Often filled in for only a few pupils, so it is read only if there is no other first name. */
const NICKNAME = /^((pupil|student|child|learner)s?)?preferredname$/;
const PUPIL = /^(pupils?|students?|child(ren)?|learners?)$/;
const EMAIL = /<?[^\s<]+@\S+\.\S+/g;
const QUOTED_CELL = /(^|[\t;,])("(?:[^"]|""){0,200}")(?=$|[\t;,])/gm;
const BULLET = /^(\d+[.)]|[•*–-]) +/;
const FAMILY_NAME_FIRST = /^[\p{scx=Han}\p{scx=Hangul}\p{scx=Hiragana}\p{scx=Katakana}]+$/u;

/** Reads one pupil from each row, or from one line with commas between them. */
export function readNameList(text: string): Checked<string[]> {
  const lines = text
    .replace(QUOTED_CELL, (_, before: string, cell: string) => before + cell.replace(/\s+/g, " "))
    .split(/[\r\n]+/)
    .filter((line) => nameKey(line) !== "");
  const pupilLines = lines.length === 1 ? splitOneLine(lines[0]) : lines;
  if (pupilLines.length > MAX_PUPILS) return refuse(`A class can have up to ${MAX_PUPILS} pupils.`);
  const rows = rowsOf(pupilLines);
  const names = (namesUnderHeadings(rows) ?? namesWithoutHeadings(rows)).filter(
    (name) => nameKey(name) !== "",
  );
  if (names.length === 0) return refuse("Paste the names first, one on each line.");
  const tooLong = names.find((name) => !validateName(name).ok);
  if (tooLong) return refuse(`${quote(tooLong)} is too long for a name. Copy only the names.`);
  return accept(names);
}

/** One comma is that of "Last, First". */
function splitOneLine(line: string): string[] {
  const parts = line.split(/[,，、]/);
  const isList = parts.length > 2 || (parts.length === 2 && !line.includes(","));
  const isHeading = (part: string): boolean =>
    [FIRST_NAME, LAST_NAME, FULL_NAME].some((pattern) => pattern.test(nameKey(part)));
  return isList && !/[\t;]/.test(line) && !parts.some(isHeading) ? parts : [line];
}

/** The separator is the one that most lines have. A lone comma before a space is that of "Last, First". */
function rowsOf(lines: readonly string[]): Row[] {
  const bare = lines.map((line) => line.replace(/"[^"]*"/g, (quoted) => "x".repeat(quoted.length)));
  const count = (pattern: RegExp): number => bare.filter((line) => line.match(pattern)).length;
  const comma = count(/,.*,/) > lines.length / 2 ? /,/g : /,(?! )/g;
  const [separator] = [/\t/g, /;/g, comma].sort((one, other) => count(other) - count(one));
  return lines.map((line, at) =>
    cellsOf(
      line,
      [...bare[at].matchAll(separator)].map(({ index }) => index),
    ),
  );
}

function cellsOf(line: string, ends: readonly number[]): Row {
  return [-1, ...ends].map((start, index) => {
    const cell = line.slice(start + 1, ends[index]).trim();
    const unquoted = cell.replace(/^"(.*)"$/, "$1").replaceAll('""', '"');
    return normalizeName(unquoted).replace(BULLET, "");
  });
}

/** Null if no row has a heading for names. */
function namesUnderHeadings(rows: readonly Row[]): string[] | null {
  for (const [index, row] of rows.slice(0, MAX_TITLE_ROWS).entries()) {
    const headings = row.map(nameKey);
    const body = rows.slice(index + 1).filter((other) => other.join() !== row.join());
    const filled = (at: number): number => columnOf(body, at).length;
    // Of two columns such as "Preferred surname" and "Legal surname", the fuller one is read.
    const find = (pattern: RegExp): number =>
      [...headings.keys()]
        .filter((at) => pattern.test(headings[at]) && mayBeNames(columnOf(body, at)))
        .filter((at) => pattern === NICKNAME || !NICKNAME.test(headings[at]))
        .sort((one, other) => filled(other) - filled(one))[0] ?? -1;
    const [first, last, full, nickname] = [FIRST_NAME, LAST_NAME, FULL_NAME, NICKNAME].map(find);
    // Further down, "Child" is a last name. If it is repeated, "Student" is a role.
    const isOnTop = rows.slice(0, index).every((above) => isTitle(above, row));
    const pupil = isOnTop && !isRepeated(body, headings) ? find(PUPIL) : -1;
    // Beside one part of the name, "Name" is the other part, or else all of it.
    const columns = [
      [first, last],
      [first, full],
      [full, last],
      [full],
      [pupil],
      [nickname, last],
      [first],
      [last],
      [nickname],
    ];
    const chosen = columns.find((each) => !each.includes(-1));
    if (chosen)
      return body.map((cells) => fullName(inSpokenOrder(chosen.map((at) => cells[at] ?? ""))));
  }
  return null;
}

function isTitle(above: Row, headings: Row): boolean {
  return headings.length === 1 || above.filter(Boolean).length < headings.length;
}

function isRepeated(body: readonly Row[], headings: Row): boolean {
  const at = headings.findIndex((each) => PUPIL.test(each));
  return body.some((cells) => nameKey(cells[at] ?? "") === headings[at]);
}

/** Leaves out the columns that cannot be names: numbers, addresses and groups. */
function namesWithoutHeadings(rows: readonly Row[]): string[] {
  const width = Math.max(0, ...rows.map(({ length }) => length));
  const all = Array.from({ length: width }, (_, at) => at);
  // Headings in any language show as words above numbers or addresses.
  const hasHeadings =
    rows.length > 2 &&
    width > 1 &&
    !rows[0].some(isData) &&
    all.some(
      (at) => rows[0][at]?.length > 0 && rows.slice(1).every((row) => isData(row[at] ?? "")),
    );
  const body = rows.slice(hasHeadings ? 1 : 0);
  const columns = all.filter((at) => width === 1 || mayBeNames(columnOf(body, at), true));
  return body.map((cells) => fullName(columns.map((at) => cells[at] ?? "")));
}

function columnOf(rows: readonly Row[], at: number): string[] {
  return rows.map((cells) => cells[at] ?? "").filter(Boolean);
}

function isData(cell: string): boolean {
  return /^\S+@\S+$/.test(cell) || /\d/.test(cell.replace(EMAIL, ""));
}

function mayBeNames(cells: readonly string[], isUnlabelled = false): boolean {
  const isGroup =
    (cells.length > 5 && new Set(cells).size <= 2) ||
    cells.every((cell) => /^(m|f|male|female|boy|girl|yes|no|pupil|student)$/i.test(cell));
  return cells.filter(isData).length <= cells.length / 2 && !(isUnlabelled && isGroup);
}

/** Takes a first and a last name. Chinese, Japanese and Korean pupils type them the other way round. */
function inSpokenOrder(parts: Row): Row {
  return parts.every((part) => FAMILY_NAME_FIRST.test(part)) ? [...parts].reverse() : parts;
}

/** Turns "Last, First" round. A part that another includes is said once. */
function fullName(cells: Row): string {
  const parts = cells
    .map((cell) => cell.replace(EMAIL, ""))
    .map((cell) => normalizeName(inSpokenOrder(cell.split(/, ?(.*)/, 2).reverse()).join(" ")));
  const whole = parts.find((part) =>
    parts.every((other) => other === part || ` ${part} `.includes(` ${other} `)),
  );
  return normalizeName(whole?.includes(" ") ? whole : parts.join(" "));
}

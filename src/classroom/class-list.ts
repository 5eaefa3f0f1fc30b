// A class's list of pupils: reading it from a spreadsheet, and finding who a name stands for.
import { accept, type Checked, refuse } from "../game/checked.js";
import { quote } from "../game/text.js";
import { isFormOf, isSameName, nameKey, normalizeName, validateName } from "./names.js";

export interface Pupil {
  /** No two pupils of a class have the same name. The second "Sam" is "Sam (2)". */
  readonly name: string;
  /** Other names under which they hand in. */
  readonly aliases: readonly string[];
  /** The names of similar pupils, who the teacher has said are someone else. */
  readonly differsFrom: readonly string[];
  /** The teacher gave this name. Otherwise it came from a hand-in, and may be misspelt. */
  readonly isListed: boolean;
}

type Pupils = readonly Pupil[];

const MAX_PUPILS = 500;
const FIRST_NAME_HEADING = /^(first|given|fore|preferred) ?names?$/i;
const NAME_HEADING =
  /^((first|given|fore|preferred|last|family|sur|full|pupil|student|child)('s)? ?)?names?$|^(pupils?|students?|child(ren)?)$/i;

export function newPupil(name: string, isListed: boolean): Pupil {
  const unnumbered = name.replace(/ \(\d+\)$/, "");
  return { name, aliases: unnumbered === name ? [] : [unnumbered], differsFrom: [], isListed };
}

export function answersTo(pupil: Pupil, name: string): boolean {
  return [pupil.name, ...pupil.aliases].some((known) => isSameName(known, name));
}

/** By their name, or else by a name that they had earlier. */
export function findPupil(pupils: Pupils, name: string): Pupil | undefined {
  return (
    pupils.find((pupil) => isSameName(pupil.name, name)) ??
    pupils.find((pupil) => answersTo(pupil, name))
  );
}

/** The pupils who may have handed in under this name. None means a new pupil, and several a question. */
export function pupilsCalled(pupils: Pupils, name: string): Pupil[] {
  const known = pupils.filter((pupil) => answersTo(pupil, name));
  if (known.length === 1 && isSameName(known[0].name, name)) return known;
  // Even if "Sam" has meant Sam Lee before, this time it may be Sam Wu.
  const possible = pupils.filter((pupil) => known.includes(pupil) || isFormOf(name, pupil.name));
  return possible.length > 1 ? possible : known;
}

/** The name itself, or with a number after it if a pupil has it already. */
export function unusedName(pupils: Pupils, name: string): string {
  for (let number = 1; ; number++) {
    const numbered = withNumber(name, number);
    if (!pupils.some((pupil) => isSameName(pupil.name, numbered))) return numbered;
  }
}

function withNumber(name: string, number: number): string {
  return number === 1 ? name : `${name} (${number})`;
}

export function sortedByName<T extends { readonly name: string }>(items: readonly T[]): T[] {
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  return [...items].sort((one, other) => compare(one.name, other.name));
}

/** A name that is given twice is two pupils. Adding the same list again changes nothing. */
export function addListedPupils(pupils: Pupils, names: readonly string[]): Pupils {
  const result = [...pupils];
  const counts = new Map<string, number>();
  for (const given of names) {
    const count = (counts.get(nameKey(given)) ?? 0) + 1;
    counts.set(nameKey(given), count);
    const name = withNumber(given, count);
    const known = findPupil(result, name);
    if (!known) result.push(newPupil(name, true));
    else if (!known.isListed) {
      const spelling = isSameName(known.name, name) ? name : known.name;
      result[result.indexOf(known)] = { ...known, name: spelling, isListed: true };
    }
  }
  return result;
}

/** Reads one pupil from each row of a spreadsheet, or from one line with commas between them. */
export function readNameList(text: string): Checked<string[]> {
  const lines = text.split(/[\r\n]+/).filter((line) => nameKey(line) !== "");
  const isOneLine = lines.length === 1 && lines[0].split(",").length > 2;
  const rows = (isOneLine ? lines[0].split(",") : lines).map((line) =>
    line.split(/\t|;|,(?! )/).map((cell) => normalizeName(cell.replace(/^"|"$/g, ""))),
  );
  if (rows.length > MAX_PUPILS) return refuse(`A class can have up to ${MAX_PUPILS} pupils.`);
  const names = nameCellsOf(rows)
    .map((cells) => normalizeName(cells.join(" ").replace(/^([^,]+), ([^,]+)$/, "$2 $1")))
    .filter((name) => nameKey(name) !== "");
  if (names.length === 0) return refuse("Paste the names first, one on each line.");
  const tooLong = names.find((name) => !validateName(name).ok);
  if (tooLong) return refuse(`${quote(tooLong)} is too long for a name. Copy only the names.`);
  return accept(names);
}

/** Without headings, it leaves out the columns that cannot be names: numbers, addresses and groups. */
function nameCellsOf(rows: readonly string[][]): string[][] {
  const headingRow = rows.findIndex((cells) => cells.some((cell) => NAME_HEADING.test(cell)));
  const headings = rows[headingRow] ?? [];
  const body = rows.slice(headingRow + 1);
  const all = Array.from(
    { length: Math.max(0, ...rows.map(({ length }) => length)) },
    (_, at) => at,
  );
  const holdsNames = (column: number): boolean => {
    if (headingRow >= 0) return NAME_HEADING.test(headings[column] ?? "");
    const cells = body.map((row) => row[column] ?? "").filter(Boolean);
    const isGroup = cells.length > 5 && new Set(cells).size <= 2;
    return all.length === 1 || !(isGroup || cells.every((cell) => /[@\d]/.test(cell)));
  };
  const isFirstName = (column: number): number => Number(FIRST_NAME_HEADING.test(headings[column]));
  const columns = all
    .filter(holdsNames)
    .sort((one, other) => isFirstName(other) - isFirstName(one));
  return body.map((row) => columns.map((column) => row[column] ?? ""));
}

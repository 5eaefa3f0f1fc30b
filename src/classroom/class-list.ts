// A class's list of pupils: adding to it, and finding who a name stands for.
import { isFormOf, isSameName, nameKey, withoutNumber } from "./names.js";

export interface Pupil {
  /** No two pupils of a class have the same name. The second "Sam" is "Sam (2)". */
  readonly name: string;
  /** Other names under which they hand in. */
  readonly aliases: readonly string[];
  /** The names of similar pupils, who the teacher has said are someone else. */
  readonly differsFrom: readonly string[];
  /** The teacher gave this name. Otherwise it came from a hand-in, and may be misspelt. */
  readonly isListed: boolean;
  /** For a pupil who came later in the year. They owe no homework with an earlier date. */
  readonly joinedOn?: string;
}

type Pupils = readonly Pupil[];

export function newPupil(name: string, isListed: boolean): Pupil {
  const unnumbered = withoutNumber(name);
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

/** Whether the teacher has given a list, so that a name which is not on it is worth a question. */
export function hasList(pupils: Pupils): boolean {
  return pupils.filter(({ isListed }) => isListed).length > pupils.length / 3;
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

/** Joins two copies of a list, with what the teacher has said about the names in either. */
export function mergePupilLists(mine: Pupils, theirs: Pupils): Pupils {
  const result = [...mine];
  for (const other of theirs) {
    const oldNames = other.aliases.filter(
      (alias) => !theirs.some(({ name }) => isSameName(name, alias)),
    );
    const held =
      findPupil(mine, other.name) ??
      mine.find(({ name }) => oldNames.some((old) => isSameName(old, name)));
    if (!held) {
      result.push(other);
      continue;
    }
    const index = mine.indexOf(held);
    const { aliases, differsFrom, isListed } = result[index];
    const newNames = [other.name, ...other.aliases].filter((name) => !findPupil(result, name));
    result[index] = {
      ...held,
      aliases: [...aliases, ...newNames],
      differsFrom: [...new Set([...differsFrom, ...other.differsFrom])],
      isListed: isListed || other.isListed,
    };
  }
  return result;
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

// Pupils' names: tidying them, and telling when two may belong to one pupil.
import { distance } from "fastest-levenshtein";
import { accept, type Checked, refuse } from "../game/checked.js";
import { printable } from "../game/text.js";
import { stripInvisible } from "./typed-codes.js";

const MAX_NAME_LENGTH = 40;

export function validateName(text: string): Checked<string> {
  const name = normalizeName(text);
  if (nameKey(name) === "") return refuse("Type a name first.");
  if ([...name].length <= MAX_NAME_LENGTH) return accept(name);
  return refuse(`That is too long. Use up to ${MAX_NAME_LENGTH} letters.`);
}

/** Replaces the characters that are the delimiters of a hand-in line. */
export function normalizeName(text: string): string {
  const name = printable(stripInvisible(text).replace(/\s+/g, " ")).trim().normalize("NFC");
  return name.replaceAll("[", "(").replaceAll("]", ")").replaceAll("|", "/");
}

/** Spaces and punctuation are left out, because a mail may wrap a name or curl its apostrophe. */
export function lettersOf(name: string): string {
  return name.replace(/[\s\p{P}]/gu, "");
}

/** The same for names that differ only in capitals, spaces or punctuation. */
export function nameKey(name: string): string {
  const letters = lettersOf(name.normalize("NFKC")).replace(/\p{Cf}/gu, "");
  // The Turkish İ would keep its dot as a mark of its own.
  return letters.toUpperCase().toLowerCase().replaceAll("i\u0307", "i");
}

/** "Sam (2)" hands in as "Sam". */
export function withoutNumber(name: string): string {
  return name.replace(/ \(\d+\)$/, "");
}

export function isSameName(one: string, other: string): boolean {
  return nameKey(one) === nameKey(other);
}

function withoutAccents(text: string): string {
  return text.normalize("NFD").replace(/[\u0300-\u036f]/g, "");
}

function wordsOf(name: string): string[] {
  return withoutAccents(name)
    .split(/[\s,.-]+/)
    .map(nameKey)
    .filter(Boolean);
}

/** "Mia", "Mia O." and "O'Brien Mia" are all forms of "Mia O'Brien", and "Sam" is one of "Samuel". */
export function isFormOf(name: string, fullName: string): boolean {
  const words = wordsOf(name);
  const unused = wordsOf(fullName);
  const isMatched = (word: string): boolean => {
    const mayBeCut = /^\D+$/.test(word) && (words.length > 1 || word.length > 2);
    const index = unused.includes(word)
      ? unused.indexOf(word)
      : unused.findIndex((whole) => mayBeCut && whole.startsWith(word));
    return index >= 0 && unused.splice(index, 1).length > 0;
  };
  return words.length > 0 && words.every(isMatched);
}

/** Whether one slip of the fingers, or two in a long name, turns one into the other or its first name. */
export function isMisspelling(name: string, fullName: string): boolean {
  const typed = wordsOf(name).join("");
  const words = wordsOf(fullName);
  const sorted = (text: string): string => [...text].sort().join("");
  return [words.join(""), words[0] ?? ""].some((right) => {
    if (right.length < 3 || right.replace(/\D/g, "") !== typed.replace(/\D/g, "")) return false;
    // Two letters that have changed places count as two edits.
    const allowsTwo = right.length >= 8 || sorted(right) === sorted(typed);
    return distance(typed, right) <= (allowsTwo ? 2 : 1);
  });
}

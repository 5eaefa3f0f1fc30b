// Frozen: a seed's puzzles depend on every detail of this file. See README.md beside it.
// The kinds of step that people know. They decide which step is taken next, and so a puzzle's level
// and whether it is too awkward to keep. They never decide what is true.
import type { Turn } from "../../../game/types.js";
import type { Fact } from "../../../logic/facts.js";

/** From the plainest on. */
export const PATTERNS = [
  "bagel",
  "stays put",
  "only fermi left",
  "must be the hit",
  "hits used up",
  "no fermi",
  "cannot stay put",
  "no pico",
  "at",
  "present",
  "absent",
  "not-at",
  "tricky",
  "other digit",
] as const;
export type Pattern = (typeof PATTERNS)[number];

export function patternOf(fact: Fact, clues: readonly Turn[], known: readonly Fact[]): Pattern {
  const isInAGuess = clues.some(({ guess }) => guess.includes(fact.digit));
  if (clues.length === 1) return isInAGuess ? oneCluePattern(fact, clues[0], known) : "other digit";
  return clues.length === 0 || isInAGuess || fact.status === "absent" ? fact.status : "other digit";
}

function oneCluePattern(
  { digit, status, place = 0 }: Fact,
  { guess, clue }: Turn,
  known: readonly Fact[],
): Pattern {
  const hits = clue.picos + clue.fermis;
  const digits = [...guess];
  const isOut = (one: string): boolean =>
    known.some((fact) => fact.digit === one && fact.status === "absent");
  const isIn = (one: string): boolean =>
    known.some((fact) => fact.digit === one && (fact.status === "present" || fact.status === "at"));
  const cannotBeFermi = (one: string, index: number): boolean =>
    isOut(one) ||
    known.some((fact) =>
      fact.status === "at"
        ? (fact.place === index + 1) !== (fact.digit === one)
        : fact.place === index + 1 && fact.digit === one,
    );
  const isAsGuessed = guess[place - 1] === digit;
  switch (status) {
    case "present":
      return hits + digits.filter(isOut).length === guess.length ? "must be the hit" : "tricky";
    case "absent":
      if (hits === 0) return "bagel";
      if (digits.filter(isIn).length === hits) return "hits used up";
      return clue.picos === 0 &&
        digits.every((one, index) => one !== digit || cannotBeFermi(one, index))
        ? "cannot stay put"
        : "tricky";
    case "at":
      if (!isAsGuessed) return "tricky";
      if (clue.picos === 0 && isIn(digit)) return "stays put";
      return clue.fermis + digits.filter(cannotBeFermi).length === guess.length
        ? "only fermi left"
        : "tricky";
    case "not-at":
      if (isAsGuessed) return clue.fermis === 0 ? "no fermi" : "tricky";
      return clue.picos === 0 ? "no pico" : "tricky";
  }
}

// Classifies a deduction by the pattern that a person would see in it. This orders the steps in
// deduce.ts, and marks the ones that are hard to see. It never decides what is true.
import type { Turn } from "../../../game/types.js";
import type { Fact } from "../../../logic/facts.js";

/** Easiest first. A step that uses several clues, or none, is classified by its kind of fact. */
export const PATTERNS = [
  "Bagel",
  "in, so a Fermi",
  "only Fermis left",
  "only right digits left",
  "right digits all found",
  "no Fermi",
  "cannot be a Fermi",
  "no Pico",
  "at",
  "present",
  "absent",
  "not-at",
  "obscure",
  "digit in no guess",
] as const;
export type Pattern = (typeof PATTERNS)[number];

export function patternOf(fact: Fact, clues: readonly Turn[], known: readonly Fact[]): Pattern {
  if (clues.length === 0 || (clues.length > 1 && fact.status === "absent")) return fact.status;
  if (!clues.some(({ guess }) => guess.includes(fact.digit))) return "digit in no guess";
  return clues.length === 1 ? oneCluePattern(fact, clues[0], known) : fact.status;
}

function oneCluePattern(
  { digit, status, place = 0 }: Fact,
  { guess, clue }: Turn,
  known: readonly Fact[],
): Pattern {
  const rightDigits = clue.picos + clue.fermis;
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
      return rightDigits + digits.filter(isOut).length === guess.length
        ? "only right digits left"
        : "obscure";
    case "absent":
      if (rightDigits === 0) return "Bagel";
      if (digits.filter(isIn).length === rightDigits) return "right digits all found";
      return clue.picos === 0 &&
        digits.every((one, index) => one !== digit || cannotBeFermi(one, index))
        ? "cannot be a Fermi"
        : "obscure";
    case "at":
      if (!isAsGuessed) return "obscure";
      if (clue.picos === 0 && isIn(digit)) return "in, so a Fermi";
      return clue.fermis + digits.filter(cannotBeFermi).length === guess.length
        ? "only Fermis left"
        : "obscure";
    case "not-at":
      if (isAsGuessed) return clue.fermis === 0 ? "no Fermi" : "obscure";
      return clue.picos === 0 ? "no Pico" : "obscure";
  }
}

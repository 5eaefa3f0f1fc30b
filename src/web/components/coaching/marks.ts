// What a tap does to the notes, and what each square of the notepad then shows.
// Only the player's own marks are kept, so taking one back uncovers what was there before.

import type { Rules } from "../../../game/types.js";
import { type Claim, type Fact, implications, not, toClaim, toFact } from "../../../logic/facts.js";

/** A square is named by its "yes": the digit is in, or it is in this place. */
export type Square = Claim;

export interface Mark {
  readonly fact: Claim;
  /** True if it is not marked, but follows from other marks. */
  readonly isImplied: boolean;
}

/** Cycles from empty to "no", to "yes", and back to empty. */
export function cycleMark(notes: readonly Fact[], square: Square): Fact[] {
  const old = factOn(notes, square);
  const others = notes.filter((note) => toClaim(note) !== old);
  if (old === square) return others;
  return [...others, toFact(old ? square : not(square))];
}

export function factOn(facts: readonly Fact[], square: Square): Claim | undefined {
  return facts.map(toClaim).find((claim) => claim === square || claim === not(square));
}

export function markOn(rules: Rules, facts: readonly Fact[], square: Square): Mark | undefined {
  const own = factOn(facts, square);
  const fact = own ?? factOn(impliedFacts(rules, facts), square);
  return fact && { fact, isImplied: own === undefined };
}

/** The marks that cannot all be true, whatever the clues say. */
export function conflictingMarks(rules: Rules, notes: readonly Fact[]): Claim[] {
  const marks = notes.map(toClaim);
  const rulesOut = (one: Claim, other: Claim): boolean =>
    implications(rules, one).includes(not(other));
  return marks.filter((one) => marks.some((other) => rulesOut(one, other) || rulesOut(other, one)));
}

function impliedFacts(rules: Rules, facts: readonly Fact[]): Claim[] {
  return facts.flatMap((fact) => implications(rules, toClaim(fact)));
}

export function crossedOutDigits(notes: readonly Fact[]): string[] {
  return notes.filter(({ status }) => status === "absent").map(({ digit }) => digit);
}

// What the wordings of all counts are made from.

import type { Rules } from "../../game/types.js";
import type { Vocabulary } from "../../game/vocabulary.js";
import type { Member } from "../constraints.js";
import type { CountStep } from "../proof.js";
import { inLetters } from "./phrases.js";

/** What a sentence is made from. */
export interface Line extends CountStep {
  readonly rules: Rules;
  /** The facts that it shows, in words. Empty for a clash. */
  readonly shows: string;
  /** The premises, in words. */
  readonly knowing: string;
  readonly guess: string;
  readonly words: Vocabulary;
}

/** "A, so B.", "A, and P. So B.", or "Clash! A, but P." */
export function conclude({ shows }: Line, observed: string, knowing: string = ""): string {
  if (!shows) return `Clash! ${observed}${knowing && `, but ${knowing}`}.`;
  const grounds = knowing ? `${observed}, and ${knowing}` : observed;
  return /[,.(]/.test(grounds) ? `${grounds}. So ${shows}.` : `${grounds}, so ${shows}.`;
}

/** Leaves the premises out. Several facts are better told one at a time. */
export function lastResort({ facts, shows }: Line, observed: string): string[] {
  return facts.length > 1 ? [] : [`${observed}. With what we know, ${shows}.`];
}

export function digitOf(member: Member): string {
  return member.claims[0].digit;
}

export function times(count: number): string {
  return count === 2 ? "twice" : `${inLetters(count)} times`;
}

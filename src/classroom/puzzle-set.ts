// A set of puzzles, described by what it takes to generate it again.
import { type Level, type PuzzleOptions, SKILLS, type Skill } from "../coach/puzzles/options.js";
import { randomBelow } from "../game/random.js";
import type { Rules } from "../game/types.js";

export type PuzzleKind = Level | Skill;

export interface PuzzleSet {
  readonly rules: Rules;
  readonly seed: string;
  readonly kind: PuzzleKind;
  readonly count: number;
}

export interface PuzzleLink extends PuzzleSet {
  /** Which puzzle of the set to show, from 1. Without it, the link is to the whole set. */
  readonly number?: number;
  /** Homework never shows its answers. */
  readonly isHomework?: boolean;
}

/** None looks like a digit, and with no vowels they spell nothing. */
export const SEED_LETTERS = "BCDFGHJKMNPQRSTVWXZ";
export const SEED_LENGTH = 5;

export function randomSeed(): string {
  const randomLetter = (): string => SEED_LETTERS[randomBelow(Math.random, SEED_LETTERS.length)];
  return Array.from({ length: SEED_LENGTH }, randomLetter).join("");
}

export function optionNameOf(kind: PuzzleKind): "skill" | "level" {
  return SKILLS.includes(kind as Skill) ? "skill" : "level";
}

/** Generation stops at the puzzle that the link shows, so that one is the last result. */
export function generatorInputs(link: PuzzleLink): [Rules, string, PuzzleOptions] {
  const options = { [optionNameOf(link.kind)]: link.kind, count: link.number ?? link.count };
  return [link.rules, link.seed, options];
}

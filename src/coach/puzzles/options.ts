// The levels and skills that puzzles can be asked for, and the check of those options.
import { listOf, withCommas } from "../../game/text.js";
import type { Rules, Turn } from "../../game/types.js";

/** The hardest step of a puzzle combines one clue, two clues, or three or more. */
export const LEVELS = ["easy", "medium", "hard"] as const;
export type Level = (typeof LEVELS)[number];

/** A puzzle for a skill needs that technique, and none harder. */
export const SKILLS = ["compare", "add-up", "what-if"] as const;
export type Skill = (typeof SKILLS)[number];

export interface Puzzle {
  readonly clues: readonly Turn[];
  readonly answer: string;
}

export interface PuzzleOptions {
  readonly count?: number;
  readonly level?: Level;
  readonly skill?: Skill;
}

/** A clue for each digit never needs another clue to explain it, so those puzzles are all easy. */
export function defaultLevel(rules: Rules): Level {
  return rules.byPlace ? "easy" : "medium";
}

const MAX_PUZZLES = 1000;

/** The sentence that says what is wrong with these options, or null. */
export function puzzleOptionsProblem({ count = 1, level, skill }: PuzzleOptions): string | null {
  if (level !== undefined && skill !== undefined) return "Choose a level or a skill, not both.";
  if (level !== undefined && !LEVELS.includes(level))
    return `The level must be ${listOf(LEVELS, "or")}.`;
  if (skill !== undefined && !SKILLS.includes(skill))
    return `The skill must be ${listOf(SKILLS, "or")}.`;
  const isValid = Number.isInteger(count) && count >= 1 && count <= MAX_PUZZLES;
  return isValid ? null : `The number of puzzles must be from 1 to ${withCommas(MAX_PUZZLES)}.`;
}

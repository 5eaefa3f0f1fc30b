// Frozen: a seed's puzzles depend on every detail of this file. See README.md beside it.
import { type Random, randomBelow } from "../../../game/random.js";
import type { Rules } from "../../../game/types.js";
import type { SecretSet } from "../../secret-set.js";
import { LEVELS, type Level } from "../options.js";
import { type Deduction, deductions, type Evidence } from "./deduce.js";
import { drawClues } from "./draw-clues.js";

const TRIES_FOR_PLAINER = 15;

export function cluesForLevel(
  rules: Rules,
  all: SecretSet,
  answer: string,
  level: Level,
  tries: number,
  random: Random,
): Evidence[] | null {
  let fallback: Evidence[] | null = null;
  for (let left = tries; left > 0; left--) {
    // Chance alone makes short secrets too easy and long ones too hard.
    const lean = rules.digits - { easy: 1, medium: 2, hard: 4 }[level];
    const strength =
      level === "hard" && lean >= 0 ? 0 : randomBelow(random, 2 * Math.abs(lean) + 1);
    const clues = drawClues(rules, all, answer, Math.sign(lean) * strength, random);
    // Under a limit on guesses, one is kept for the answer.
    if (clues === null || clues.length === 0 || clues.length >= (rules.maxGuesses ?? Infinity))
      continue;
    const grade = gradeAgainst(level, deductions(rules, all, clues));
    if (grade === "plain") return clues;
    if (grade === "awkward") {
      fallback ??= clues;
      left = Math.min(left, rules.digits <= 4 ? TRIES_FOR_PLAINER : 0);
    }
  }
  return fallback;
}

/** A puzzle below the hard level is awkward if a step has no simple reason. */
function gradeAgainst(
  level: Level,
  steps: Iterable<Deduction>,
): "plain" | "awkward" | "wrong level" {
  const wanted = LEVELS.indexOf(level) + 1;
  let hardest = 0;
  let isAwkward = false;
  for (const step of steps) {
    hardest = Math.max(hardest, Math.min(step.clues.length, LEVELS.length));
    if (hardest > wanted) break;
    if (hardest === LEVELS.length) return "plain";
    isAwkward ||= step.pattern === "tricky" || step.pattern === "other digit";
  }
  if (hardest !== wanted) return "wrong level";
  return isAwkward ? "awkward" : "plain";
}

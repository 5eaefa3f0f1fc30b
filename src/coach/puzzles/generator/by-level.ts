// Finds clues for a puzzle of a given level. Someone who remembers only facts can solve an easy
// puzzle one clue at a time, and a medium one two at a time. A hard one takes more.
import { type Random, randomBelow } from "../../../game/random.js";
import type { Rules, Turn } from "../../../game/types.js";
import type { SecretSet } from "../../secret-set.js";
import type { Level } from "../options.js";
import { solveStepByStep } from "./deduce.js";
import { drawClues } from "./draw-clues.js";

/** After a puzzle with a step that is hard to see, how many more tries look for a better one. */
const EXTRA_TRIES = 15;

export function cluesForLevel(
  rules: Rules,
  all: SecretSet,
  answer: string,
  level: Level,
  tries: number,
  random: Random,
): readonly Turn[] | null {
  // Chance alone makes short secrets too easy and long ones too hard.
  const bias = rules.digits - { easy: 1, medium: 2, hard: 4 }[level];
  const cluesAtOnce = level === "easy" ? 1 : 2;
  let fallback: readonly Turn[] | null = null;
  for (let left = tries; left > 0; left--) {
    const strength =
      level === "hard" && bias >= 0 ? 0 : randomBelow(random, 2 * Math.abs(bias) + 1);
    const clues = drawClues(rules, all, answer, Math.sign(bias) * strength, random);
    // Under a limit on guesses, one is kept for the answer.
    if (clues === null || clues.length === 0 || clues.length >= (rules.maxGuesses ?? Infinity))
      continue;
    const steps = solveStepByStep(rules, all, clues, cluesAtOnce);
    if (level === "hard") {
      if (steps === null) return clues;
    } else if (steps?.some((step) => step.clues.length === cluesAtOnce)) {
      if (!steps.some(({ pattern }) => pattern === "obscure" || pattern === "digit in no guess"))
        return clues;
      fallback ??= clues;
      left = Math.min(left, rules.digits <= 4 ? EXTRA_TRIES : 0);
    }
  }
  return fallback;
}

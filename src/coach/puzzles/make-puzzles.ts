// Lists of clues that exactly one secret fits.
import { Refusal } from "../../game/checked.js";
import type { Random } from "../../game/random.js";
import { plural } from "../../game/text.js";
import type { Rules } from "../../game/types.js";
import { drawBatch } from "./generator/batch.js";
import { cluesForLevel } from "./generator/by-level.js";
import { cluesForSkill } from "./generator/by-skill.js";
import {
  defaultLevel,
  LEVELS,
  type Puzzle,
  type PuzzleOptions,
  puzzleOptionsProblem,
} from "./options.js";
import { watchRandom } from "./watch-random.js";

/** Throws a Refusal if no such puzzle can be found under these rules, or with these random numbers. */
export function makePuzzles(rules: Rules, source: Random, options: PuzzleOptions = {}): Puzzle[] {
  const problem = puzzleOptionsProblem(options);
  if (problem !== null) throw new Refusal(problem);
  const { count = 1, level = defaultLevel(rules), skill } = options;
  // A level needs as many clues as its hardest step combines, and one guess is kept for the answer.
  const fewestClues = skill ? (skill === "compare" ? 2 : 1) : LEVELS.indexOf(level) + 1;
  if (fewestClues >= (rules.maxGuesses ?? Infinity)) {
    throw new Refusal(
      `There is no ${skill ?? level} puzzle under this limit: it takes ${plural(fewestClues, "clue")} or more, and a guess for the answer.`,
    );
  }
  const { random, forgive } = watchRandom(source);
  const puzzles = drawBatch(rules, count, random, (all, answer, tries) => {
    const clues = skill
      ? cluesForSkill(rules, all, answer, skill, tries, random)
      : cluesForLevel(rules, all, answer, level, tries, random);
    // Even a poor source may go on for as long as it gives puzzles.
    if (clues !== null) forgive();
    return clues;
  });
  if (puzzles !== null) return puzzles;
  if (rules.byPlace && (skill || level !== "easy"))
    throw new Refusal("With a clue for each digit, puzzles come only at the easy level.");
  throw new Refusal(
    `I found no ${skill ?? level} puzzle under these rules. Try another ${skill ? "skill" : "level"}, or other rules.`,
  );
}

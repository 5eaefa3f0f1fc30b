// Lists of clues that exactly one secret fits.
import { Refusal } from "../../game/checked.js";
import type { Random } from "../../game/random.js";
import type { Rules } from "../../game/rules.js";
import { drawBatch } from "./frozen/batch.js";
import { cluesForLevel } from "./frozen/by-level.js";
import { cluesForSkill } from "./frozen/by-skill.js";
import { type Puzzle, type PuzzleOptions, puzzleOptionsProblem } from "./options.js";

/** Throws a Refusal if no such puzzle can be found under these rules. */
export function makePuzzles(rules: Rules, random: Random, options: PuzzleOptions = {}): Puzzle[] {
  const problem = puzzleOptionsProblem(options);
  if (problem !== null) throw new Refusal(problem);
  const { count = 1, level = "medium", skill } = options;
  const puzzles = drawBatch(rules, count, random, (all, answer, tries) =>
    skill
      ? cluesForSkill(rules, all, answer, skill, tries, random)
      : cluesForLevel(rules, all, answer, level, tries, random),
  );
  if (puzzles !== null) return puzzles;
  throw new Refusal(
    `I found no ${skill ?? level} puzzle under these rules. Try another ${skill ? "skill" : "level"}, or other rules.`,
  );
}

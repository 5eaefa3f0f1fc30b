// Makes puzzles: lists of clues that exactly one secret fits. This checks the request and words the
// refusals; generator/ does the search.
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

const GRID_SIDE = 32;
const GRID_CELLS = GRID_SIDE * GRID_SIDE;
const DRAWS_PER_CHECK = 4 * GRID_CELLS;

/** Throws a Refusal if no such puzzle can be found under these rules, or with these random numbers. */
export function makePuzzles(rules: Rules, source: Random, options: PuzzleOptions = {}): Puzzle[] {
  const problem = puzzleOptionsProblem(options);
  if (problem !== null) throw new Refusal(problem);
  const { count = 1, level = defaultLevel(rules), skill } = options;
  // A level needs as many clues as its hardest step combines, and one guess is kept for the answer.
  const minClues = skill ? (skill === "compare" ? 2 : 1) : LEVELS.indexOf(level) + 1;
  if (minClues >= (rules.maxGuesses ?? Infinity)) {
    throw new Refusal(
      `There is no ${skill ?? level} puzzle under this limit: it takes ${plural(minClues, "clue")} or more, and a guess for the answer.`,
    );
  }
  const { random, reset } = checkedRandom(source);
  const puzzles = drawBatch(rules, count, random, (all, answer, tries) => {
    const clues = skill
      ? cluesForSkill(rules, all, answer, skill, tries, random)
      : cluesForLevel(rules, all, answer, level, tries, random);
    // Even a poor source may go on for as long as it gives puzzles.
    if (clues !== null) reset();
    return clues;
  });
  if (puzzles !== null) return puzzles;
  if (rules.byPlace && (skill || level !== "easy"))
    throw new Refusal("With a clue for each digit, puzzles come only at the easy level.");
  throw new Refusal(
    `I found no ${skill ?? level} puzzle under these rules. Try another ${skill ? "skill" : "level"}, or other rules.`,
  );
}

/**
 * Passes the numbers on, and refuses a source such as `() => 0.5`, with which the search would make
 * the same tries for hours. Each two numbers in a row pick a cell of a grid, and real randomness
 * soon visits nearly every cell.
 */
function checkedRandom(source: Random): { random: Random; reset: () => void } {
  const visited = new Set<number>();
  let cell = 0;
  let draws = 0;
  const reset = (): void => {
    visited.clear();
    draws = 0;
  };
  const random = (): number => {
    const drawn = source();
    cell = (cell * GRID_SIDE + Math.floor(drawn * GRID_SIDE)) % GRID_CELLS;
    visited.add(cell);
    if (++draws < DRAWS_PER_CHECK) return drawn;
    if (visited.size < GRID_CELLS / 2) {
      throw new Refusal(
        "These random numbers are too alike to make a puzzle. Pass Math.random, or seededRandom(text).",
      );
    }
    reset();
    return drawn;
  };
  return { random, reset };
}

// Frozen: a seed's puzzles depend on every detail of this file. See README.md beside it.
// Lists of clues that exactly one secret fits.
import { Refusal } from "../../../game/checked.js";
import type { Turn } from "../../../game/clue.js";
import { type Random, randomBelow } from "../../../game/random.js";
import type { Rules } from "../../../game/rules.js";
import { countSecrets, secretForTicket } from "../../../game/secret.js";
import { listOf, withCommas } from "../../../game/text.js";
import { LEVELS, type Level } from "../levels.js";
import { drawClues } from "./clue-list.js";
import { type Deduction, deductions, type Evidence } from "./deduce.js";
import { SecretSet } from "./secret-set.js";

export interface Puzzle {
  readonly clues: readonly Turn[];
  readonly answer: string;
}

export interface PuzzleOptions {
  readonly count?: number;
  readonly level?: Level;
}

const MOST_PUZZLES = 1000;
/** Until one puzzle is found, an answer gets few tries, because the level may be impossible. */
const FIRST_TRIES = 30;
const TRIES_FOR_PLAINER = 15;

/** The sentence that says what is wrong with these options, or null. */
export function puzzleOptionsProblem({
  count = 1,
  level = "medium",
}: PuzzleOptions): string | null {
  if (!LEVELS.includes(level)) return `The level must be ${listOf(LEVELS, "or")}.`;
  const isFine = Number.isInteger(count) && count >= 1 && count <= MOST_PUZZLES;
  return isFine ? null : `The number of puzzles must be from 1 to ${withCommas(MOST_PUZZLES)}.`;
}

/** Throws a Refusal if no puzzle of the level can be found under these rules. */
export function makePuzzles(
  rules: Rules,
  random: Random,
  { count = 1, level = "medium" }: PuzzleOptions = {},
): Puzzle[] {
  const problem = puzzleOptionsProblem({ count, level });
  if (problem !== null) throw new Refusal(problem);
  const all = SecretSet.all(rules);
  const secrets = countSecrets(rules);
  const patience = Math.min(1500, 120 + Math.ceil(4_000_000 / secrets));
  const puzzles: Puzzle[] = [];
  let unused = Array.from({ length: secrets }, (_, ticket) => ticket);
  let used: number[] = [];
  for (let draws = 0; puzzles.length < count; draws++) {
    const isProven = puzzles.length > 0;
    if (unused.length === 0) [unused, used] = [used, []];
    if (unused.length === 0 || (!isProven && draws * FIRST_TRIES >= patience)) {
      throw new Refusal(
        `I found no ${level} puzzle under these rules. Try another level, or other rules.`,
      );
    }
    const at = randomBelow(random, unused.length);
    const answer = secretForTicket(rules, unused[at]);
    const clues = findClues(rules, all, answer, level, isProven ? patience : FIRST_TRIES, random);
    if (clues !== null) {
      puzzles.push({ clues: clues.map(({ guess, clue }) => ({ guess, clue })), answer });
      used.push(unused[at]);
    }
    // An answer that fails even with patience is dropped for good.
    if (clues !== null || isProven) {
      unused[at] = unused[unused.length - 1];
      unused.pop();
    }
  }
  return puzzles;
}

function findClues(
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

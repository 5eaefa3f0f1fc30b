// The puzzles of a lesson, under the classic rules: its worked example, and random practice.
// Practice is picked from the generator's puzzles by their solutions, which must be short.
import { scoreGuess } from "../../game/clue.js";
import type { Random } from "../../game/random.js";
import { CLASSIC } from "../../game/rules.js";
import type { Rules, Turn } from "../../game/types.js";
import { repeatedDigit } from "../../game/validate.js";
import { certainClaims } from "../../logic/certain.js";
import { constraintsFor, rightDigitsOf } from "../../logic/constraints.js";
import { isAt, isIn } from "../../logic/facts.js";
import { propagate } from "../../logic/inference.js";
import { Knowledge } from "../../logic/proof.js";
import { Reasoner } from "../../logic/reasoner.js";
import { prove } from "../../logic/shortest-proof.js";
import { flattenReasons, type Reason } from "../../logic/wording/reasons.js";
import { explain } from "../explain.js";
import type { Lesson } from "./lessons.js";
import { makePuzzles } from "./make-puzzles.js";
import { type Puzzle, SKILLS } from "./options.js";

export interface SolvedPuzzle extends Puzzle {
  readonly reasons: readonly Reason[];
}

/** Practice is kept short, so that it is about the new technique. */
const MAX_LINES = 10;

/** `rules` are the classic ones, but may have the class's own words. */
export function lessonExample(lesson: Lesson, rules: Rules = CLASSIC): SolvedPuzzle {
  const { answer, guesses } = lesson.example;
  const clues = guesses.map((guess) => ({ guess, clue: scoreGuess(CLASSIC, answer, guess) }));
  return solve(rules, lesson, { clues, answer });
}

/** A puzzle that needs the lesson's technique, and none from a later lesson. */
export function lessonPractice(
  lesson: Lesson,
  random: Random,
  rules: Rules = CLASSIC,
): SolvedPuzzle {
  const skill = SKILLS.find((name) => name === lesson.technique);
  while (true) {
    const [drawn] = makePuzzles(CLASSIC, random, skill ? { skill } : { level: "easy" });
    const puzzle = solve(rules, lesson, drawn);
    if (flattenReasons(puzzle.reasons).length > MAX_LINES || !fitsLesson(lesson, puzzle)) continue;
    // The first lesson asks for less than the whole secret, so some clues are not needed.
    const clues = puzzle.clues.filter(({ guess }) =>
      puzzle.reasons.some((reason) => reason.because.includes(guess)),
    );
    if (clues.length > 1) return lesson.asksForDigits ? { ...puzzle, clues } : puzzle;
  }
}

function solve(rules: Rules, lesson: Lesson, { clues, answer }: Puzzle): SolvedPuzzle {
  if (!lesson.asksForDigits) return { clues, answer, reasons: explain(rules, clues).reasons };
  const task = { certain: certainClaims(CLASSIC, clues), goals: [...answer].map(isIn) };
  return { clues, answer, reasons: prove(new Reasoner(rules, clues), task) };
}

function fitsLesson(
  { technique, anyForm }: Lesson,
  { clues, answer, reasons }: SolvedPuzzle,
): boolean {
  const usesOnly = (...allowed: string[]): boolean =>
    reasons.every((reason) => allowed.includes(reason.technique));
  if (technique === "right-digits") return usesOnly(technique);
  if (technique === "places") return usesOnly("right-digits", technique);
  if (technique === "add-up" && !anyForm)
    return reasons.every((reason) => reason.technique !== technique || isBasicAddUp(reason, clues));
  if (technique !== "last-left") return true;
  return usesOnly("right-digits", "places", technique) && needsLastLeft(clues, answer);
}

/** The one form that the lesson teaches: guesses that share no digit hold the whole secret. */
function isBasicAddUp({ because }: Reason, clues: readonly Turn[]): boolean {
  const added = clues.filter(({ guess }) => because.includes(guess));
  const total = added.reduce((sum, turn) => sum + rightDigitsOf(turn), 0);
  return total === CLASSIC.digits && repeatedDigit(because.join("")) === undefined;
}

function needsLastLeft(clues: readonly Turn[], answer: string): boolean {
  const known = new Knowledge(CLASSIC);
  propagate(known, constraintsFor(CLASSIC, clues, ["right-digits", "places", "leading-zero"]));
  return [...answer].some((digit, index) => !known.get(isAt(digit, index + 1)));
}

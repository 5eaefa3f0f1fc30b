// Finds the mistakes in a game, and the habit behind each one.
import { fitsTurn } from "../../game/clue.js";
import { type Game, gameStatus } from "../../game/game.js";
import type { Turn } from "../../game/types.js";
import { repeatedDigit } from "../../game/validate.js";
import { allClaims, type Fact, holdsFor } from "../../logic/facts.js";
import { Knowledge, withDependencies } from "../../logic/proof.js";
import { Reasoner } from "../../logic/reasoner.js";
import { estimateWords } from "../../logic/techniques.js";
import { type Move, measureMove, movesOf } from "./measure.js";

export const HABITS = {
  "same-guess": "making a guess that you had made before",
  "out-digit": "guessing digits that you know are out",
  "wrong-place": "putting a digit in a place where the clues had ruled it out",
  "dropped-digit": "leaving out or moving a digit that you had already found",
  "ignored-clue": "guessing a number that does not fit an earlier clue",
  "repeated-digit": "using a digit twice, when a new one would tell you more",
  "narrow-test": "trying numbers that fit, when another guess would rule out more",
} as const;
export type Habit = keyof typeof HABITS;

/** A guess that was worse than the best one. */
export interface Mistake {
  readonly habit: Habit;
  readonly cost: number;
  /** Counts from 0. */
  readonly turn: number;
}

export interface GamePerformance {
  readonly guesses: number;
  /** The guesses that the player's choices added, leaving luck aside. */
  readonly cost: number;
  /** The mean of perfect play under this game's rules. */
  readonly perfectMean: number;
  readonly mistakes: readonly Mistake[];
}

/** Null unless the game was won and every guess can be measured: a game cut short would look cheap. */
export function measureGame(game: Game): GamePerformance | null {
  if (gameStatus(game) !== "won") return null;
  const mistakes: Mistake[] = [];
  let perfectMean = 0;
  for (const [turn, move] of movesOf(game).entries()) {
    const { cost, total } = measureMove(move);
    if (cost === null) return null;
    if (turn === 0) perfectMean = (total ?? 0) / move.from.count;
    if (cost > 0) mistakes.push({ habit: habitOf(move), cost, turn });
  }
  const cost = mistakes.reduce((sum, mistake) => sum + mistake.cost, 0);
  return { guesses: game.turns.length, cost, perfectMean, mistakes };
}

function habitOf(move: Move): Habit {
  const { rules, guess, from, isRepeat } = move;
  if (isRepeat) return "same-guess";
  if (from.turns.every((turn) => fitsTurn(rules, guess, turn)))
    return repeatedDigit(guess) ? "repeated-digit" : "narrow-test";
  const status = ignoredFact(move)?.fact.status;
  if (status === undefined) return "ignored-clue";
  if (status === "absent") return "out-digit";
  return status === "not-at" ? "wrong-place" : "dropped-digit";
}

/** The simplest fact that the guess goes against, of those that one clue at a time shows. */
export function ignoredFact({ rules, guess, from }: Move): { fact: Fact; shownBy: Turn[] } | null {
  const known = new Knowledge(rules);
  new Reasoner(rules, from.turns).deduce(known, 0);
  const [simplest] = allClaims(rules)
    .flatMap((claim) => known.get(claim) ?? [])
    .filter(({ stated }) => !holdsFor(guess, stated))
    .map(({ stated, step }) => ({ fact: stated, steps: [...withDependencies(step)] }))
    .sort((one, other) => estimateWords(one.steps) - estimateWords(other.steps));
  if (simplest === undefined) return null;
  const { fact, steps } = simplest;
  const turns = steps.flatMap((step) => (step.kind === "constraint" ? step.constraint.turns : []));
  return { fact, shownBy: [...new Set(turns)] };
}

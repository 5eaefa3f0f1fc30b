// What a game shows of a player's skill, and the habit behind each guess that cost something.
import { fitsTurn } from "../../game/clue.js";
import { type Game, gameStatus } from "../../game/game.js";
import { repeatedDigit } from "../../game/validate.js";
import { ignoredFact } from "./known-against.js";
import { measureTurn } from "./measure.js";
import { type Move, movesOf } from "./positions.js";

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

export interface Slip {
  readonly habit: Habit;
  readonly cost: number;
  /** Counts from 0. */
  readonly turn: number;
}

export interface GamePerformance {
  readonly guesses: number;
  /** The guesses that the player's choices added, with luck apart. */
  readonly cost: number;
  /** The mean of perfect play under this game's rules. */
  readonly perfect: number;
  readonly slips: readonly Slip[];
}

/** Null unless the game was won and every guess can be measured: a game cut short would look cheap. */
export function measureGame(game: Game): GamePerformance | null {
  if (gameStatus(game) !== "won") return null;
  const slips: Slip[] = [];
  let perfect = 0;
  for (const [turn, move] of movesOf(game).entries()) {
    const { cost, before, weighing } = measureTurn(move);
    if (cost === null) return null;
    if (turn === 0) perfect = (weighing.total ?? 0) / before;
    if (cost > 0) slips.push({ habit: habitOf(move), cost, turn });
  }
  const cost = slips.reduce((sum, slip) => sum + slip.cost, 0);
  return { guesses: game.turns.length, cost, perfect, slips };
}

function habitOf({ rules, guess, from, wasTried }: Move): Habit {
  if (wasTried) return "same-guess";
  if (from.turns.every((turn) => fitsTurn(rules, guess, turn)))
    return repeatedDigit(guess) ? "repeated-digit" : "narrow-test";
  const status = ignoredFact(rules, from.turns, guess)?.fact.status;
  if (status === undefined) return "ignored-clue";
  return (
    {
      absent: "out-digit",
      "not-at": "wrong-place",
      present: "dropped-digit",
      at: "dropped-digit",
    } as const
  )[status];
}

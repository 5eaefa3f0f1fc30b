import { Refusal, valueOrThrow } from "./checked.js";
import { isWin, scoreGuess, type Turn } from "./clue.js";
import type { Rules } from "./rules.js";
import { plural } from "./text.js";
import { repeatedDigit, validateGuess, validateSecret } from "./validate.js";

/** One game. It never changes: a guess gives a new Game. */
export interface Game {
  readonly rules: Rules;
  readonly secret: string;
  readonly turns: readonly Turn[];
}

export type GameStatus = "playing" | "won" | "lost";

export function startGame(rules: Rules, secret: string): Game {
  const legal = valueOrThrow(validateSecret(rules, secret));
  return Object.freeze({ rules, secret: legal, turns: Object.freeze([]) });
}

/** Throws a Refusal if the guess is not allowed. Use validateGuess to ask first. */
export function playGuess(game: Game, text: string): Game {
  if (gameStatus(game) !== "playing") throw new Refusal("This game is over.");
  const guess = valueOrThrow(validateGuess(game.rules, text, game.turns));
  const clue = Object.freeze(scoreGuess(game.rules, game.secret, guess));
  const turns = Object.freeze([...game.turns, Object.freeze({ guess, clue })]);
  return Object.freeze({ ...game, turns });
}

export function gameStatus({ rules, turns }: Pick<Game, "rules" | "turns">): GameStatus {
  const last = turns.at(-1);
  if (last !== undefined && isWin(rules, last.clue)) return "won";
  return guessesLeft(rules, turns) > 0 ? "playing" : "lost";
}

/** Infinity where there is no limit. */
export function guessesLeft(rules: Rules, turns: readonly Turn[]): number {
  return (rules.maxGuesses ?? Infinity) - turns.length;
}

/** A reminder, if the last guess was made before. */
export function remindOfRepeat({ turns }: Game): string | null {
  const first = turns.findIndex((turn) => turn.guess === turns.at(-1)?.guess);
  if (first === turns.length - 1) return null;
  return `You already tried ${turns[first].guess} in guess ${first + 1}.`;
}

/** How the last guess was judged, if it holds a digit twice. It gives away nothing new. */
export function explainRepeatedDigit(game: Game): string | null {
  const last = game.turns.at(-1);
  const digit = last && repeatedDigit(last.guess);
  if (!last || !digit || isWin(game.rules, last.clue)) return null;
  return game.rules.scoring === "each-digit"
    ? `Each digit of a guess is judged on its own, so every ${digit} in ${last.guess} can earn a word.`
    : `Each digit of the secret answers only once, so one ${digit} in it could earn only one word.`;
}

/** The last word on a game that was won, lost or given up. */
export function describeEnding(game: Game): string {
  const status = gameStatus(game);
  if (status === "won") return `You got it in ${plural(game.turns.length, "guess")}!`;
  return `${status === "lost" ? "You are out of guesses. " : ""}The number was ${game.secret}.`;
}

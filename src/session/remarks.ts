// What is said to a player, besides the clues.
import { isWin } from "../game/clue.js";
import { type Game, gameStatus } from "../game/game.js";
import { plural } from "../game/text.js";
import { repeatedDigit } from "../game/validate.js";

/** A reminder, if this guess was made before. */
export function remindOfRepeat(earlier: Game, guess: string): string | null {
  const first = earlier.turns.findIndex((turn) => turn.guess === guess);
  return first < 0 ? null : `You already tried ${guess} in guess ${first + 1}.`;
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

// Compares a finished game with perfect play on the same secret, in two short lines.
import { type Game, gameStatus, playGuess, startGame } from "../../game/game.js";
import { plural } from "../../game/text.js";
import type { Rules } from "../../game/types.js";
import { bestGuess } from "../../solver/advice.js";
import { measureMove, movesOf, NEGLIGIBLE_COST } from "./measure.js";

export interface Comparison {
  readonly perfectGuesses: number | null;
  /** On skill, and then on luck. Null if the game was given up, or a guess could not be measured. */
  readonly verdict: string | null;
}

/** A game that costs this many guesses, or a clue that saves as many, is worth more than "a little". */
const LARGE = 1;

/** Up to here every guess is proved best in a moment. */
export function isQuickToCompare(rules: Rules): boolean {
  return rules.digits <= 3;
}

/** How many guesses the best strategy takes for this secret. Null where it is not known exactly. */
export function countPerfectGuesses(rules: Rules, secret: string): number | null {
  if (!isQuickToCompare(rules)) return null;
  let game = startGame(rules, secret);
  while (gameStatus(game) === "playing") {
    const { guess, exact } = bestGuess(rules, game.turns);
    if (!exact) return null;
    game = playGuess(game, guess);
  }
  return game.turns.length;
}

export function describePerfectPlay(guesses: number | null): string {
  return guesses === null ? "" : `Perfect play needed ${plural(guesses, "guess")} for this number.`;
}

export function compareWithPerfectPlay(game: Game): Comparison {
  const moves = movesOf(game).map(measureMove);
  const sum = (part: "cost" | "luck"): number =>
    moves.reduce((total, move) => total + (move[part] ?? Number.NaN), 0);
  const [cost, luck] = [sum("cost"), sum("luck")];
  const isMeasured = gameStatus(game) !== "playing" && !Number.isNaN(cost + luck);
  return {
    perfectGuesses: countPerfectGuesses(game.rules, game.secret),
    verdict: isMeasured ? `${describeSkill(cost)}, and ${describeLuck(luck)}.` : null,
  };
}

function describeSkill(cost: number): string {
  if (cost === 0) return "Perfect guesses";
  if (cost < NEGLIGIBLE_COST) return "Sharp guesses";
  return cost < LARGE ? "Good guesses" : "Room for sharper guesses";
}

function describeLuck(saved: number): string {
  if (Math.abs(saved) < NEGLIGIBLE_COST) return "ordinary luck";
  return `${Math.abs(saved) < LARGE ? "a little" : "a lot of"} ${saved > 0 ? "luck" : "bad luck"}`;
}

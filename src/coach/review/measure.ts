// The figures of a turn: what the choice cost, and what luck gave or took.
import { isWin } from "../../game/clue.js";
import { evaluate } from "../../solver/advice.js";
import type { Evaluation } from "../../solver/weighing.js";
import type { Move } from "./positions.js";

export interface TurnFigures {
  readonly weighing: Evaluation;
  readonly before: number;
  readonly after: number;
  readonly cost: number | null;
  readonly luck: number | null;
}

export function measureTurn({ rules, guess, clue, from, to, nextGuess }: Move): TurnFigures {
  const [before, after] = [from.count, to.count];
  const weighing = evaluate(rules, from.turns, guess, from.guessesLeft);
  const { basis, total, playedTotal } = weighing;
  if (basis === "rule of thumb" || total === null || playedTotal === null)
    return { weighing, before, after, cost: null, luck: null };
  const next = isWin(rules, clue) ? null : evaluate(rules, to.turns, nextGuess, to.guessesLeft);
  const totalLeft = next === null ? 0 : next.basis === "rule of thumb" ? null : next.total;
  const luck = totalLeft === null ? null : playedTotal / before - (1 + totalLeft / after);
  return { weighing, before, after, cost: (playedTotal - total) / before, luck };
}

/** Less than this is not worth a child's worry. */
export const NEXT_TO_NOTHING = 0.25;

/** To the nearest half: "about half a guess", "about 1 guess", "about 2 and a half guesses". */
export function describeCost(guesses: number): string {
  if (guesses < NEXT_TO_NOTHING) return "almost nothing";
  const halves = Math.round(2 * guesses);
  if (halves <= 2) return halves === 1 ? "about half a guess" : "about 1 guess";
  return `about ${Math.floor(halves / 2)}${halves % 2 === 1 ? " and a half" : ""} guesses`;
}

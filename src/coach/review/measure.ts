// Measures each move of a game: what the choice of guess cost, and what luck gave or took.
import { isWin } from "../../game/clue.js";
import { type Game, guessesLeft } from "../../game/game.js";
import type { Rules, Turn } from "../../game/types.js";
import { type Evaluation, evaluate } from "../../solver/advice.js";
import { countCandidates, refuseLongGame } from "../../solver/candidates.js";

/** What the player knew between two guesses. */
interface Snapshot {
  /** Each turn that ruled out a number, and the latest ones: few, however long the game is. */
  readonly turns: readonly Turn[];
  /** How many numbers fit. */
  readonly count: number;
  readonly guessesLeft: number;
}

/** A turn, with all that is needed to judge it. */
export interface Move extends Turn {
  readonly rules: Rules;
  readonly from: Snapshot;
  readonly to: Snapshot;
  readonly isRepeat: boolean;
  readonly nextGuess: string | undefined;
}

/** Cost and luck are in guesses, and null where the totals are not known exactly. */
export interface MeasuredMove extends Evaluation {
  readonly cost: number | null;
  readonly luck: number | null;
}

/** A turn that rules out nothing may still show a fact more simply, so it is kept for a while. */
const RECENT_TURNS = 10;

export function movesOf({ rules, turns }: Game): Move[] {
  refuseLongGame(turns);
  const informative = new Set<number>();
  let kept: number[] = [];
  let to: Snapshot = {
    turns: [],
    count: countCandidates(rules, []),
    guessesLeft: guessesLeft(rules, []),
  };
  return turns.map(({ guess, clue }, index) => {
    const from = to;
    const count = countCandidates(rules, [...from.turns, { guess, clue }]);
    if (count < from.count) informative.add(index);
    kept = [...kept, index].filter((at) => at > index - RECENT_TURNS || informative.has(at));
    to = { turns: kept.map((at) => turns[at]), count, guessesLeft: from.guessesLeft - 1 };
    const isRepeat = turns.findIndex((turn) => turn.guess === guess) < index;
    return { guess, clue, rules, from, to, isRepeat, nextGuess: turns[index + 1]?.guess };
  });
}

export function measureMove(move: Move): MeasuredMove {
  const { rules, guess, clue, from, to, nextGuess } = move;
  const evaluation = evaluate(rules, from.turns, guess, from.guessesLeft);
  const { basis, total, playedTotal } = evaluation;
  if (basis === "heuristic" || total === null || playedTotal === null)
    return { ...evaluation, cost: null, luck: null };
  const next = isWin(rules, clue) ? null : evaluate(rules, to.turns, nextGuess, to.guessesLeft);
  const totalLeft = next === null ? 0 : next.basis === "heuristic" ? null : next.total;
  const luck = totalLeft === null ? null : playedTotal / from.count - (1 + totalLeft / to.count);
  return { ...evaluation, cost: (playedTotal - total) / from.count, luck };
}

/** Less than this is not worth a child's worry. */
export const NEGLIGIBLE_COST = 0.25;

/** To the nearest half: "about half a guess", "about 1 guess", "about 2 and a half guesses". */
export function describeCost(guesses: number): string {
  if (guesses < NEGLIGIBLE_COST) return "almost nothing";
  const halves = Math.round(2 * guesses);
  if (halves <= 2) return halves === 1 ? "about half a guess" : "about 1 guess";
  return `about ${Math.floor(halves / 2)}${halves % 2 === 1 ? " and a half" : ""} guesses`;
}

// Each guess of a game beside the best one, with skill and luck kept apart.
import { isWin, type Turn } from "../game/clue.js";
import type { Game } from "../game/game.js";
import { plural } from "../game/words.js";
import { type Weighing, weigh } from "../solver/advice.js";
import { countCandidates } from "../solver/candidates.js";
import { knownAgainst } from "./explain.js";

export interface ReviewedTurn extends Turn {
  /** How many numbers fit before the guess, and after it. */
  readonly before: number;
  readonly after: number;
  /** The guess that was played, if nothing is better. */
  readonly bestGuess: string;
  readonly bestTotal: number | null;
  readonly playedTotal: number | null;
  /** True only if the totals are proved. */
  readonly exact: boolean;
  /** The guesses that this choice adds, on average. Null where that is not known. */
  readonly cost: number | null;
  /** The guesses that this clue saved, compared with an average clue. */
  readonly luck: number | null;
  /** A kind word on the guess. It does not name a better one. */
  readonly verdict: string;
  /** Names the better guess, if there is one. */
  readonly advice: string | null;
  /** Says so, if the guess went against something already known. */
  readonly note: string | null;
}

export interface Review {
  readonly secret: string;
  readonly turns: readonly ReviewedTurn[];
  /** A sentence on skill and one on luck. */
  readonly summary: readonly string[];
}

/** A guess that costs less than this is praised, even if it could not be the secret. */
const SMALL_COST = 0.15;

export function reviewGame(game: Game): Review {
  const turns = game.turns.map((_, index) => reviewTurn(game, index));
  return { secret: game.secret, turns, summary: summarize(turns) };
}

export function reviewTurn({ rules, turns }: Game, index: number): ReviewedTurn {
  const { guess, clue } = turns[index];
  const earlier = turns.slice(0, index);
  const later = turns.slice(0, index + 1);
  const before = countCandidates(rules, earlier);
  const after = countCandidates(rules, later);
  const weighing = weigh(rules, earlier, guess);
  const { basis, total, playedTotal } = weighing;

  let cost: number | null = null;
  let luck: number | null = null;
  if (basis !== "rule of thumb" && total !== null && playedTotal !== null) {
    cost = (playedTotal - total) / before;
    const next = isWin(rules, clue) ? null : weigh(rules, later, turns[index + 1]?.guess);
    const totalLeft = next === null ? 0 : next.basis === "rule of thumb" ? null : next.total;
    if (totalLeft !== null) luck = playedTotal / before - (1 + totalLeft / after);
  }
  const isGood = weighing.guess === guess || (cost !== null && cost < SMALL_COST);
  const against = knownAgainst(rules, earlier, guess);
  const note = isGood
    ? `${guess} could not be the secret, as ${against}. It was still a good test.`
    : `${guess} could not be the secret, as ${against}.`;
  return {
    guess,
    clue,
    before,
    after,
    bestGuess: weighing.guess,
    bestTotal: total,
    playedTotal,
    exact: basis === "proof",
    cost,
    luck,
    verdict: judge(weighing, guess, cost),
    advice:
      weighing.guess === guess
        ? null
        : `${basis === "rule of thumb" ? "A rule of thumb picks" : "The best guess was"} ${weighing.guess}.`,
    note: against === null ? null : note,
  };
}

function judge({ basis, guess: best }: Weighing, guess: string, cost: number | null): string {
  if (basis === "rule of thumb") {
    return best === guess
      ? "As good as a rule of thumb can find."
      : "There was too much to search, so this guess gets no score.";
  }
  if (best === guess) return "Best! No guess was better.";
  if (cost === null) return "Risky: after this guess, the guesses could run out.";
  const praise =
    cost < SMALL_COST
      ? "Very close to the best."
      : cost < 0.5
        ? "A fair guess."
        : "Another guess would have told you more.";
  return `${praise} It costs ${inGuesses(cost)} on average.`;
}

function summarize(turns: readonly ReviewedTurn[]): string[] {
  const scored = turns.filter((turn) => turn.cost !== null || turn.exact);
  if (scored.length === 0)
    return [
      turns.length === 0
        ? "This game has no guesses to look at."
        : "No guess here could be scored.",
    ];
  const sum = (part: "cost" | "luck"): number =>
    scored.reduce((total, turn) => total + (turn[part] ?? 0), 0);
  const best = scored.filter((turn) => turn.bestGuess === turn.guess).length;
  const tally = `${best} of ${plural(scored.length, scored.length < turns.length ? "scored guess" : "guess")}`;
  const praise = best === 0 ? "" : `you found the best move in ${tally}. `;
  const cost = `Next to perfect play, your choices cost ${inGuesses(sum("cost"))} in all.`;
  const skill =
    best === scored.length
      ? `${praise}Perfect!`
      : praise + (best === 0 ? cost.toLowerCase() : cost);
  const luck = sum("luck");
  const clues =
    Math.abs(luck) < 0.005
      ? "were just as helpful as usual"
      : `${luck > 0 ? "saved you" : "cost you"} ${inGuesses(Math.abs(luck))}`;
  return [`Skill: ${skill}`, `Luck: the clues you happened to get ${clues}.`];
}

function inGuesses(amount: number): string {
  if (amount < 0.005) return "less than 0.01 of a guess";
  return amount < 0.995 ? `${amount.toFixed(2)} of a guess` : `${amount.toFixed(2)} guesses`;
}

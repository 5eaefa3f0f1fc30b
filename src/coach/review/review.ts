// The review of a game: compares each guess with the best one, and tells skill from luck.
import { fitsTurn, isWin, writeTurn } from "../../game/clue.js";
import type { Game } from "../../game/game.js";
import type { Turn } from "../../game/types.js";
import { describeFacts } from "../../logic/wording/phrases.js";
import {
  compareGuesses,
  describePurpose,
  describeWorstCase,
  guessStats,
} from "../explain-guess.js";
import { countPerfectGuesses } from "./comparison.js";
import { ignoredFact } from "./habits.js";
import {
  describeCost,
  type MeasuredMove,
  type Move,
  measureMove,
  movesOf,
  NEGLIGIBLE_COST,
} from "./measure.js";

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
  /** Names the better guess, if there is one, and says why it is better. */
  readonly advice: string | null;
  /** Says so, if the guess went against something already known. */
  readonly note: string | null;
}

export interface Review {
  readonly secret: string;
  readonly turns: readonly ReviewedTurn[];
  /** How many guesses perfect play takes for this secret. Null above 3 digits. */
  readonly perfectGuesses: number | null;
  /** A sentence on skill and one on luck. */
  readonly summary: readonly string[];
}

/** A guess that costs less than this is praised, even if it could not be the secret. */
const SMALL_COST = 0.15;

export function reviewGame(game: Game): Review {
  const turns = movesOf(game).map(reviewMove);
  const perfectGuesses = countPerfectGuesses(game.rules, game.secret);
  return { secret: game.secret, turns, perfectGuesses, summary: summarize(turns) };
}

export function reviewTurn(game: Game, index: number): ReviewedTurn {
  return reviewMove(movesOf(game)[index]);
}

function reviewMove(move: Move): ReviewedTurn {
  const { rules, guess, clue, from, to } = move;
  const measured = measureMove(move);
  const { guess: bestGuess, cost } = measured;
  const isBest = bestGuess === guess;
  const why = whyNotTheSecret(move);
  const verdict = [judge(move, measured)];
  if (isBest) {
    verdict.push(describeWorstCase(guessStats(rules, from.turns, guess)));
    // Where the note says that it could not be the secret, the verdict need not.
    const purpose = describePurpose(rules, from.turns, guess, why === null ? undefined : "It");
    if (purpose !== null) verdict.push(purpose);
  }
  const praise = isBest || (cost !== null && cost < SMALL_COST) ? " It was still a good test." : "";
  return {
    guess,
    clue,
    before: from.count,
    after: to.count,
    bestGuess,
    bestTotal: measured.total,
    playedTotal: measured.playedTotal,
    exact: measured.basis === "exact",
    cost,
    luck: measured.luck,
    verdict: verdict.join(" "),
    advice: isBest ? null : describeBetterGuess(move, measured),
    note: why && `${guess} could not be the secret, as ${why}.${praise}`,
  };
}

function describeBetterGuess({ rules, guess, from }: Move, measured: MeasuredMove): string {
  const { basis, guess: best, total, playedTotal, cost } = measured;
  const [bestStats, playedStats] = [best, guess].map((one) => guessStats(rules, from.turns, one));
  const totals = `Played out against all ${from.count} numbers, it takes ${total} guesses in all, and yours ${playedTotal}.`;
  const sentences = [
    `${basis === "heuristic" ? "A rule of thumb picks" : "The best guess was"} ${best}.`,
    compareGuesses(bestStats, playedStats, cost === null ? null : totals),
    describePurpose(rules, from.turns, best),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** What the player already knew that rules the guess out. Null if it could be the secret. */
function whyNotTheSecret(move: Move): string | null {
  const { rules, guess, from, isRepeat } = move;
  if (isRepeat) return "you had tried it before";
  const misfit = from.turns.find((turn) => !fitsTurn(rules, guess, turn));
  if (misfit === undefined) return null;
  const ignored = ignoredFact(move);
  if (ignored === null) return `it does not fit "${writeTurn(rules, misfit)}"`;
  const { fact, shownBy } = ignored;
  const source = shownBy.length === 1 ? `"${writeTurn(rules, shownBy[0])}"` : "the clues";
  return `${source} had shown that ${describeFacts(rules, [fact])}`;
}

function judge(move: Move, { basis, guess: best, total, cost }: MeasuredMove): string {
  if (best === move.guess) {
    return basis === "heuristic"
      ? "As good as a rule of thumb can find."
      : "Best! No guess was better.";
  }
  if (move.from.count === move.to.count && !isWin(move.rules, move.clue))
    return "This guess could not tell you anything new, so it costs a whole guess.";
  if (basis === "heuristic") return "There was too much to search, so this guess gets no score.";
  if (total === null) return "On the last guess, only a number that fits every clue can win.";
  if (cost === null)
    return "Risky: a win was sure, but after this guess you could run out of guesses.";
  if (cost < SMALL_COST) return "Very close to the best.";
  if (cost < 0.5) return "A fair guess.";
  return `Another guess would have told you more. This one costs ${describeCost(cost)}.`;
}

function summarize(turns: readonly ReviewedTurn[]): string[] {
  if (turns.length === 0) return ["This game has no guesses to look at."];
  /** Adds up one measure, and says so if some guesses do not have it. */
  const describeSum = (part: "cost" | "luck", describe: (sum: number) => string): string => {
    const values = turns.flatMap((turn) => turn[part] ?? []);
    if (values.length === 0) return "It cannot be measured in this game.";
    const partly = ` That counts only ${values.length} of your ${turns.length} guesses: the rest cannot be measured.`;
    return (
      describe(values.reduce((sum, value) => sum + value)) +
      (values.length < turns.length ? partly : "")
    );
  };
  const skill = turns.every((turn) => turn.cost === 0)
    ? "Perfect!"
    : describeSum(
        "cost",
        (cost) =>
          `${cost < NEGLIGIBLE_COST ? "Nearly perfect! " : ""}Compared with perfect play, your choices cost ${describeCost(cost)}.`,
      );
  const luck = describeSum("luck", (saved) =>
    Math.abs(saved) < NEGLIGIBLE_COST
      ? "Your clues were about as helpful as usual."
      : `The clues you happened to get ${saved > 0 ? "saved" : "cost"} you ${describeCost(Math.abs(saved))}.`,
  );
  return [`Skill: ${skill}`, `Luck: ${luck}`];
}

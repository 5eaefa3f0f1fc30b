// Each guess of a game beside the best one, with skill and luck kept apart.
import { isWin } from "../../game/clue.js";
import type { Game } from "../../game/game.js";
import type { Turn } from "../../game/types.js";
import type { Evaluation } from "../../solver/weighing.js";
import { compareOutlooks, describeOutlook, outlookOf, whatItTests } from "../explain-guess.js";
import { knownAgainst } from "./known-against.js";
import { describeCost, measureTurn, NEXT_TO_NOTHING } from "./measure.js";
import { type Move, movesOf } from "./positions.js";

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
  /** A sentence on skill and one on luck. */
  readonly summary: readonly string[];
}

/** A guess that costs less than this is praised, even if it could not be the secret. */
const SMALL_COST = 0.15;

export function reviewGame(game: Game): Review {
  const turns = movesOf(game).map(reviewMove);
  return { secret: game.secret, turns, summary: summarize(turns) };
}

export function reviewTurn(game: Game, index: number): ReviewedTurn {
  return reviewMove(movesOf(game)[index]);
}

function reviewMove(move: Move): ReviewedTurn {
  const { rules, guess, clue } = move;
  const earlier = move.from.turns;
  const { weighing, before, after, cost, luck } = measureTurn(move);
  const { basis, guess: best, total, playedTotal } = weighing;
  const outlook = outlookOf(rules, earlier, guess);
  const isIdle = before === after && !isWin(rules, clue);
  const isGood = best === guess || (cost !== null && cost < SMALL_COST);
  const against = knownAgainst(move);
  const totals =
    cost === null
      ? null
      : `Played out against all ${before} numbers, it takes ${total} guesses in all, and yours ${playedTotal}.`;
  const advice =
    best === guess
      ? []
      : [
          `${basis === "rule of thumb" ? "A rule of thumb picks" : "The best guess was"} ${best}.`,
          compareOutlooks(outlookOf(rules, earlier, best), outlook, totals),
          whatItTests(rules, earlier, best),
        ];
  // Where the note says that it could not be the secret, the verdict need not.
  const opening = against === null ? undefined : "It";
  const reason =
    best === guess ? [describeOutlook(outlook), whatItTests(rules, earlier, guess, opening)] : [];
  return {
    guess,
    clue,
    before,
    after,
    bestGuess: best,
    bestTotal: total,
    playedTotal,
    exact: basis === "proof",
    cost,
    luck,
    verdict: [judge(weighing, guess, cost, isIdle), ...reason].filter(Boolean).join(" "),
    advice: advice.filter(Boolean).join(" ") || null,
    note:
      against &&
      `${guess} could not be the secret, as ${against}.${isGood ? " It was still a good test." : ""}`,
  };
}

function judge(
  { basis, guess: best, total }: Evaluation,
  guess: string,
  cost: number | null,
  isIdle: boolean,
): string {
  if (best === guess) {
    return basis === "rule of thumb"
      ? "As good as a rule of thumb can find."
      : "Best! No guess was better.";
  }
  if (isIdle) return "This guess could not tell you anything new, so it costs a whole guess.";
  if (basis === "rule of thumb")
    return "There was too much to search, so this guess gets no score.";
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
  const measure = (part: "cost" | "luck", tell: (sum: number) => string): string => {
    const values = turns.flatMap((turn) => turn[part] ?? []);
    if (values.length === 0) return "It cannot be measured in this game.";
    const partly = ` That counts only ${values.length} of your ${turns.length} guesses: the rest cannot be measured.`;
    return (
      tell(values.reduce((sum, value) => sum + value)) +
      (values.length < turns.length ? partly : "")
    );
  };
  const skill = turns.every((turn) => turn.cost === 0)
    ? "Perfect!"
    : measure(
        "cost",
        (cost) =>
          `${cost < NEXT_TO_NOTHING ? "Nearly perfect! " : ""}Compared with perfect play, your choices cost ${describeCost(cost)}.`,
      );
  const luck = measure("luck", (saved) =>
    Math.abs(saved) < NEXT_TO_NOTHING
      ? "Your clues were about as helpful as usual."
      : `The clues you happened to get ${saved > 0 ? "saved" : "cost"} you ${describeCost(Math.abs(saved))}.`,
  );
  return [`Skill: ${skill}`, `Luck: ${luck}`];
}

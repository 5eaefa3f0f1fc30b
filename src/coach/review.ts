// Each guess of a game beside the best one, with skill and luck kept apart.
import { isWin, type Turn } from "../game/clue.js";
import type { Game } from "../game/game.js";
import { plural } from "../game/text.js";
import { type Weighing, weigh } from "../solver/advice.js";
import { countCandidates, refuseLongGame } from "../solver/candidates.js";
import { knownAgainst } from "./known-against.js";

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
  refuseLongGame(game.turns);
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
    verdict: judge(weighing, guess, cost, before === after && !isWin(rules, clue)),
    advice:
      weighing.guess === guess
        ? null
        : `${basis === "rule of thumb" ? "A rule of thumb picks" : "The best guess was"} ${weighing.guess}.`,
    note: against === null ? null : note,
  };
}

function judge(
  { basis, guess: best, total }: Weighing,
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
  let praise = "Another guess would have told you more.";
  if (cost < SMALL_COST) praise = "Very close to the best.";
  else if (cost < 0.5) praise = "A fair guess.";
  return `${praise} It costs ${inGuesses(cost)} on average.`;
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
  const best = turns.filter((turn) => turn.bestGuess === turn.guess).length;
  const praise =
    best === 0 ? "" : `You matched the coach in ${best} of ${plural(turns.length, "guess")}. `;
  const skill = turns.every((turn) => turn.cost === 0)
    ? "Perfect!"
    : measure(
        "cost",
        (cost) =>
          `Next to perfect play, your choices cost ${cost === 0 ? "nothing" : `${inGuesses(cost)} in all`}.`,
      );
  const luck = measure("luck", (saved) =>
    Math.abs(saved) < 0.005
      ? "Your clues were just as helpful as usual."
      : `The clues you happened to get ${saved > 0 ? "saved" : "cost"} you ${inGuesses(Math.abs(saved))}.`,
  );
  return [`Skill: ${praise}${skill}`, `Luck: ${luck}`];
}

function inGuesses(amount: number): string {
  if (amount < 0.005) return "less than 0.01 of a guess";
  return amount < 0.995 ? `${amount.toFixed(2)} of a guess` : `${amount.toFixed(2)} guesses`;
}

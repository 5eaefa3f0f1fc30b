// The public functions of the solver and the coach. Each checks its arguments, then calls the real one.
import * as conflicts from "../coach/conflict.js";
import * as explaining from "../coach/explain.js";
import * as puzzles from "../coach/puzzles/make-puzzles.js";
import type { Puzzle, PuzzleOptions } from "../coach/puzzles/options.js";
import * as reviewing from "../coach/review/review.js";
import { Refusal } from "../game/checked.js";
import { fitsTurn } from "../game/clue.js";
import type { Random } from "../game/random.js";
import type { Rules, Turn } from "../game/types.js";
import * as advice from "../solver/advice.js";
import * as candidates from "../solver/candidates.js";
import * as strategies from "../solver/strategy.js";
import {
  asFields,
  asGame,
  asRandom,
  asRules,
  asTurns,
  type GameLike,
  type RulesLike,
  type TurnLike,
  type WithExtras,
} from "./arguments.js";

/** The numbers that could still be the secret, in ascending order. */
export function listCandidates(rules: RulesLike, turns: readonly TurnLike[]): string[] {
  return candidates.listCandidates(...asRulesAndTurns(rules, turns));
}

/** A smallest set of turns that no number fits. Empty if some number fits them all. */
export function findConflict(rules: RulesLike, turns: readonly TurnLike[]): Turn[] {
  return conflicts.findConflict(...asRulesAndTurns(rules, turns));
}

/** Throws a Refusal if no number fits the turns. */
export function bestGuess(rules: RulesLike, turns: readonly TurnLike[]): advice.Advice {
  return advice.bestGuess(...asRulesAndTurns(rules, turns));
}

export function explain(rules: RulesLike, turns: readonly TurnLike[]): explaining.Explanation {
  return explaining.explain(...asRulesAndTurns(rules, turns));
}

export function reviewGame(game: GameLike): reviewing.Review {
  const checked = asGame(game);
  const wrong = checked.turns.find((turn) => !fitsTurn(checked.rules, checked.secret, turn));
  if (wrong) throw new Refusal(`The clue for ${wrong.guess} does not fit the secret.`);
  return reviewing.reviewGame(checked);
}

/** Throws a Refusal if the game is too large, or cannot always be won within its limit. */
export function findStrategy(
  rules: RulesLike,
  options: WithExtras<strategies.StrategyOptions> = {},
): strategies.Strategy {
  const { onProgress } = asFields(options, "The options, such as { quick: true },");
  if (onProgress !== undefined && typeof onProgress !== "function")
    throw new Refusal("onProgress must be a function.");
  return strategies.findStrategy(asRules(rules), options);
}

/** Throws a Refusal if no such puzzle can be found under these rules. */
export function makePuzzles(
  rules: RulesLike,
  random: Random,
  options: WithExtras<PuzzleOptions> = {},
): Puzzle[] {
  return puzzles.makePuzzles(
    asRules(rules),
    asRandom(random),
    asFields(options, "The options, such as { count: 6 },"),
  );
}

function asRulesAndTurns(rules: unknown, turns: unknown): [Rules, readonly Turn[]] {
  const checked = asRules(rules);
  return [checked, asTurns(checked, turns)];
}

// Every public function. Each checks its arguments, then calls the internal one of the same name.

import * as conflicts from "../coach/conflict.js";
import * as explaining from "../coach/explain.js";
import * as puzzles from "../coach/puzzles/make-puzzles.js";
import type { Puzzle, PuzzleOptions } from "../coach/puzzles/options.js";
import * as reviewing from "../coach/review/review.js";
import { accept, type Checked, Refusal, refuse, valueOrThrow } from "../game/checked.js";
import * as clues from "../game/clue.js";
import * as games from "../game/game.js";
import * as parsing from "../game/notation/parse-clue.js";
import * as randomness from "../game/random.js";
import * as ruleSets from "../game/rules.js";
import * as secrets from "../game/secret.js";
import type { Clue, Rules, Turn } from "../game/types.js";
import * as validators from "../game/validate.js";
import * as printing from "../record/print.js";
import * as reading from "../record/read.js";
import * as advice from "../solver/advice.js";
import * as candidates from "../solver/candidates.js";
import * as strategies from "../solver/strategy.js";
import type {
  ClueLike,
  GameLike,
  NumberLike,
  PositionLike,
  RulesLike,
  TurnLike,
  WithExtras,
} from "./arguments.js";
import * as check from "./arguments.js";

type Game = games.Game;

const MAX_DIGITS = 10;

/** Starts from a preset and changes it. Throws a Refusal if the result cannot be played. */
export function makeRules(options: ruleSets.RuleOptions | ruleSets.Preset = {}): Rules {
  return ruleSets.makeRules(check.asRuleOptions(options));
}

export function countSecrets(rules: RulesLike): number {
  return secrets.countSecrets(check.asRules(rules));
}

/** Every secret is equally likely. */
export function pickSecret(rules: RulesLike, random: randomness.Random): string {
  return secrets.pickSecret(check.asRules(rules), check.asRandom(random));
}

/** The same seed gives the same numbers on every machine, and in every release. */
export function seededRandom(seed: NumberLike): randomness.Random {
  const text = check.asText(seed);
  if (text === null) throw new Refusal("A seed must be text or a number.");
  return randomness.seededRandom(text);
}

export function validateSecret(rules: RulesLike, text: NumberLike): Checked<string> {
  return withText(text, (typed) => validators.validateSecret(check.asRules(rules), typed));
}

/** `earlier` holds the turns so far. Only hard mode and a limit on guesses look at them. */
export function validateGuess(
  rules: RulesLike,
  text: NumberLike,
  earlier: readonly TurnLike[] = [],
): Checked<string> {
  const checked = check.asRules(rules);
  const turns = checked.hard || checked.maxGuesses !== null ? check.asTurns(checked, earlier) : [];
  return withText(text, (typed) => validators.validateGuess(checked, typed, turns));
}

export function scoreGuess(rules: RulesLike, secret: NumberLike, guess: NumberLike): Clue {
  const checked = check.asRules(rules);
  return clues.scoreGuess(checked, check.asDigits(checked, secret), check.asDigits(checked, guess));
}

export function printClue(clue: ClueLike): string {
  if (check.isClue(clue, MAX_DIGITS)) return clues.printClue(clue);
  throw new Refusal("A clue must be as scoreGuess gives it: { picos, fermis }.");
}

export function parseClue(rules: RulesLike, text: string): Checked<Clue> {
  return withText(text, (typed) => parsing.parseClue(check.asRules(rules), typed));
}

export function startGame(rules: RulesLike, secret: NumberLike): Game {
  return games.startGame(check.asRules(rules), valueOrThrow(withText(secret, accept)));
}

/** Throws a Refusal if the guess is not allowed. Check it first with validateGuess. */
export function playGuess(game: GameLike, text: NumberLike): Game {
  return games.playGuess(check.asGame(game), valueOrThrow(withText(text, accept)));
}

export function gameStatus(game: PositionLike): games.GameStatus {
  return games.gameStatus(check.asPosition(game));
}

export function printRecord(played: readonly GameLike[]): string {
  if (!Array.isArray(played)) throw new Refusal("The games must be a list, such as [game].");
  return printing.printRecord(Array.from(played, check.asGame));
}

/** `rules` applies to games that have no "# rules:" line. */
export function readRecord(
  data: string | Uint8Array | ArrayBuffer,
  rules: RulesLike = ruleSets.CLASSIC,
): reading.RecordContents {
  return reading.readRecord(check.asRecordData(data), check.asRules(rules));
}

/** The numbers that could still be the secret, in ascending order. */
export function listCandidates(rules: RulesLike, turns: readonly TurnLike[]): string[] {
  return candidates.listCandidates(...check.asRulesAndTurns(rules, turns));
}

/** A smallest set of turns that no number fits. Empty if some number fits them all. */
export function findConflict(rules: RulesLike, turns: readonly TurnLike[]): Turn[] {
  return conflicts.findConflict(...check.asRulesAndTurns(rules, turns));
}

/** Throws a Refusal if no number fits the turns. */
export function bestGuess(rules: RulesLike, turns: readonly TurnLike[]): advice.Advice {
  return advice.bestGuess(...check.asRulesAndTurns(rules, turns));
}

export function explain(rules: RulesLike, turns: readonly TurnLike[]): explaining.Explanation {
  return explaining.explain(...check.asRulesAndTurns(rules, turns));
}

export function reviewGame(game: GameLike): reviewing.Review {
  const checked = check.asGame(game);
  const wrong = checked.turns.find((turn) => !clues.fitsTurn(checked.rules, checked.secret, turn));
  if (wrong) throw new Refusal(`The clue for ${wrong.guess} does not fit the secret.`);
  return reviewing.reviewGame(checked);
}

/** Throws a Refusal if the game is too large, or cannot always be won within its limit. */
export function findStrategy(
  rules: RulesLike,
  options: WithExtras<strategies.StrategyOptions> = {},
): strategies.Strategy {
  const { onProgress } = check.asFields(options, "The options, such as { quick: true },");
  if (onProgress !== undefined && typeof onProgress !== "function")
    throw new Refusal("onProgress must be a function.");
  return strategies.findStrategy(check.asRules(rules), options);
}

/** Throws a Refusal if no such puzzle can be found under these rules. */
export function makePuzzles(
  rules: RulesLike,
  random: randomness.Random,
  options: WithExtras<PuzzleOptions> = {},
): Puzzle[] {
  return puzzles.makePuzzles(
    check.asRules(rules),
    check.asRandom(random),
    check.asFields(options, "The options, such as { count: 6 },"),
  );
}

function withText<T>(value: unknown, validate: (text: string) => Checked<T>): Checked<T> {
  const text = check.asText(value);
  return text === null ? refuse("That is neither text nor a number.") : validate(text);
}

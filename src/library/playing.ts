// The public functions for games and records. Each checks its arguments, then calls the real one.
import { accept, type Checked, Refusal, refuse, valueOrThrow } from "../game/checked.js";
import * as clues from "../game/clue.js";
import * as games from "../game/game.js";
import * as parsing from "../game/notation/parse-clue.js";
import * as randomness from "../game/random.js";
import * as ruleSets from "../game/rules.js";
import * as secrets from "../game/secret.js";
import type { Clue, Rules } from "../game/types.js";
import * as validators from "../game/validate.js";
import * as printing from "../record/print.js";
import * as reading from "../record/read.js";
import {
  asDigits,
  asGame,
  asPosition,
  asRandom,
  asRecordData,
  asRuleOptions,
  asRules,
  asText,
  asTurns,
  type ClueLike,
  type GameLike,
  isClue,
  type NumberLike,
  type PositionLike,
  type RulesLike,
  type TurnLike,
} from "./arguments.js";

type Game = games.Game;

const MAX_DIGITS = 10;

/** Starts from a preset and changes it. Throws a Refusal if the result cannot be played. */
export function makeRules(options: ruleSets.RuleOptions | ruleSets.Preset = {}): Rules {
  return ruleSets.makeRules(asRuleOptions(options));
}

export function countSecrets(rules: RulesLike): number {
  return secrets.countSecrets(asRules(rules));
}

/** Every secret is equally likely. */
export function pickSecret(rules: RulesLike, random: randomness.Random): string {
  return secrets.pickSecret(asRules(rules), asRandom(random));
}

/** The same seed gives the same numbers on every machine, and in every release. */
export function seededRandom(seed: NumberLike): randomness.Random {
  const text = asText(seed);
  if (text === null) throw new Refusal("A seed must be text or a number.");
  return randomness.seededRandom(text);
}

export function validateSecret(rules: RulesLike, text: NumberLike): Checked<string> {
  return withText(text, (typed) => validators.validateSecret(asRules(rules), typed));
}

/** `earlier` holds the turns so far. Only hard mode and a limit on guesses look at them. */
export function validateGuess(
  rules: RulesLike,
  text: NumberLike,
  earlier: readonly TurnLike[] = [],
): Checked<string> {
  const checked = asRules(rules);
  const turns = checked.hard || checked.maxGuesses !== null ? asTurns(checked, earlier) : [];
  return withText(text, (typed) => validators.validateGuess(checked, typed, turns));
}

export function scoreGuess(rules: RulesLike, secret: NumberLike, guess: NumberLike): Clue {
  const checked = asRules(rules);
  return clues.scoreGuess(checked, asDigits(checked, secret), asDigits(checked, guess));
}

export function printClue(clue: ClueLike): string {
  if (isClue(clue, MAX_DIGITS)) return clues.printClue(clue);
  throw new Refusal("A clue must be as scoreGuess gives it: { picos, fermis }.");
}

export function parseClue(rules: RulesLike, text: string): Checked<Clue> {
  return withText(text, (typed) => parsing.parseClue(asRules(rules), typed));
}

export function startGame(rules: RulesLike, secret: NumberLike): Game {
  return games.startGame(asRules(rules), valueOrThrow(withText(secret, accept)));
}

/** Throws a Refusal if the guess is not allowed. Check it first with validateGuess. */
export function playGuess(game: GameLike, text: NumberLike): Game {
  return games.playGuess(asGame(game), valueOrThrow(withText(text, accept)));
}

export function gameStatus(game: PositionLike): games.GameStatus {
  return games.gameStatus(asPosition(game));
}

export function printRecord(played: readonly GameLike[]): string {
  if (!Array.isArray(played)) throw new Refusal("The games must be a list, such as [game].");
  return printing.printRecord(Array.from(played, asGame));
}

/** `rules` applies to games that have no "# rules:" line. */
export function readRecord(
  data: string | Uint8Array | ArrayBuffer,
  rules: RulesLike = ruleSets.CLASSIC,
): reading.RecordContents {
  return reading.readRecord(asRecordData(data), asRules(rules));
}

function withText<T>(value: unknown, validate: (text: string) => Checked<T>): Checked<T> {
  const text = asText(value);
  return text === null ? refuse("That is neither text nor a number.") : validate(text);
}

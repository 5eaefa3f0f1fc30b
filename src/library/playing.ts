// The public functions for games and records. Each checks its arguments, and hands them on.
import { accept, type Checked, Refusal, refuse, valueOrThrow } from "../game/checked.js";
import * as clues from "../game/clue.js";
import * as words from "../game/clue.js";
import * as games from "../game/game.js";
import * as parsing from "../game/notation/parse-clue.js";
import * as randomness from "../game/random.js";
import * as ruleSets from "../game/rules.js";
import * as secrets from "../game/secret.js";
import type { Clue, Rules, Turn } from "../game/types.js";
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
  isClue,
} from "./arguments.js";
import type {
  ClueLike,
  GameLike,
  NumberLike,
  PositionLike,
  RulesLike,
  TurnLike,
} from "./shorthands.js";

type Game = games.Game;

const MOST_DIGITS = 10;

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
  const sound = asRules(rules);
  const turns = sound.hard || sound.maxGuesses !== null ? asTurns(sound, earlier) : [];
  return withText(text, (typed) => validators.validateGuess(sound, typed, turns));
}

export function scoreGuess(rules: RulesLike, secret: NumberLike, guess: NumberLike): Clue {
  const sound = asRules(rules);
  return clues.scoreGuess(sound, asDigits(sound, secret), asDigits(sound, guess));
}

export function printClue(clue: ClueLike | TurnLike): string {
  const meant = (clue as Partial<Turn> | null)?.clue ?? clue;
  if (isClue(meant, MOST_DIGITS)) return words.printClue(meant);
  throw new Refusal("A clue must be as scoreGuess gives it: { picos, fermis }.");
}

export function parseClue(rules: RulesLike, text: string): Checked<Clue> {
  return withText(text, (typed) => parsing.parseClue(asRules(rules), typed));
}

export function startGame(rules: RulesLike, secret: NumberLike): Game {
  return games.startGame(asRules(rules), valueOrThrow(withText(secret, accept)));
}

/** Throws a Refusal if the guess is not allowed. Use validateGuess to ask first. */
export function playGuess(game: GameLike, text: NumberLike): Game {
  return games.playGuess(asGame(game), valueOrThrow(withText(text, accept)));
}

export function gameStatus(game: PositionLike): games.GameStatus {
  return games.gameStatus(asPosition(game));
}

export function printRecord(played: GameLike | readonly GameLike[]): string {
  return printing.printRecord((Array.isArray(played) ? played : [played]).map(asGame));
}

/** `rules` applies to the games that state none. */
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

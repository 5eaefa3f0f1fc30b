import { Refusal, valueOrThrow } from "./checked.js";
import { isWin, scoreGuess, type Turn } from "./clue.js";
import type { Rules } from "./rules.js";
import { TurnLog } from "./turn-log.js";
import { validateGuess, validateSecret } from "./validate.js";

/** One game. It never changes: a guess gives a new Game. */
export interface Game {
  readonly rules: Rules;
  readonly secret: string;
  readonly turns: readonly Turn[];
}

export type GameStatus = "playing" | "won" | "lost";

/** A longer game lists its turns only when they are asked for, or each guess would copy them all. */
const MOST_TURNS_COPIED = 100;

const logs = new WeakMap<object, TurnLog>();

export function startGame(rules: Rules, secret: string): Game {
  return makeGame({ rules, secret: valueOrThrow(validateSecret(rules, secret)) }, TurnLog.of([]));
}

/** Throws a Refusal if the guess is not allowed. Use validateGuess to ask first. */
export function playGuess(game: Game, text: string): Game {
  const { rules, secret } = game;
  const log = logOf(game);
  if (statusAfter(rules, log) !== "playing") throw new Refusal("This game is over.");
  const guess = valueOrThrow(validateGuess(rules, text, log));
  const clue = Object.freeze(scoreGuess(rules, secret, guess));
  return makeGame(game, log.with(Object.freeze({ guess, clue })));
}

function makeGame(from: Omit<Game, "turns">, log: TurnLog): Game {
  // A caller may have put fields of its own on a game, and they carry over.
  const names = Object.keys(from).filter((name) => name !== "turns") as (keyof typeof from)[];
  let turns: readonly Turn[] | undefined;
  const lazy = {
    ...(Object.fromEntries(names.map((name) => [name, from[name]])) as typeof from),
    get turns(): readonly Turn[] {
      turns ??= Object.freeze(log.all());
      return turns;
    },
  };
  const game = Object.freeze(log.length > MOST_TURNS_COPIED ? lazy : { ...lazy });
  logs.set(game, log);
  return game;
}

/** For the last turn or their number, this is quicker than `turns` in a long game. */
export function logOf(game: Pick<Game, "turns">): TurnLog {
  return logs.get(game) ?? TurnLog.of(game.turns);
}

export function wasMadeHere(value: unknown): value is Game {
  return logs.has(value as object);
}

export function gameStatus(game: Pick<Game, "rules" | "turns">): GameStatus {
  return statusAfter(game.rules, logOf(game));
}

export function statusAfter(rules: Rules, log: TurnLog): GameStatus {
  if (log.last !== undefined && isWin(rules, log.last.clue)) return "won";
  return guessesLeft(rules, log) > 0 ? "playing" : "lost";
}

/** Infinity where there is no limit. */
export function guessesLeft(rules: Rules, turns: { readonly length: number }): number {
  return (rules.maxGuesses ?? Infinity) - turns.length;
}

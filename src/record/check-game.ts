// Every secret, guess and clue is checked here.
import { sameClue, scoreGuess, writeClue } from "../game/clue.js";
import { type Game, gameStatus } from "../game/game.js";
import { plural, quote, shorten } from "../game/text.js";
import type { Rules, Turn } from "../game/types.js";
import { validatePlayedGuess, validateSecret } from "../game/validate.js";
import { findClue } from "./finding/find-clue.js";
import type { Written } from "./finding/find-turns.js";

export interface Fault {
  /** Counts from 1. */
  readonly line: number;
  readonly message: string;
}

/** A secret or a turn as it was written, right or wrong. */
export interface WrittenLine {
  readonly rules: Rules;
  readonly line: number;
  /** Where its game's secret stands. */
  readonly gameLine: number;
  readonly secret: string;
  /** Null on the secret's own line. A secret that only the winning guess shows has no such line. */
  readonly guess: string | null;
  readonly clue: string;
  /** True for a clue that was read, and is not the right one. */
  readonly isWrong: boolean;
}

export interface RecordListener {
  /** Hears of every game. One with faults comes as null. */
  onGame(game: Game | null): void;
  onFault(fault: Fault): void;
  onLine?(line: WrittenLine): void;
  /** Hears of a line that is no fault, but might have been meant as a turn. */
  onWarning?(aside: Fault): void;
}

/** Takes a game's turns, all at once or in parts, with the faults that were met in finding them. */
export type GameCheck = (written: readonly Written[], faults: Fault[], isLast: boolean) => void;

/** `secret` may be the winning turn. */
export function startCheck(secret: Written | undefined, listener: RecordListener): GameCheck {
  const game = secret && { rules: secret.rules, secret: secret.number, turns: [] as Turn[] };
  const gameLine = secret?.line ?? 0;
  const legal = game && validateSecret(game.rules, game.secret);
  if (legal && !legal.ok) listener.onFault({ line: gameLine, message: legal.reason });
  if (game && !secret.clue)
    listener.onLine?.({ ...game, line: gameLine, gameLine, guess: null, clue: "", isWrong: false });
  // Under a limit, this finds a guess that was made before without a look at every turn.
  const earlier = game?.rules.maxGuesses ? new Map<string, Turn>() : undefined;
  let isSound = legal?.ok;
  return (written, faults, isLast) => {
    for (const { number: guess, clue: found, after, line } of written) {
      const report = (message: string): unknown => faults.push({ line, message });
      const clue = found?.text ?? after.replace(/^[ \p{P}\p{Sm}]+|\n.*/gsu, "");
      if (guess === "") report(`The clue ${quote(clue)} has no guess before it.`);
      else if (game) {
        const isWrong = checkTurn(game, guess, clue, report, earlier);
        listener.onLine?.({ ...game, line, gameLine, guess, clue, isWrong });
      } else {
        const lack = found ? "no secret above it, and its game has no win" : "no clue";
        report(`The guess ${shorten(guess)} has ${lack}.`);
      }
    }
    for (const fault of faults.sort((one, other) => one.line - other.line)) listener.onFault(fault);
    isSound &&= faults.length === 0;
    if (game && isLast) listener.onGame(isSound ? game : null);
  };
}

/**
 * Adds the turn with its true clue, so that one slip is not blamed on the later lines too.
 * True if the clue was read, and is wrong.
 */
function checkTurn(
  game: Game & { turns: Turn[] },
  guess: string,
  text: string,
  report: (message: string) => void,
  earlier?: Map<string, Turn>,
): boolean {
  const { rules, secret, turns } = game;
  const status = gameStatus(game);
  if (status !== "playing") {
    const end = status === "won" ? "was won" : `ran out of its ${plural(turns.length, "guess")}`;
    report(`The guess ${shorten(guess)} comes after the game ${end}.`);
    return false;
  }
  const same = earlier?.get(guess);
  const legal = validatePlayedGuess(rules, guess, rules.hard ? turns : same && [same]);
  if (!legal.ok) report(legal.reason);
  if (guess.length !== rules.digits || secret.length !== rules.digits || /\D/.test(guess + secret))
    return false;

  const turn = { guess, clue: scoreGuess(rules, secret, guess) };
  turns.push(turn);
  earlier?.set(guess, turn);
  const found = findClue(rules, text);
  const read = found?.decoration === 0 && found.value;
  if (read && sameClue(read, turn.clue)) return false;
  const right = writeClue(rules, turn.clue);
  if (text === "") report(`The guess ${guess} has no clue. It should be ${right}.`);
  else if (!read)
    report(`Cannot read the clue ${quote(text)}. For ${guess} it should be ${right}.`);
  else
    report(
      `The clue for ${guess} should be ${right}, not ${quote(text)} (the secret is ${secret}).`,
    );
  return Boolean(read);
}

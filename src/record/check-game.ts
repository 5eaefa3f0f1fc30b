// Checks the secret, the guesses and the clues of one game from a record.
import { sameClue, scoreGuess, writeClue } from "../game/clue.js";
import { type Game, gameStatus } from "../game/game.js";
import { plural, quote, shorten } from "../game/text.js";
import type { Rules, Turn } from "../game/types.js";
import { validatePlayedGuess, validateSecret } from "../game/validate.js";
import type { Entry } from "./parser/entries.js";
import { findClue } from "./parser/find-clue.js";

export interface Fault {
  /** Counts from 1. */
  readonly line: number;
  readonly message: string;
}

/** A secret or a turn as it was written, right or wrong. */
export interface WrittenLine {
  readonly rules: Rules;
  readonly line: number;
  /** The line of its game's secret. */
  readonly gameLine: number;
  readonly secret: string;
  /** Null on the secret's own line. A secret that only the winning guess shows has no such line. */
  readonly guess: string | null;
  readonly clue: string;
  /** True for a clue that was read, and is not the right one. */
  readonly isWrong: boolean;
}

export interface RecordListener {
  /** A game with faults comes as null. */
  onGame(game: Game | null): void;
  onFault(fault: Fault): void;
  onLine?(line: WrittenLine): void;
  /** A line that is no fault, but might have been meant as part of a game. */
  onWarning?(warning: Fault): void;
}

type GameSoFar = Game & { readonly turns: Turn[] };

export class GameChecker {
  readonly #game?: GameSoFar;
  readonly #gameLine: number = 0;
  /** The legal turns by their guess. Later guesses are checked against these. */
  #legalTurns?: Map<string, Turn>;
  #hasFault = false;

  /** `secret` may be the winning turn. */
  constructor(
    secret: Entry | undefined,
    private readonly listener: RecordListener,
  ) {
    if (!secret) return;
    const { rules, number, line } = secret;
    this.#game = { rules, secret: number, turns: [] };
    this.#gameLine = line;
    if (rules.hard || rules.maxGuesses) this.#legalTurns = new Map();
    const legal = validateSecret(rules, number);
    if (!legal.ok) this.check([], [{ line, message: legal.reason }]);
    if (secret.clue) return;
    const written = { line, gameLine: line, guess: null, clue: "", isWrong: false };
    listener.onLine?.({ rules, secret: number, ...written });
  }

  /** `faults` were found while assembling these turns. All are reported in order of line. */
  check(turns: readonly Entry[], faults: Fault[]): void {
    const game = this.#game;
    for (const { number: guess, clue: found, after, line } of turns) {
      const report = (message: string): unknown => faults.push({ line, message });
      const clue = found?.text ?? after.replace(/^[ \p{P}\p{Sm}]+|\n.*/gsu, "");
      if (guess === "") report(`The clue ${quote(clue)} has no guess before it.`);
      else if (game) {
        const isWrong = this.#checkTurn(game, guess, clue, report);
        this.listener.onLine?.({ ...game, line, gameLine: this.#gameLine, guess, clue, isWrong });
      } else {
        const lack = found ? "no secret above it, and its game has no win" : "no clue";
        report(`The guess ${shorten(guess)} has ${lack}.`);
      }
    }
    faults.sort((one, other) => one.line - other.line);
    for (const fault of faults) this.listener.onFault(fault);
    this.#hasFault ||= faults.length > 0;
  }

  finish(turns: readonly Entry[], faults: Fault[]): void {
    this.check(turns, faults);
    if (this.#game) this.listener.onGame(this.#hasFault ? null : this.#game);
  }

  /**
   * Adds the turn with its true clue, so that one mistake is not blamed on later lines too.
   * Returns true if the clue was read, and is wrong.
   */
  #checkTurn(
    game: GameSoFar,
    guess: string,
    text: string,
    report: (text: string) => void,
  ): boolean {
    const { rules, secret, turns } = game;
    const status = gameStatus(game);
    if (status !== "playing") {
      const end = status === "won" ? "was won" : `ran out of its ${plural(turns.length, "guess")}`;
      report(`The guess ${shorten(guess)} comes after the game ${end}.`);
      return false;
    }
    const same = this.#legalTurns?.get(guess);
    const earlier = rules.hard ? [...(this.#legalTurns?.values() ?? [])] : same && [same];
    const legal = validatePlayedGuess(rules, guess, earlier);
    if (!legal.ok) report(legal.reason);
    const hasRightLengths = guess.length === rules.digits && secret.length === rules.digits;
    if (!hasRightLengths || /\D/.test(guess + secret)) return false;

    const turn = { guess, clue: scoreGuess(rules, secret, guess) };
    turns.push(turn);
    if (legal.ok) this.#legalTurns?.set(guess, turn);
    const found = findClue(rules, text);
    const read = found?.extraWords === 0 && found.value;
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
}

// Gives each turn its secret, by evidence. Every number with no clue begins a stretch of turns, and
// then is one of these: the secret of the game above it, that of a new game, a guess that lost its
// clue, or a remark. A game with no such secret is known by its winning guess.
import type { Checked } from "../../game/checked.js";
import { quote, shorten } from "../../game/text.js";
import type { Rules } from "../../game/types.js";
import { type Fault, type GameCheck, type RecordListener, startCheck } from "../check-game.js";
import {
  beginsGame,
  fitsAll,
  type GameSoFar,
  isClosed,
  isLostGuess,
  isOver,
  isSecretAbove,
  wins,
} from "./evidence.js";
import type { Findings, Written } from "./find-turns.js";

interface OpenGame extends GameSoFar {
  readonly faults: Fault[];
  /** False if its rules line could not be read, so that nothing can be checked. */
  readonly hasRules: boolean;
  check?: GameCheck;
}

/** A number with such a label is a game even if no guess follows it. "Student number" is not. */
const SURE_LABEL = /secret|answer|target|original|computer|^(the )?number|^[# ]*$/;

/** A longer game is checked in parts, so that its faults do not pile up in memory. */
const MOST_WAITING = 1000;

export class GameFinder implements Findings {
  #game: OpenGame = { turns: [], faults: [], hasRules: true };
  #number?: Written;
  #turns: Written[] = [];
  #lastSecret?: Written;
  #rulesLine?: number;

  constructor(private readonly listener: RecordListener) {}

  onNumber(written: Written): void {
    const isTurn = written.clue !== null || written.role === "guess";
    if (!isTurn || wins(this.#turns.at(-1))) this.#placeStretch();
    if (isTurn) this.#turns.push(written);
    else this.#number = written;
    if (this.#turns.length < MOST_WAITING) return;
    this.#placeStretch();
    const game = this.#game;
    if (!game.secret || !game.hasRules) return;
    game.check ??= startCheck(game.secret, this.listener);
    game.check(game.turns.splice(0, game.turns.length - 1), game.faults.splice(0), false);
  }

  onRules(rules: Checked<Rules>, line: number): void {
    this.end();
    this.#game = { turns: [], faults: [], hasRules: rules.ok };
    if (rules.ok) this.#rulesLine = line;
    else this.listener.onFault({ line, message: `These rules were not read. ${rules.reason}` });
  }

  onCheer(text: string, line: number): void {
    this.#placeStretch();
    const message = `This says ${quote(text)}, but the winning guess is not written down.`;
    if (this.#game.turns.length > 0 && !isOver(this.#game))
      this.#game.faults.push({ line, message });
  }

  onAside(message: string, line: number): void {
    this.listener.onWarning?.({ line, message });
  }

  end(): void {
    this.#placeStretch();
    this.#finishGame();
    if (this.#rulesLine)
      this.listener.onFault({
        line: this.#rulesLine,
        message: "These rules have no secret below them.",
      });
    this.#rulesLine = undefined;
  }

  #placeStretch(): void {
    const [number, turns, game] = [this.#number, this.#turns, this.#game];
    this.#number = undefined;
    this.#turns = [];
    if (number === undefined) {
      // Only "You guessed 451!" is said again after a win.
      if (!turns[0]?.clue && turns[0]?.number === game.turns.at(-1)?.number && isOver(game))
        turns.shift();
    } else if (isSecretAbove(number, turns, game)) {
      takeSecretBelow(game, number);
    } else if (isLostGuess(number, turns, game)) {
      turns.unshift(number);
    } else if (beginsGame(number, turns, game, this.#lastSecret)) {
      game.faults.push(...doubtsAbout(number, turns, game));
      this.#finishGame();
      this.#game.secret = number;
    }
    if (turns.length > 0 && isClosed(this.#game, turns[0])) this.#finishGame();
    for (const turn of turns) this.#game.turns.push(turn);
  }

  #finishGame(): void {
    const { secret, turns, faults, hasRules, check } = this.#game;
    if (
      turns.length === 0 &&
      !(secret && (SURE_LABEL.test(secret.label) || secret.label === this.#lastSecret?.label))
    )
      return;
    this.#game = { turns: [], faults: [], hasRules: true };
    this.#rulesLine = undefined;
    this.#lastSecret = secret;
    const winner = wins(turns.at(-1)) ? turns.at(-1) : undefined;
    const isDoubted = secret?.role === "other" && winner && winner.number !== secret.number;
    if (isDoubted) faults.push(twoSecrets(secret, winner));
    const chosen = isDoubted ? winner : (secret ?? winner);
    if (hasRules) (check ?? startCheck(chosen, this.listener))(turns, faults, true);
    else this.listener.onGame(null);
  }
}

function takeSecretBelow(game: OpenGame, number: Written): void {
  const { secret } = game;
  if (secret && secret.number !== number.number) game.faults.push(twoSecrets(number, secret));
  else if (!secret || game.isSaidLast) {
    // A bare number before "The number was..." was the last guess after all.
    if (secret?.role === "bare" && number.role !== "bare" && !isOver(game)) game.turns.push(secret);
    Object.assign(game, { secret: number, isSaidLast: true });
  }
}

/** The other readings of a number that seems to begin a game while the last is unfinished. */
function doubtsAbout(number: Written, [next]: readonly Written[], game: OpenGame): Fault[] {
  const last = game.turns.at(-1);
  if (!next || !last || isOver(game)) return [];
  // If row after row has the same guess, the columns may be the other way round.
  if (number.line === next.line && next.number === last.number)
    return [twoSecrets(next, game.secret ?? number)];
  const message = `${number.number} may be the secret of the guesses above it, or of those below it.`;
  return !game.secret && fitsAll(number, game.turns) ? [{ line: number.line, message }] : [];
}

function twoSecrets({ number, line }: Written, other: Written): Fault {
  const message = `The secret may be ${shorten(number)}, or ${shorten(other.number)} from line ${other.line}. Write one secret above each game.`;
  return { line, message };
}

// The state of a player's session, game after game, and the messages that go with each move.
// The terminal and the page both use it.
import type { Hint } from "../coach/hint.js";
import { accept, type Checked, refuse } from "../game/checked.js";
import { isWin } from "../game/clue.js";
import { type Game, gameStatus, playGuess, startGame } from "../game/game.js";
import { plural } from "../game/text.js";
import type { Rules } from "../game/types.js";
import { repeatedDigit, validateGuess } from "../game/validate.js";
import type { SecretSource } from "./secrets.js";

export interface Session {
  readonly game: Game;
  /** How many games came before this one. */
  readonly round: number;
  readonly gaveUp: boolean;
  /** Every hint of this game. */
  readonly hints: readonly Hint[];
  /** True once the scoring of a repeated digit has been explained. */
  readonly knowsRepeats: boolean;
}

export interface GuessResult {
  readonly session: Session;
  /** Messages to show after the clue. */
  readonly remarks: readonly string[];
}

export function startSession(rules: Rules, secret: string): Session {
  const game = startGame(rules, secret);
  return { game, round: 0, gaveUp: false, hints: [], knowsRepeats: false };
}

export function nextRound({ game, round, knowsRepeats }: Session, secrets: SecretSource): Session {
  return {
    ...startSession(game.rules, secrets(round + 1, game.secret)),
    round: round + 1,
    knowsRepeats,
  };
}

export function isOver({ game, gaveUp }: Session): boolean {
  return gaveUp || gameStatus(game) !== "playing";
}

/** A guess that is refused costs no turn. */
export function makeGuess(session: Session, text: string): Checked<GuessResult> {
  if (isOver(session)) return refuse("This game is over.");
  const guess = validateGuess(session.game.rules, text, session.game.turns);
  if (!guess.ok) return guess;
  const game = playGuess(session.game, guess.value);
  const explanation = session.knowsRepeats ? null : explainRepeatedDigit(game);
  const knowsRepeats = session.knowsRepeats || explanation !== null;
  return accept({
    session: { ...session, game, knowsRepeats },
    remarks: [explanation, repeatedGuessWarning(session.game, guess.value)].filter(
      (remark) => remark !== null,
    ),
  });
}

/** A warning to show before this guess wastes a turn, or null. */
export function warningBeforeGuess({ game }: Session, text: string): string | null {
  const guess = validateGuess(game.rules, text, game.turns);
  return guess.ok ? repeatedGuessWarning(game, guess.value) : null;
}

export function giveUp(session: Session): Session {
  return isOver(session) ? session : { ...session, gaveUp: true };
}

/** The hints given since the last guess. Each one reveals more. */
export function currentHints({ game, hints }: Session): Hint[] {
  return hints.filter((hint) => hint.turn === game.turns.length);
}

export function hasMoreHints(session: Session): boolean {
  return currentHints(session).at(-1)?.hasMore !== false;
}

/** The strongest hint is stored only once, however often it is asked for. */
export function addHint(session: Session, hint: Hint): Session {
  return hasMoreHints(session) ? { ...session, hints: [...session.hints, hint] } : session;
}

function repeatedGuessWarning(before: Game, guess: string): string | null {
  const first = before.turns.findIndex((turn) => turn.guess === guess);
  return first < 0 ? null : `You already tried ${guess} in guess ${first + 1}.`;
}

/** How the last guess was scored, if it repeats a digit. This reveals nothing about the secret. */
function explainRepeatedDigit(game: Game): string | null {
  const last = game.turns.at(-1);
  const digit = last && repeatedDigit(last.guess);
  if (!last || !digit || isWin(game.rules, last.clue)) return null;
  return game.rules.scoring === "each-digit"
    ? `Each digit of a guess is judged on its own, so every ${digit} in ${last.guess} can earn a word.`
    : `Each digit of the secret answers only once, so one ${digit} in it could earn only one word.`;
}

/** The closing message for a game that was won, lost or given up. */
export function describeEnding(game: Game): string {
  const status = gameStatus(game);
  if (status === "won") return `You got it in ${plural(game.turns.length, "guess")}!`;
  return `${status === "lost" ? "You are out of guesses. " : ""}The number was ${game.secret}.`;
}

// Playing game after game. A move goes in, and a new session comes out, with the remarks that are
// due. The terminal and the page only ask, show and save.
import type { Hint } from "../coach/hint.js";
import { accept, type Checked, refuse } from "../game/checked.js";
import { type Game, gameStatus, playGuess, startGame } from "../game/game.js";
import type { Rules } from "../game/types.js";
import { validateGuess } from "../game/validate.js";
import { explainRepeatedDigit, remindOfRepeat } from "./remarks.js";
import type { Secrets } from "./secrets.js";

export interface Session {
  readonly game: Game;
  /** How many games came before this one. */
  readonly round: number;
  readonly gaveUp: boolean;
  /** Every hint of this game. */
  readonly hints: readonly Hint[];
  /** How a repeated digit is judged is explained only once. */
  readonly knowsRepeats: boolean;
}

export interface Played {
  readonly session: Session;
  /** What to say after the clue. */
  readonly remarks: readonly string[];
}

export function startSession(rules: Rules, secret: string): Session {
  const game = startGame(rules, secret);
  return { game, round: 0, gaveUp: false, hints: [], knowsRepeats: false };
}

export function nextRound({ game, round, knowsRepeats }: Session, secrets: Secrets): Session {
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
export function makeGuess(session: Session, text: string): Checked<Played> {
  if (isOver(session)) return refuse("This game is over.");
  const guess = validateGuess(session.game.rules, text, session.game.turns);
  if (!guess.ok) return guess;
  const game = playGuess(session.game, guess.value);
  const onRepeats = session.knowsRepeats ? null : explainRepeatedDigit(game);
  const knowsRepeats = session.knowsRepeats || onRepeats !== null;
  return accept({
    session: { ...session, game, knowsRepeats },
    remarks: [onRepeats, remindOfRepeat(session.game, guess.value)].filter(
      (remark) => remark !== null,
    ),
  });
}

/** What to tell the player before this guess costs a turn for nothing, or null to go ahead. */
export function questionBefore({ game }: Session, text: string): string | null {
  const guess = validateGuess(game.rules, text, game.turns);
  return guess.ok ? remindOfRepeat(game, guess.value) : null;
}

export function giveUp(session: Session): Session {
  return isOver(session) ? session : { ...session, gaveUp: true };
}

/** The hints given since the last guess. Each one is a rung higher. */
export function hintsNow({ game, hints }: Session): Hint[] {
  return hints.filter((hint) => hint.turn === game.turns.length);
}

export function hasMoreHints(session: Session): boolean {
  return hintsNow(session).at(-1)?.hasMore !== false;
}

/** The top rung is kept only once, however often it is asked for. */
export function addHint(session: Session, hint: Hint): Session {
  return hasMoreHints(session) ? { ...session, hints: [...session.hints, hint] } : session;
}

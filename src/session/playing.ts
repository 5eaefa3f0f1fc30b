// Playing game after game. A move goes in, and a new sitting comes out, with the remarks that are
// due. The terminal and the page only ask, show and save.

import { isStillTrue } from "../coach/deduction-hint.js";
import { giveHint, type Hint } from "../coach/hint.js";
import { accept, type Checked, refuse } from "../game/checked.js";
import { type Game, gameStatus, playGuess, startGame } from "../game/game.js";
import type { Rules } from "../game/types.js";
import { validateGuess } from "../game/validate.js";
import type { Fact } from "../logic/facts.js";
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
  readonly sitting: Session;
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
export function makeGuess(sitting: Session, text: string): Checked<Played> {
  if (isOver(sitting)) return refuse("This game is over.");
  const guess = validateGuess(sitting.game.rules, text, sitting.game.turns);
  if (!guess.ok) return guess;
  const game = playGuess(sitting.game, guess.value);
  const onRepeats = sitting.knowsRepeats ? null : explainRepeatedDigit(game);
  const knowsRepeats = sitting.knowsRepeats || onRepeats !== null;
  return accept({
    sitting: { ...sitting, game, knowsRepeats },
    remarks: [onRepeats, remindOfRepeat(sitting.game, guess.value)].filter(
      (remark) => remark !== null,
    ),
  });
}

/** What to tell the player before this guess costs a turn for nothing, or null to go ahead. */
export function questionBefore({ game }: Session, text: string): string | null {
  const guess = validateGuess(game.rules, text, game.turns);
  return guess.ok ? remindOfRepeat(game, guess.value) : null;
}

export function giveUp(sitting: Session): Session {
  return isOver(sitting) ? sitting : { ...sitting, gaveUp: true };
}

/** The hints given since the last guess. Each one is a rung higher. */
export function hintsNow({ game, hints }: Session): Hint[] {
  return hints.filter((hint) => hint.turn === game.turns.length);
}

/** Those of `hintsNow` that are true of these marks. The others still count as taken. */
export function hintsToShow(sitting: Session, notes: readonly Fact[]): Hint[] {
  const { rules, turns } = sitting.game;
  return hintsNow(sitting).filter((hint) => isStillTrue(hint, rules, turns, notes));
}

export function hasMoreHints(sitting: Session): boolean {
  return hintsNow(sitting).at(-1)?.hasMore !== false;
}

/** The top rung is kept only once, however often it is asked for. */
export function addHint(sitting: Session, hint: Hint): Session {
  return hasMoreHints(sitting) ? { ...sitting, hints: [...sitting.hints, hint] } : sitting;
}

/** The next rung of the ladder. Throws a Refusal if the rules are too large for the coach. */
export function nextHint(sitting: Session, notes: readonly Fact[] = []): Hint {
  const { game, hints } = sitting;
  const last = hintsNow(sitting).at(-1);
  return last?.hasMore === false ? last : giveHint(game.rules, game.turns, hints, notes);
}

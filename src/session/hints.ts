// Hints for a session. Separate from playing.ts, so that the plain game does not load the coach.

import { isStillTrue } from "../coach/deduction-hint.js";
import { giveHint, type Hint } from "../coach/hint.js";
import type { Fact } from "../logic/facts.js";
import { currentHints, type Session } from "./playing.js";

/** The next, stronger hint. Throws a Refusal if the rules are too large for the coach. */
export function nextHint(session: Session, notes: readonly Fact[] = []): Hint {
  const { game, hints } = session;
  const last = currentHints(session).at(-1);
  return last?.hasMore === false ? last : giveHint(game.rules, game.turns, hints, notes);
}

/** The current hints that are still true of these notes. The others still count as used. */
export function hintsToShow(session: Session, notes: readonly Fact[]): Hint[] {
  const { rules, turns } = session.game;
  return currentHints(session).filter((hint) => isStillTrue(hint, rules, turns, notes));
}

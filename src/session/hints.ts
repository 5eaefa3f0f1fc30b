// Asks the coach about a session. Apart from playing.ts, so that the plain game loads no coach.

import { isStillTrue } from "../coach/deduction-hint.js";
import { giveHint, type Hint } from "../coach/hint.js";
import type { Fact } from "../logic/facts.js";
import { hintsNow, type Session } from "./playing.js";

/** The next rung of the ladder. Throws a Refusal if the rules are too large for the coach. */
export function nextHint(session: Session, notes: readonly Fact[] = []): Hint {
  const { game, hints } = session;
  const last = hintsNow(session).at(-1);
  return last?.hasMore === false ? last : giveHint(game.rules, game.turns, hints, notes);
}

/** Those of `hintsNow` that are true of these marks. The others still count as taken. */
export function hintsToShow(session: Session, notes: readonly Fact[]): Hint[] {
  const { rules, turns } = session.game;
  return hintsNow(session).filter((hint) => isStillTrue(hint, rules, turns, notes));
}

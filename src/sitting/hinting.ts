// This is apart from playing.ts, so that a game without hints never loads the coach.
import { giveHint, type Hint } from "../coach/hint.js";
import type { Fact } from "../logic/facts.js";
import { hintsNow, type Sitting } from "./playing.js";

/** The next rung of the ladder. Throws a Refusal if the rules are too large for the coach. */
export function nextHint(sitting: Sitting, notes: readonly Fact[] = []): Hint {
  const { game, hints } = sitting;
  const last = hintsNow(sitting).at(-1);
  return last?.hasMore === false ? last : giveHint(game.rules, game.turns, hints, notes);
}

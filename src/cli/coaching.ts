// The coach's part in a game. If the rules are too large for it, it says so and the game goes on.
import { giveHint } from "../coach/hint.js";
import { reviewGame } from "../coach/review.js";
import { attempt } from "../game/checked.js";
import type { Game } from "../game/game.js";
import { showReview } from "./commands/review.js";
import { wrap } from "./terminal/output.js";

export function hintLine({ rules, turns }: Game, asked: number): string {
  const hint = attempt(() => giveHint(rules, turns, asked));
  if (!hint.ok) return wrap(hint.reason);
  return wrap(hint.value.hasMore ? `${hint.value.text} (Type hint for more.)` : hint.value.text);
}

export function reviewLines(game: Game): string[] {
  const review = attempt(() => reviewGame(game));
  return review.ok ? showReview(review.value) : [wrap(review.reason)];
}

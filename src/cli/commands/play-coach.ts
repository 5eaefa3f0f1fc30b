// The coach's part in a game. If the rules are too large for it, it says so and the game goes on.

import { reviewGame } from "../../coach/review.js";
import { attempt } from "../../game/checked.js";
import type { Game } from "../../game/game.js";
import { nextHint } from "../../sitting/hinting.js";
import { addHint, type Sitting } from "../../sitting/playing.js";
import { wrap } from "../terminal/format.js";
import { say } from "../terminal/output.js";
import { showReview } from "./review.js";

export function sayHint(sitting: Sitting): Sitting {
  const hint = attempt(() => nextHint(sitting));
  if (!hint.ok) {
    say(wrap(hint.reason));
    return sitting;
  }
  const text = hint.value.hasMore ? `${hint.value.text} (Type hint for more.)` : hint.value.text;
  say(...text.split("\n").map((line) => wrap(line)));
  return addHint(sitting, hint.value);
}

export function sayReview(game: Game): void {
  const review = attempt(() => reviewGame(game));
  say(...(review.ok ? showReview(review.value) : [wrap(review.reason)]));
}

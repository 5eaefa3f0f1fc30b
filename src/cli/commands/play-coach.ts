// The coach's part in a game. If the rules are too large for it, it says so and the game goes on.
import { Refusal } from "../../game/checked.js";
import type { Game } from "../../game/game.js";
import { addHint, type Session } from "../../session/playing.js";
import { say } from "../terminal/output.js";
import { runJob } from "../worker/think.js";
import { showReview } from "./review.js";

export async function sayHint(session: Session): Promise<Session> {
  const hint = await runJob("nextHint", session).catch(sayRefusal);
  if (hint === null) return session;
  say(hint.hasMore ? `${hint.text} (Type hint for more.)` : hint.text);
  return addHint(session, hint);
}

export async function sayReview(game: Game): Promise<void> {
  const review = await runJob("reviewGame", game).catch(sayRefusal);
  if (review !== null) say(...showReview(game.rules, review));
}

function sayRefusal(error: unknown): null {
  if (!(error instanceof Refusal)) throw error;
  say(error.message);
  return null;
}

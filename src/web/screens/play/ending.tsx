// The result of a game, in the place of the keypad. The coach's lines are filled in when they are ready.
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { describePerfectPlay, isQuickToCompare } from "../../../coach/review/comparison.js";
import { describeEnding } from "../../../session/playing.js";
import { countsForStreak, currentStreak, minutesToNextDay } from "../../../session/streak.js";
import { ReviewPanel } from "../../components/coaching/review.js";
import { Button, CopyButton } from "../../components/controls/forms.js";
import { appendAnnouncement } from "../../components/text/announce.js";
import { GameText } from "../../components/text/game-text.js";
import { dailyGames, today } from "../../state/games.js";
import { hasNextRound, playAgain, playDaily, playPractice } from "../../state/open-game.js";
import { store } from "../../state/store.js";
import { dayOf, isOwn, type StoredGame, statusOf } from "../../state/stored-game.js";
import { useJob } from "../../worker/client.js";
import { shareText } from "./share-text.js";

/** The projector gives `onAgain`, because there the class chooses its next game. */
export function Ending({ stored, onAgain }: { stored: StoredGame; onAgain?(): void }): JSX.Element {
  const { game } = stored;
  const isDaily = stored.kind === "daily" && !onAgain;
  const hasTurns = game.turns.length > 0;
  const [isReviewing, setReviewing] = useState(false);
  const isCompared = isQuickToCompare(game.rules);
  const { result } = useJob(
    "compareWithPerfectPlay",
    isCompared ? [game] : null,
    ({ perfectGuesses, verdict }) => {
      const lines = [describePerfectPlay(perfectGuesses), verdict].filter(Boolean);
      if (lines.length > 0) appendAnnouncement(lines.join(" "));
    },
  );
  // If a button had the focus, one Enter too many would dismiss the result.
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);

  const todays = dailyGames.value.get(today.value);
  const isTodayWaiting = todays === undefined || statusOf(todays) === "open";
  const share = hasTurns && !onAgain && (
    <CopyButton
      usesShareSheet
      isPrimary={isDaily}
      label="Share"
      text={shareText(stored, result?.perfectGuesses ?? null)}
    />
  );
  const again = onAgain ?? playAgain;
  return (
    <div class={statusOf(stored) === "won" ? "overlay ending won" : "overlay ending"}>
      <h2 ref={heading} tabIndex={-1}>
        <GameText rules={game.rules} text={describeEnding(game)} />
      </h2>
      {isCompared && (
        <div class="comparison">
          {result && (
            <div>
              <p>{describePerfectPlay(result.perfectGuesses)}</p>
              {result.verdict && <p>{result.verdict}</p>}
            </div>
          )}
        </div>
      )}
      {isDaily && <p class="streak-line">{describeStreak(stored, isTodayWaiting)}</p>}
      <div class="row">
        {!isDaily && (
          <Button class="primary" onClick={again}>
            {onAgain || isOwn(stored) || hasNextRound.value ? "Play again" : "Play a practice game"}
          </Button>
        )}
        {share}
        {hasTurns && (
          <Button onClick={() => setReviewing(true)}>
            {isDaily ? "See your review" : "Review"}
          </Button>
        )}
      </div>
      {isDaily && (
        <div class="row links">
          {isTodayWaiting && <Button onClick={() => playDaily()}>Play today's game</Button>}
          {hasNextRound.value ? (
            <Button onClick={again}>Play again</Button>
          ) : (
            <Button onClick={playPractice}>Play a practice game</Button>
          )}
        </div>
      )}
      {isReviewing && <ReviewPanel game={game} onClose={() => setReviewing(false)} />}
    </div>
  );
}

function describeStreak(stored: StoredGame, isTodayWaiting: boolean): string {
  const streak = currentStreak(dailyGames.value, store.now.value);
  const minutes = minutesToNextDay(store.now.value);
  const [hours, rest] = [Math.floor(minutes / 60), minutes % 60];
  const wait = [hours && `${hours} h`, rest && `${rest} min`].filter(Boolean).join(" ");
  const isLate = statusOf(stored) === "won" && !countsForStreak(dailyGames.value, dayOf(stored));
  return [
    streak > 0 ? `${streak}-day streak` : "No streak",
    isLate ? "a win counts only on its own day" : !isTodayWaiting && `next game in ${wait}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

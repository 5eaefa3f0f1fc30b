// The card that shows the result of a game.

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { gameStatus } from "../../../game/game.js";
import { plural } from "../../../game/text.js";
import { describeEnding } from "../../../session/playing.js";
import { countsForStreak, currentStreak, minutesToNextDay } from "../../../session/streak.js";
import { ReviewPanel } from "../../components/coaching/review.js";
import { Button, CopyButton } from "../../components/controls/forms.js";
import { GameText } from "../../components/text/game-text.js";
import type { CurrentGame } from "../../storage/current-game.js";
import { dayOf, statusOf } from "../../storage/stored-game.js";
import { EMOJI, shareText } from "./share-text.js";

const CONFETTI = Array.from({ length: 4 }, () => Object.keys(EMOJI)).flat();

/** Without `onAgain`, the next game starts at once. */
export function Ending(props: { current: CurrentGame; onAgain?(): void }): JSX.Element {
  const { current, onAgain } = props;
  const { game, kind } = current.playing;
  const isDaily = kind === "daily" && !onAgain;
  const isWon = gameStatus(game) === "won";
  const [isReviewing, setReviewing] = useState(false);
  // If a button had the focus, one Enter too many would dismiss the result.
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  const share = !onAgain && game.turns.length > 0 && (
    <CopyButton usesShareSheet isPrimary={isDaily} label="Share" text={shareText(current)} />
  );
  return (
    <div class={isWon ? "card overlay ending won" : "card overlay ending"}>
      {isWon && (
        <div class="confetti">
          {CONFETTI.map((kind, index) => (
            <i key={index} class={`word ${kind}`} />
          ))}
        </div>
      )}
      <h2 ref={heading} tabIndex={-1}>
        <GameText rules={game.rules} text={describeEnding(game)} />
      </h2>
      <div class="row">
        {isDaily && share}
        <Button
          class={isDaily ? undefined : "primary"}
          onClick={onAgain ?? (() => current.playAgain())}
        >
          {!onAgain && current.goesBackToOwnGame ? "Back to my other game" : "Play again"}
        </Button>
        {game.turns.length > 0 && <Button onClick={() => setReviewing(true)}>Review</Button>}
        {!isDaily && share}
      </div>
      {isDaily && <StreakStatus current={current} />}
      {isReviewing && <ReviewPanel game={game} onClose={() => setReviewing(false)} />}
    </div>
  );
}

/** Two days in a row can have the same number, so it is a new game that is promised. */
function StreakStatus({ current }: { current: CurrentGame }): JSX.Element {
  const { playing, today, dailyGames } = current;
  const isLate = statusOf(playing) === "won" && !countsForStreak(dailyGames, dayOf(playing));
  const minutes = minutesToNextDay(new Date());
  const wait = [
    minutes >= 60 && plural(Math.floor(minutes / 60), "hour"),
    minutes % 60 > 0 && plural(minutes % 60, "minute"),
  ];
  return (
    <div>
      <p>
        <b>Streak: {plural(currentStreak(dailyGames, new Date()), "day")}</b>
        {isLate && " (a win counts only on its own day)"}
      </p>
      {today && statusOf(today) !== "open" ? (
        <p>{`A new game in ${wait.filter(Boolean).join(" ")}.`}</p>
      ) : (
        <p>Today's game is waiting for you under Daily.</p>
      )}
    </div>
  );
}

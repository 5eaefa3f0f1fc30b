import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { gameStatus } from "../../../game/game.js";
import { plural } from "../../../game/text.js";
import { describeEnding } from "../../../session/remarks.js";
import { ReviewPanel } from "../../components/coaching/review.js";
import { Button } from "../../components/controls/button.js";
import { CopyButton } from "../../components/controls/forms.js";
import { GameText } from "../../components/text/game-text.js";
import { countsForStreak, minutesToNextDay, streakNow } from "../../daily.js";
import type { CurrentGame } from "../../storage/current-game.js";
import { statusOf } from "../../storage/stored-game.js";
import { EMOJI, printResult } from "./result.js";

const CONFETTI = Array.from({ length: 4 }, () => Object.keys(EMOJI)).flat();

/** Without `onAgain`, the next game starts at once. */
export function Ending({
  current,
  onAgain,
}: {
  current: CurrentGame;
  onAgain?(): void;
}): JSX.Element {
  const { game, kind } = current.playing;
  const isDaily = kind === "daily" && !onAgain;
  const isWon = gameStatus(game) === "won";
  const [isReviewing, setReviewing] = useState(false);
  // On a button, the focus would let one Enter too many take the ending away.
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  const share = !onAgain && game.turns.length > 0 && (
    <CopyButton shares isMain={isDaily} label="Share" text={printResult(current)} />
  );
  return (
    <div class={isWon ? "card cover ending won" : "card cover ending"}>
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
          class={isDaily ? undefined : "main"}
          onClick={onAgain ?? (() => current.playAgain())}
        >
          {!onAgain && current.goesBackToOwnGame ? "Back to my open game" : "Play again"}
        </Button>
        {game.turns.length > 0 && <Button onClick={() => setReviewing(true)}>Review</Button>}
        {!isDaily && share}
      </div>
      {isDaily && <Tomorrow current={current} />}
      {isReviewing && <ReviewPanel game={game} onClose={() => setReviewing(false)} />}
    </div>
  );
}

/** Two days in a row can have the same number, so it is a new game that is promised. */
function Tomorrow({ current }: { current: CurrentGame }): JSX.Element {
  const { playing, today, days } = current;
  const isLate = statusOf(playing) === "won" && !countsForStreak(playing);
  const minutes = minutesToNextDay(new Date());
  const wait = [
    minutes >= 60 && plural(Math.floor(minutes / 60), "hour"),
    minutes % 60 > 0 && plural(minutes % 60, "minute"),
  ];
  return (
    <div>
      <p>
        <b>Streak: {plural(streakNow(days, new Date()), "day")}</b>
        {isLate && " (only wins on the day count)"}
      </p>
      {today && statusOf(today) !== "open" ? (
        <p>{`A new game in ${wait.filter(Boolean).join(" ")}.`}</p>
      ) : (
        <p>Today's game is waiting for you under Daily.</p>
      )}
    </div>
  );
}

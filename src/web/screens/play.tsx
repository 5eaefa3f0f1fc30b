import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { isOver } from "../../session/playing.js";
import { GuideButton } from "../components/board/guide.js";
import { Button } from "../components/controls/button.js";
import { Dialog } from "../components/controls/dialog.js";
import { announce } from "../components/text/announce.js";
import type { CurrentGame } from "../storage/current-game.js";
import { type StoredGame, statusOf } from "../storage/stored-game.js";
import { HouseRules } from "./house-rules/house-rules.js";
import { Calendar } from "./play/calendar.js";
import { Ending } from "./play/ending.js";
import { describeOrigin } from "./play/origin.js";
import { useRound } from "./play/use-round.js";
import { Welcome } from "./play/welcome.js";

export function Play({ current }: { current: CurrentGame }): JSX.Element {
  // Choosing rules starts another game, and the box must outlast that.
  const [isChoosing, setChoosing] = useState(false);
  return (
    <>
      <OneGame key={current.playing.id} current={current} onRules={() => setChoosing(true)} />
      {isChoosing && <HouseRules current={current} onClose={() => setChoosing(false)} />}
    </>
  );
}

function OneGame({ current, onRules }: { current: CurrentGame; onRules(): void }): JSX.Element {
  const { playing, today } = current;
  const [rows] = useState(innerWidth < 768 ? 7 : 10);
  const { parts, giveUpButton, hasReplied } = useRound(current, rows);
  const [isBrowsing, setBrowsing] = useState(false);
  const isToday = playing.id === today?.id;
  const state = describeToday(today);
  const myGame = <Button onClick={() => current.openOwn()}>My game</Button>;
  useLayoutEffect(() => {
    scrollTo(0, 0);
    announce();
  }, []);
  return (
    <section class="desk" aria-label="The game">
      <div class="bar">
        {isToday ? (
          myGame
        ) : (
          <Button
            class="today"
            aria-label="Daily number"
            aria-describedby="today"
            onClick={() => current.openDaily()}
          >
            Daily{" "}
            <small id="today" class={state ? undefined : "main"}>
              {state ?? "New"}
            </small>
          </Button>
        )}
        <Button aria-label="House rules" onClick={onRules}>
          Rules
        </Button>
        <GuideButton rules={playing.game.rules} />
        {giveUpButton}
        {current.link !== null && (
          <p class="origin">
            {isToday ? "Today's daily number" : describeOrigin(current)} {!isToday && myGame}
            {playing.kind === "daily" && (
              <Button onClick={() => setBrowsing(true)}>Earlier days</Button>
            )}
            {current.canRestart && (
              <Button onClick={() => current.restartLink()}>Start again from game 1</Button>
            )}
          </p>
        )}
      </div>
      {isOver(playing) ? (
        <Ending current={current} />
      ) : (
        !hasReplied && <Welcome current={current} />
      )}
      {parts}
      {isBrowsing && (
        <Dialog title="Earlier days" onClose={() => setBrowsing(false)}>
          <Calendar current={current} onOpen={() => setBrowsing(false)} />
        </Dialog>
      )}
    </section>
  );
}

/** Null if there is no guess yet. */
function describeToday(today: StoredGame | undefined): string | null {
  if (today === undefined) return null;
  const count = today.game.turns.length;
  const status = statusOf(today);
  if (status === "open") return count === 0 ? null : `${count} so far`;
  return status === "won" ? `Won in ${count}` : "Given up";
}

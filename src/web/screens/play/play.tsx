// The Play screen.

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { describeSecret } from "../../../game/describe.js";
import { isOver } from "../../../session/playing.js";
import { Guide, GuideButton } from "../../components/board/guide.js";
import { Dialog } from "../../components/controls/dialog.js";
import { Button } from "../../components/controls/forms.js";
import { announce } from "../../components/text/announce.js";
import type { CurrentGame } from "../../storage/current-game.js";
import { isBlank, type StoredGame, statusOf } from "../../storage/stored-game.js";
import { useStoredValue } from "../../storage/stored-value.js";
import { IS_WELCOMED } from "../../storage/values.js";
import { EASY_START, HouseRules } from "../house-rules/house-rules.js";
import { Calendar } from "./calendar.js";
import { Ending } from "./ending.js";
import { describeOrigin } from "./share-text.js";
import { useGameControls } from "./use-game-controls.js";

export function Play({ current }: { current: CurrentGame }): JSX.Element {
  // Choosing rules starts another game, and the dialog must stay open through that.
  const [isRulesOpen, setRulesOpen] = useState(false);
  return (
    <>
      <GameView key={current.playing.id} current={current} onRules={() => setRulesOpen(true)} />
      {isRulesOpen && <HouseRules current={current} onClose={() => setRulesOpen(false)} />}
    </>
  );
}

function GameView({ current, onRules }: { current: CurrentGame; onRules(): void }): JSX.Element {
  const { playing, today } = current;
  const [rows] = useState(innerWidth < 768 ? 7 : 10);
  const { controls, giveUpButton, hasFeedback } = useGameControls(current, rows);
  const [isCalendarOpen, setCalendarOpen] = useState(false);
  const isToday = playing.id === today?.id;
  const todayStatus = describeToday(today);
  const myGame = <Button onClick={() => current.openOwn()}>My game</Button>;
  useLayoutEffect(() => {
    scrollTo(0, 0);
    announce();
  }, []);
  return (
    <section class="game-layout" aria-label="The game">
      <div class="toolbar">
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
            <small id="today" class={todayStatus ? undefined : "primary"}>
              {todayStatus ?? "New"}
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
              <Button onClick={() => setCalendarOpen(true)}>Earlier days</Button>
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
        !hasFeedback && <Welcome current={current} />
      )}
      {controls}
      {isCalendarOpen && (
        <Dialog title="Earlier days" onClose={() => setCalendarOpen(false)}>
          <Calendar current={current} onOpen={() => setCalendarOpen(false)} />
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

/** On a first visit the rules cover the notepad, until they are dismissed or a guess is made. */
function Welcome({ current }: { current: CurrentGame }): JSX.Element | null {
  const [isWelcomed, setWelcomed] = useStoredValue(IS_WELCOMED);
  const { rules } = current.playing.game;
  if (isWelcomed || !current.gameStore.all().every(isBlank)) return null;
  return (
    <div class="card overlay welcome">
      <h2>I am thinking of {describeSecret(rules)}.</h2>
      <Guide rules={rules} />
      <div class="row">
        {current.link === null && !rules.byPlace && (
          <Button class="primary" onClick={() => current.chooseRules(EASY_START)}>
            Easy start: 2 digits
          </Button>
        )}
        <Button onClick={() => setWelcomed(true)}>Got it</Button>
      </div>
    </div>
  );
}

// The Play screen: the daily game, a practice game, or the game of a link.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { describeSecret } from "../../../game/describe.js";
import { Guide } from "../../components/board/guide.js";
import { Button } from "../../components/controls/forms.js";
import { announce } from "../../components/text/announce.js";
import { playedGames } from "../../state/games.js";
import {
  canRestart,
  gameAddress,
  isOfferingRestart,
  openGame,
  restartLink,
  resume,
} from "../../state/open-game.js";
import { DAILY } from "../../state/router.js";
import { readValue, useStoredValue, writeValue } from "../../state/store.js";
import { isBlank, isOwn, type StoredGame, statusOf } from "../../state/stored-game.js";
import { DRAFTS, IS_WELCOMED, SHOWS_NOTES } from "../../state/values.js";
import { Settings } from "../settings/settings.js";
import { Ending } from "./ending.js";
import { describeGame } from "./share-text.js";
import { useGameControls } from "./use-game-controls.js";

const ROWS = 6;

export function Play(): JSX.Element | null {
  const stored = openGame.value;
  // Choosing rules starts another game, and the dialog must stay open through that.
  const [showsSettings, setShowsSettings] = useState(false);
  if (stored === undefined) return null;
  if (isOfferingRestart.value) return <RestartOffer stored={stored} />;
  return (
    <>
      <GameView key={stored.id} stored={stored} onRules={() => setShowsSettings(true)} />
      {showsSettings && <Settings onClose={() => setShowsSettings(false)} />}
    </>
  );
}

function GameView({ stored, onRules }: { stored: StoredGame; onRules(): void }): JSX.Element {
  const [showsNotes, setShowsNotes] = useStoredValue(SHOWS_NOTES);
  const notesButton = (
    <Button
      class="notes-toggle"
      aria-pressed={showsNotes}
      onClick={() => setShowsNotes(!showsNotes)}
    >
      Notes
    </Button>
  );
  const { controls, giveUpButton, hasFeedback } = useGameControls(stored, ROWS, notesButton);
  const isTyping = hasFeedback || Boolean(readValue(DRAFTS)[stored.id]);
  const isFirstVisit = !readValue(IS_WELCOMED) && playedGames.value.every(isBlank);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    announce();
  }, []);
  return (
    <section
      class={showsNotes ? "game-layout play with-notes" : "game-layout play"}
      aria-label="The game"
    >
      <div class="toolbar">
        <h2>{describeGame(stored)}</h2>
        {isOwn(stored) && (
          <Button aria-label="House rules" onClick={onRules}>
            Rules
          </Button>
        )}
        {canRestart.value && stored.round > 0 && (
          <Button onClick={restartLink}>Start again from game 1</Button>
        )}
        {giveUpButton}
      </div>
      {statusOf(stored) !== "open" && <Ending stored={stored} />}
      {isFirstVisit && !isTyping && <Welcome stored={stored} />}
      {controls}
    </section>
  );
}

/** On a first visit the rules cover the game, until they are dismissed or a digit is typed. */
function Welcome({ stored }: { stored: StoredGame }): JSX.Element {
  const { rules } = stored.game;
  return (
    <div class="overlay welcome">
      <h2>Guess my number</h2>
      <p>I am thinking of {describeSecret(rules)}. Each guess gets a clue.</p>
      <Guide rules={rules} />
      <Button class="primary" onClick={() => writeValue(IS_WELCOMED, true)}>
        {gameAddress.value === DAILY ? "Play today's game" : "Start the game"}
      </Button>
    </div>
  );
}

/** On a shared computer, the next visitor must not be shown the answer. */
function RestartOffer({ stored }: { stored: StoredGame }): JSX.Element {
  return (
    <section class="card row">
      <p>Someone has already played this game on this computer.</p>
      <Button class="primary" onClick={restartLink}>
        Start again
      </Button>
      <Button onClick={() => resume(stored)}>That was me: show my game</Button>
    </section>
  );
}

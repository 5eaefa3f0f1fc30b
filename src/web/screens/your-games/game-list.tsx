// The list of all games, a page at a time.

import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { countHints } from "../../../coach/deduction-hint.js";
import { rulesInWords } from "../../../game/describe.js";
import { plural, withCommas } from "../../../game/text.js";
import { noonOf } from "../../../session/streak.js";
import { ReviewPanel } from "../../components/coaching/review.js";
import { ConfirmButton } from "../../components/controls/dialog.js";
import { Button } from "../../components/controls/forms.js";
import { announce } from "../../components/text/announce.js";
import { formatDate, GameText } from "../../components/text/game-text.js";
import { discardGame, today } from "../../state/games.js";
import { resume } from "../../state/open-game.js";
import {
  dayOf,
  type GameKind,
  type StoredGame,
  type StoredStatus,
  statusOf,
} from "../../state/stored-game.js";

const PAGE_SIZE = 10;

export function GameList({ games }: { games: readonly StoredGame[] }): JSX.Element {
  const [wantedPage, setWantedPage] = useState(0);
  const pages = Math.ceil(games.length / PAGE_SIZE);
  // Discarding a game can take the last page away.
  const page = Math.min(wantedPage, pages - 1);
  const pageButton = (label: string, to: number): JSX.Element => {
    const exists = to >= 0 && to < pages;
    return (
      <Button aria-disabled={!exists} onClick={() => setWantedPage(exists ? to : page)}>
        {label}
      </Button>
    );
  };
  return (
    <section class="card stack" aria-label="All your games">
      <h2>All your games ({withCommas(games.length)})</h2>
      {pages > 1 && (
        <div class="pager" data-allow-double-press>
          {pageButton("Newer", page - 1)}
          <select
            aria-label="Page"
            value={page}
            onChange={(event) => setWantedPage(event.currentTarget.selectedIndex)}
          >
            {Array.from({ length: pages }, (_, index) => (
              <option key={index} value={index}>
                {index + 1} of {pages}
              </option>
            ))}
          </select>
          {pageButton("Older", page + 1)}
        </div>
      )}
      <ul class="game-list">
        {games.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE).map((stored) => (
          <GameRow key={stored.id} stored={stored} />
        ))}
      </ul>
    </section>
  );
}

const KIND_NAMES: Readonly<Record<GameKind, string>> = {
  own: "",
  hidden: "Hidden number",
  daily: "Daily number",
  class: "Class link",
  challenge: "Challenge",
  file: "From a file",
};
const RESULTS: Readonly<Record<StoredStatus, string>> = {
  open: "Not finished after",
  won: "Won in",
  lost: "Lost after",
  "given up": "Gave up after",
};

function GameRow({ stored }: { stored: StoredGame }): JSX.Element {
  const [isReviewing, setReviewing] = useState(false);
  const id = useId();
  const { game } = stored;
  const status = statusOf(stored);
  const isOpen = status === "open";
  // Today's game cannot be started again, so it would only come back.
  const isTodays = stored.kind === "daily" && dayOf(stored) === today.value;
  const discard = (): void => {
    discardGame(stored);
    announce("The game was thrown away.");
  };
  return (
    <li>
      <p id={id}>
        <b>
          {RESULTS[status]} {plural(game.turns.length, "guess")}
        </b>{" "}
        {!isOpen && (
          <span class={status === "won" ? "secret found" : "secret"}>
            <span class="visually-hidden">The number was </span>
            <span translate={false}>{game.secret}</span>
          </span>
        )}{" "}
        <span class="muted">
          {dateOf(stored)}
          <GameText rules={game.rules} text={details(stored)} />
        </span>
      </p>
      <div class="row">
        {isOpen && (
          <Button aria-describedby={id} onClick={() => resume(stored)}>
            Resume
          </Button>
        )}
        {isOpen && !isTodays && (
          <ConfirmButton
            aria-describedby={id}
            question="Throw this game away? It will not count as a loss."
            yes="Yes, throw it away"
            no="Keep it"
            onYes={discard}
          >
            Throw away
          </ConfirmButton>
        )}
        {!isOpen && game.turns.length > 0 && (
          <Button aria-describedby={id} onClick={() => setReviewing(true)}>
            Review
          </Button>
        )}
      </div>
      {isReviewing && <ReviewPanel game={game} onClose={() => setReviewing(false)} />}
    </li>
  );
}

function dateOf(stored: StoredGame): string {
  if (stored.kind === "daily") return `${formatDate(noonOf(dayOf(stored)))} · `;
  const time = stored.endedAt ?? stored.startedAt;
  // A game that was saved from damaged data may have lost its date.
  if (time === 0) return "";
  return `${stored.kind === "file" ? "Loaded on " : ""}${formatDate(new Date(time))} · `;
}

function details({ game, kind, hints }: StoredGame): string {
  return [
    KIND_NAMES[kind],
    rulesInWords(game.rules),
    countHints(hints) > 0 && `With ${plural(countHints(hints), "hint")}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { rulesInWords } from "../../../game/describe.js";
import { plural } from "../../../game/text.js";
import { goTo } from "../../address.js";
import { ReviewPanel } from "../../components/coaching/review.js";
import { Button } from "../../components/controls/button.js";
import { ConfirmDialog } from "../../components/controls/dialog.js";
import { announce } from "../../components/text/announce.js";
import { GameText } from "../../components/text/game-text.js";
import { dayOf } from "../../daily.js";
import { noonOf, printDate } from "../../dates.js";
import type { CurrentGame } from "../../storage/current-game.js";
import { type Kind, type Status, type StoredGame, statusOf } from "../../storage/stored-game.js";

const KIND_NAMES: Readonly<Record<Kind, string>> = {
  own: "",
  hidden: "Hidden number",
  daily: "Daily number",
  class: "Class link",
  challenge: "Challenge",
  file: "From a file",
};
const RESULTS: Readonly<Record<Status, string>> = {
  open: "Open, after",
  won: "Won in",
  lost: "Lost after",
  "given up": "Gave up after",
};

export function GameRow({
  kept,
  current,
}: {
  kept: StoredGame;
  current: CurrentGame;
}): JSX.Element {
  const [stage, setStage] = useState<"closed" | "asking" | "reviewing">("closed");
  const id = useId();
  const { game } = kept;
  const status = statusOf(kept);
  const isOpen = status === "open";
  const close = (): void => setStage("closed");
  const resume = (): void => {
    current.resume(kept);
    goTo(current.address);
  };
  const drop = (): void => {
    current.shelf.drop(kept.id);
    announce("The game was dropped.");
  };
  const button = (label: string, onClick: () => void, look?: "main"): JSX.Element => (
    <Button class={look} aria-describedby={id} onClick={onClick}>
      {label}
    </Button>
  );
  return (
    <li>
      <p id={id}>
        <b>
          {RESULTS[status]} {plural(game.turns.length, "guess")}
        </b>{" "}
        {!isOpen && (
          <span class={status === "won" ? "secret found" : "secret"}>
            <span class="unseen">The number was </span>
            <span translate={false}>{game.secret}</span>
          </span>
        )}{" "}
        <span class="quiet">
          {dateOf(kept)}
          <GameText rules={game.rules} text={details(kept)} />
        </span>
      </p>
      <div class="row">
        {isOpen && button("Resume", resume, "main")}
        {isOpen && button("Drop", () => setStage("asking"))}
        {!isOpen && game.turns.length > 0 && button("Review", () => setStage("reviewing"))}
      </div>
      {isOpen && stage === "asking" && (
        <ConfirmDialog
          question="Drop this game? It will not count as a loss."
          yes="Yes, drop it"
          no="Keep it"
          onYes={drop}
          onClose={close}
        />
      )}
      {stage === "reviewing" && <ReviewPanel game={game} onClose={close} />}
    </li>
  );
}

function dateOf(kept: StoredGame): string {
  if (kept.kind === "daily") return `${printDate(noonOf(dayOf(kept)))} · `;
  const time = kept.endedAt ?? kept.startedAt;
  // A game that was saved from damaged data may have lost its date.
  if (time === 0) return "";
  return `${kept.kind === "file" ? "Loaded on " : ""}${printDate(new Date(time))} · `;
}

function details({ game, kind, hints }: StoredGame): string {
  return [
    KIND_NAMES[kind],
    rulesInWords(game.rules),
    hints.length > 0 && `With ${plural(hints.length, "hint")}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { kindsOf, type WordKind } from "../../../game/clue-words.js";
import { gameStatus } from "../../../game/game.js";
import { nameRules } from "../../../game/rule-flags.js";
import { plural } from "../../../game/text.js";
import { describeEnding } from "../../../sitting/remarks.js";
import { CopyButton } from "../../parts/forms.js";
import type { CurrentGame } from "../../storage/current-game.js";

const SHAPES: Readonly<Record<WordKind, string>> = { pico: "▲", fermi: "■", bagel: "○" };

export function Ending({
  current,
  onReview,
}: {
  current: CurrentGame;
  onReview(): void;
}): JSX.Element {
  const { game } = current.playing;
  const again = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => again.current?.focus({ preventScroll: true }), []);
  return (
    <div class={gameStatus(game) === "won" ? "card ending won" : "card ending"}>
      <h2>{describeEnding(game)}</h2>
      <div class="row">
        <button
          type="button"
          class="main"
          ref={again}
          onKeyDown={ignoreHeldKey}
          onClick={(): void => current.playAgain()}
        >
          Play again
        </button>
        {game.turns.length > 0 && (
          <button type="button" onClick={onReview}>
            Review
          </button>
        )}
        <CopyButton label="Copy result" text={printResult(current)} />
      </div>
    </div>
  );
}

/** The Enter that won the game may still be down. */
function ignoreHeldKey(event: KeyboardEvent): void {
  if (event.repeat && event.key === "Enter") event.preventDefault();
}

/** Only the shapes of the clues, which say nothing about the digits. */
function printResult({ playing: { game, round }, link }: CurrentGame): string {
  const seed = link?.kind === "seed" ? `, ${link.seed}, game ${round + 1}` : "";
  const outcome = gameStatus(game) === "won" ? "Got it in" : "Not found after";
  return [
    `Pico Fermi Bagel (${nameRules(game.rules)}${seed})`,
    `${outcome} ${plural(game.turns.length, "guess")}`,
    ...game.turns.map(({ clue }) =>
      kindsOf(clue)
        .map((kind) => SHAPES[kind])
        .join(""),
    ),
  ].join("\n");
}

// The ways to start another kind of game. They stay folded away until they are wanted.
import type { JSX } from "preact";
import type { CurrentGame } from "../../storage/current-game.js";
import { RulesForm } from "./rules-form.js";

export function OtherGames({ current }: { current: CurrentGame }): JSX.Element {
  const { rules } = current.playing.game;
  return (
    <>
      <details class="card">
        <summary>House rules</summary>
        <RulesForm rules={rules} onChoose={(chosen): void => current.startNew(chosen)} />
      </details>
      <div class="row">
        {current.canRestart && (
          <button type="button" onClick={(): void => current.restartLink()}>
            Start again from game 1
          </button>
        )}
        {current.link !== null && (
          <button type="button" onClick={(): void => current.openOwn()}>
            Back to my own game
          </button>
        )}
      </div>
    </>
  );
}

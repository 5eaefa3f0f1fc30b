// On a first visit the rules lie over the notepad, until they have been read or a guess is made.
import type { JSX } from "preact";
import * as v from "valibot";
import { describeSecret } from "../../../game/describe.js";
import { Guide } from "../../components/board/guide.js";
import { Button } from "../../components/controls/button.js";
import { EASY_START } from "../../storage/chosen-rules.js";
import type { CurrentGame } from "../../storage/current-game.js";
import { type Memory, useRemembered } from "../../storage/remembered.js";
import { isBlank } from "../../storage/stored-game.js";

const WELCOMED: Memory<boolean> = {
  name: "welcomed",
  scope: "browser",
  schema: v.boolean(),
  initial: false,
};

export function Welcome({ current }: { current: CurrentGame }): JSX.Element | null {
  const [isWelcomed, setWelcomed] = useRemembered(WELCOMED);
  const { rules } = current.playing.game;
  if (isWelcomed || !current.shelf.all().every(isBlank)) return null;
  return (
    <div class="card cover welcome">
      <h2>I am thinking of {describeSecret(rules)}.</h2>
      <Guide rules={rules} />
      <div class="row">
        {current.link === null && !rules.byPlace && (
          <Button class="main" onClick={() => current.choose(EASY_START)}>
            Easy start: 2 digits
          </Button>
        )}
        <Button onClick={() => setWelcomed(true)}>Got it</Button>
      </div>
    </div>
  );
}

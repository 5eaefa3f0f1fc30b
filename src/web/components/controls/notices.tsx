// What the page has to say above any screen.
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { CurrentGame } from "../../storage/current-game.js";
import { STORES, useStore } from "../../storage/store.js";
import { announceToo } from "../text/announce.js";
import { Button } from "./button.js";

const NOT_KEPT =
  "Your games and puzzles are not being kept, because this browser's storage is off or full. Save finished games under Your games before you close the page.";
const SET_ASIDE =
  "Some stored data could not be read. It is set aside, unchanged, under Your games.";

interface NoticesProps {
  readonly current: CurrentGame;
  readonly isPlaying: boolean;
}

export function Notices({ current, isPlaying }: NoticesProps): JSX.Element {
  const unkept = [...useStore(STORES.browser).unkept, ...useStore(STORES.tab).unkept];
  const left = isPlaying && current.leftOpen;
  return (
    <>
      {current.linkProblem && <Notice key={current.linkProblem} text={current.linkProblem} />}
      {unkept.length > 0 && <Notice text={NOT_KEPT} />}
      {current.shelf.hasSetAside && <Notice text={SET_ASIDE} />}
      {left && (
        <Notice key={left.id} text="Your open game was kept.">
          <Button onClick={() => current.goBackTo(left)}>Back to it</Button>
        </Notice>
      )}
    </>
  );
}

function Notice(props: { text: string; children?: ComponentChildren }): JSX.Element | null {
  const [isClosed, setClosed] = useState(false);
  useEffect(() => announceToo(props.text), []);
  if (isClosed) return null;
  return (
    <p class="notice">
      <span>{props.text}</span>
      {props.children}
      <Button onClick={() => setClosed(true)}>OK</Button>
    </p>
  );
}

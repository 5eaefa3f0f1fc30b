// Warnings and notices that appear above any screen.

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { goBackTo, leftGame, linkError } from "../../state/open-game.js";
import { screen } from "../../state/router.js";
import { store } from "../../state/store.js";
import { appendAnnouncement } from "../text/announce.js";
import { Button } from "./forms.js";

const NOT_SAVED =
  "Your games and puzzles are not being saved, because this browser's storage is off or full. Back up under Your games before you close the page.";
const SET_ASIDE =
  "Some stored data could not be read. It is set aside, unchanged, under Your games.";

export function Notices(): JSX.Element {
  const left = screen.value === "play" && leftGame.value;
  return (
    <>
      {linkError.value && <Notice key={linkError.value} text={linkError.value} />}
      {store.unsaved.value.length > 0 && <Notice text={NOT_SAVED} />}
      {store.hasSetAside.value && <Notice text={SET_ASIDE} />}
      {left && (
        <Notice key={left.id} text="Your other game is saved.">
          <Button onClick={() => goBackTo(left)}>Go back to it</Button>
        </Notice>
      )}
    </>
  );
}

function Notice(props: { text: string; children?: ComponentChildren }): JSX.Element | null {
  const [isClosed, setClosed] = useState(false);
  useEffect(() => appendAnnouncement(props.text), []);
  if (isClosed) return null;
  return (
    <p class="notice">
      <span>{props.text}</span>
      {props.children}
      <Button onClick={() => setClosed(true)}>OK</Button>
    </p>
  );
}

// Warnings and notices that appear above any screen.

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { STORAGE, useStorage } from "../../storage/browser-storage.js";
import type { CurrentGame } from "../../storage/current-game.js";
import { appendAnnouncement } from "../text/announce.js";
import { Button } from "./forms.js";

const NOT_SAVED =
  "Your games and puzzles are not being saved, because this browser's storage is off or full. Save finished games under Your games before you close the page.";
const SET_ASIDE =
  "Some stored data could not be read. It is set aside, unchanged, under Your games.";

interface NoticesProps {
  readonly current: CurrentGame;
  readonly isPlaying: boolean;
}

export function Notices({ current, isPlaying }: NoticesProps): JSX.Element {
  const unsavedKeys = [
    ...useStorage(STORAGE.browser).unsavedKeys,
    ...useStorage(STORAGE.tab).unsavedKeys,
  ];
  const leftGame = isPlaying && current.leftOpen;
  return (
    <>
      {current.linkError && <Notice key={current.linkError} text={current.linkError} />}
      {unsavedKeys.length > 0 && <Notice text={NOT_SAVED} />}
      {current.gameStore.hasSetAside && <Notice text={SET_ASIDE} />}
      {leftGame && (
        <Notice key={leftGame.id} text="Your other game is saved.">
          <Button onClick={() => current.goBackTo(leftGame)}>Go back to it</Button>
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

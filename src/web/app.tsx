import type { JSX } from "preact";
import { useLayoutEffect, useReducer, useRef, useState } from "preact/hooks";
import { addressOf } from "../classroom/joining.js";
import { parseCodeLink } from "../classroom/typed-codes.js";
import { attempt } from "../game/checked.js";
import { restoreLostFocus } from "./components/controls/focus.js";
import { Button } from "./components/controls/forms.js";
import { Notices } from "./components/controls/notices.js";
import {
  currentAddress,
  goTo,
  isCodeLink,
  replaceAddress,
  SCREENS,
  type Screen,
  screenAt,
} from "./routing.js";
import { Classroom } from "./screens/classroom/classroom.js";
import { Lead } from "./screens/lead/lead.js";
import { Play } from "./screens/play/play.js";
import { Projector } from "./screens/projector/projector.js";
import { Puzzles } from "./screens/puzzles/puzzles.js";
import { YourGames } from "./screens/your-games/your-games.js";
import type { CurrentGame } from "./storage/current-game.js";

const MINUTE_MS = 60_000;

export function App({ current }: { current: CurrentGame }): JSX.Element {
  const screen = useScreen(current);
  const isProjector = screen === "projector";
  const show = (name: Screen): void => goTo(name === "play" ? current.address : name);
  // A game on the projector goes on under Play. A puzzle or a code goes back to where it came from.
  const previousAddress = useRef<string | null>(null);
  if (!isProjector) previousAddress.current = currentAddress();
  const leave = (): void =>
    currentAddress() === "projector" || previousAddress.current === null
      ? show("play")
      : goTo(previousAddress.current);

  return (
    <div class={isProjector ? "app projector" : "app"}>
      <header>
        <h1 translate={false}>
          <Logo /> Pico Fermi Bagel
        </h1>
        {isProjector ? (
          <Button onClick={leave}>Leave projector view</Button>
        ) : (
          <nav aria-label="Screens">
            {(Object.keys(SCREENS) as (keyof typeof SCREENS)[]).map((name) => (
              <Button
                key={name}
                aria-current={name === screen ? "page" : undefined}
                onClick={() => show(name)}
              >
                {SCREENS[name]}
              </Button>
            ))}
          </nav>
        )}
      </header>
      <main tabIndex={-1}>
        <Notices current={current} isPlaying={screen === "play"} />
        {screen === "play" &&
          (current.isOfferingRestart ? (
            <RestartOffer current={current} />
          ) : (
            <Play current={current} />
          ))}
        {isProjector && <Projector current={current} />}
        {screen === "lead" && <Lead />}
        {screen === "puzzles" && <Puzzles />}
        {screen === "classroom" && <Classroom current={current} />}
        {screen === "games" && <YourGames current={current} />}
      </main>
    </div>
  );
}

/** Keeps the screen, the game and the address in step, with each other and with other tabs. */
function useScreen(current: CurrentGame): Screen {
  const [, rerender] = useReducer<number, void>((count) => count + 1, 0);
  useState(() => {
    const followAddress = (): void => {
      const activity = isCodeLink(currentAddress())
        ? attempt(() => parseCodeLink(currentAddress()))
        : null;
      if (activity?.ok) replaceAddress(addressOf(activity.value));
      if (screenAt(currentAddress()) === "play") {
        current.open(currentAddress());
        replaceAddress(current.address);
      }
      rerender();
    };
    current.gameStore.storage.subscribe(rerender);
    followAddress();
    // This comes with a new link, and with the Back and Forward buttons.
    addEventListener("popstate", followAddress);
    // The time to the next daily game counts down, and a tab left open overnight must offer it.
    setInterval(() => current.gameStore.storage.sync(), MINUTE_MS);
    addEventListener("click", restoreLostFocus, { capture: true });
  });
  const screen = screenAt(currentAddress());
  useLayoutEffect(() => {
    // A move to a game with another address is a step that Back can undo.
    if (screen === "play") goTo(current.address);
  });
  useLayoutEffect(() => scrollTo(0, 0), [currentAddress()]);
  return screen;
}

/** On a shared computer, the next visitor must not be shown the answer. */
function RestartOffer({ current }: { current: CurrentGame }): JSX.Element {
  return (
    <section class="card row">
      <p>Someone has already played this game on this computer.</p>
      <Button class="primary" onClick={() => current.restartLink()}>
        Start again
      </Button>
      <Button onClick={() => current.resume(current.playing)}>That was me: show my game</Button>
    </section>
  );
}

function Logo(): JSX.Element {
  return (
    <svg class="logo" viewBox="0 0 40 40" aria-hidden="true">
      <circle cx="20" cy="20" r="13" fill="none" stroke="#d9862e" stroke-width="13" />
      <path
        d="M12 9l2-1m8-2l2 1m6 4l1 2m3 8v2m-5 7l-2 1m-8 3h-2m-7-5l-1-2m-3-8l1-2"
        stroke="#fff3d9"
        stroke-width="1.8"
        stroke-linecap="round"
      />
    </svg>
  );
}

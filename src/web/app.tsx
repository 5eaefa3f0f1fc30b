import type { JSX } from "preact";
import { useEffect, useReducer, useRef, useState } from "preact/hooks";
import { printRules } from "../game/rule-flags.js";
import { announceToo } from "./parts/announce.js";
import { Classroom } from "./screens/classroom.js";
import { Lead } from "./screens/lead.js";
import { Play } from "./screens/play.js";
import { Puzzles } from "./screens/puzzles.js";
import { Games } from "./screens/your-games.js";
import { CurrentGame } from "./storage/current-game.js";
import { Store } from "./storage/store.js";

const SCREENS = ["Play", "You lead", "Puzzles", "Classroom", "Your games"] as const;
type Screen = (typeof SCREENS)[number];

export function App(): JSX.Element {
  const [current] = useState(() => new CurrentGame(new Store()));
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const [screen, setScreen] = useState<Screen>("Play");
  const [isProjector, setProjector] = useState(false);
  const visited = useRef(new Set<Screen>()).current.add(screen);
  current.onChange = redraw;

  useEffect(() => {
    addEventListener("storage", () => redraw());
    addEventListener("click", rescueFocus, { capture: true });
    // This comes with a new link, and with the Back and Forward buttons.
    addEventListener("popstate", () => {
      current.openLink(location.hash.slice(1), history.state);
      setScreen("Play");
    });
  }, [current]);

  const project = (): void => {
    setProjector(true);
    setScreen("Play");
  };
  const { rules } = current.playing.game;
  // These two stay in the page once they are opened, so a look at another screen loses nothing.
  const kept = (name: Screen, content: JSX.Element): JSX.Element | false =>
    visited.has(name) && (
      <div hidden={screen !== name} key={name + printRules(rules)}>
        {content}
      </div>
    );

  return (
    <div class={isProjector ? "app projector" : "app"}>
      <header>
        <h1>
          <Logo /> Pico Fermi Bagel
        </h1>
        {isProjector ? (
          <button type="button" onClick={(): void => setProjector(false)}>
            Leave projector view
          </button>
        ) : (
          <nav aria-label="Screens">
            {SCREENS.map((name) => (
              <button
                type="button"
                key={name}
                aria-current={name === screen ? "page" : undefined}
                onClick={(): void => setScreen(name)}
              >
                {name}
              </button>
            ))}
          </nav>
        )}
      </header>
      <main tabIndex={-1}>
        <Notice text={current.linkProblem} />
        <Notice
          text={
            current.store.isKeeping
              ? ""
              : "Your games are not being kept, because this browser's storage is off or full. You can still save them under Your games."
          }
        />
        <Notice
          text={
            current.store.hasSetAside
              ? "Some stored data could not be read. It is set aside, unchanged, under Your games."
              : ""
          }
        />
        {screen === "Play" && (
          <Play key={current.serial} current={current} isProjector={isProjector} />
        )}
        {kept("You lead", <Lead rules={rules} />)}
        {kept("Puzzles", <Puzzles rules={rules} />)}
        {screen === "Classroom" && <Classroom current={current} onProject={project} />}
        {screen === "Your games" && <Games current={current} />}
      </main>
    </div>
  );
}

/** If a button goes away when it is pressed, the keyboard must not be left nowhere. */
function rescueFocus({ target }: Event): void {
  const place = (target as Element).closest("section");
  requestAnimationFrame(() => {
    if ((target as Element).isConnected || document.activeElement !== document.body) return;
    const next =
      document.querySelector(".keypad input") ??
      (place?.isConnected ? place.querySelector("button") : null) ??
      document.querySelector("main");
    (next as HTMLElement).focus({ preventScroll: true });
  });
}

function Notice({ text }: { text: string }): JSX.Element | null {
  const [closed, setClosed] = useState("");
  useEffect(() => {
    if (text === "") setClosed("");
    else announceToo(text);
  }, [text]);
  if (text === "" || text === closed) return null;
  return (
    <p class="notice">
      <span>{text}</span>
      <button type="button" onClick={(): void => setClosed(text)}>
        OK
      </button>
    </p>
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

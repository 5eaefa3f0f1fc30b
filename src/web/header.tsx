// The bar above every screen: the name, the streak and the menu.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { plural } from "../game/text.js";
import { countsForStreak, currentStreak } from "../session/streak.js";
import { GuideButton } from "./components/board/guide.js";
import { Dialog } from "./components/controls/dialog.js";
import { Button } from "./components/controls/forms.js";
import { Calendar } from "./screens/play/calendar.js";
import { Settings } from "./screens/settings/settings.js";
import { dailyGames, today } from "./state/games.js";
import { gameAddress, openGame, playDaily, playPractice } from "./state/open-game.js";
import { address, DAILY, goTo, PRACTICE, screen } from "./state/router.js";
import { store } from "./state/store.js";

export function Header(): JSX.Element {
  const isProjector = screen.value === "projector";
  // A game on the projector goes on under Play. A puzzle or a code goes back to where it came from.
  const previousAddress = useRef<string | null>(null);
  if (!isProjector) previousAddress.current = address.value;
  const leave = (): void =>
    goTo(address.value === "projector" ? gameAddress.value : (previousAddress.current ?? ""));
  const rules = screen.value === "play" && openGame.value?.game.rules;
  return (
    <header>
      <h1 translate={false}>
        <Logo /> Pico Fermi Bagel
      </h1>
      {isProjector ? (
        <Button onClick={leave}>Leave projector view</Button>
      ) : (
        <>
          <Menu />
          <StreakButton />
          {rules && <GuideButton rules={rules} />}
        </>
      )}
    </header>
  );
}

function StreakButton(): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const streak = currentStreak(dailyGames.value, store.now.value);
  return (
    <>
      <Button
        class={countsForStreak(dailyGames.value, today.value) ? "streak lit" : "streak"}
        aria-label={`Streak: ${plural(streak, "day")}`}
        onClick={() => setOpen(true)}
      >
        <svg viewBox="0 0 16 20" aria-hidden="true">
          <path d="M8 1c.5 4.5 7 6.5 7 11.5a7 6.5 0 0 1-14 0c0-2 1-3.5 2.5-5 .3 1.5 1 2.3 2 2.5C5 6.5 5.5 3.5 8 1z" />
        </svg>
        <b>{streak}</b>
      </Button>
      {isOpen && (
        <Dialog title="Your daily games" onClose={() => setOpen(false)}>
          <Calendar onOpen={() => setOpen(false)} />
        </Dialog>
      )}
    </>
  );
}

/** A row on a wide screen, and behind a button on a narrow one. */
function Menu(): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const [showsSettings, setShowsSettings] = useState(false);
  const toggle = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => setOpen(false), [address.value]);
  const here = screen.value === "play" ? address.value : screen.value;
  const items: readonly (readonly [name: string, place: string, open?: () => void])[] = [
    ["Daily", DAILY, playDaily],
    ["Practice", PRACTICE, playPractice],
    ["Puzzles", "puzzles"],
    ["You lead", "lead"],
    ["Your games", "games"],
    ["Settings", "settings", () => setShowsSettings(true)],
    ["Classroom", "classroom"],
  ];
  const close = (): void => {
    if (isOpen) toggle.current?.focus();
    setOpen(false);
  };
  return (
    <>
      <nav aria-label="Screens" onKeyDown={({ key }) => key === "Escape" && close()}>
        <Button
          class="menu-toggle"
          ref={toggle}
          aria-label="Menu"
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        >
          <svg viewBox="0 0 20 20" aria-hidden="true">
            <path d="M2 4h16M2 10h16M2 16h16" />
          </svg>
        </Button>
        {isOpen && <div class="menu-backdrop" aria-hidden="true" onClick={close} />}
        <div class="menu">
          {items.map(([name, place, open = () => goTo(place)]) => (
            <Button
              key={name}
              aria-current={place === here ? "page" : undefined}
              onClick={() => {
                close();
                open();
              }}
            >
              {name}
            </Button>
          ))}
        </div>
      </nav>
      {showsSettings && <Settings onClose={() => setShowsSettings(false)} />}
    </>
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

// The daily numbers of one month. Each day shows its result, and opens its game.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { plural } from "../../../game/text.js";
import {
  addDays,
  countsForStreak,
  currentStreak,
  longestStreak,
  noonOf,
} from "../../../session/streak.js";
import { Button } from "../../components/controls/forms.js";
import { formatDate } from "../../components/text/game-text.js";
import { dailyGames, today } from "../../state/games.js";
import { playDaily } from "../../state/open-game.js";
import { store } from "../../state/store.js";
import { isBlank, type StoredGame, statusOf } from "../../state/stored-game.js";

const WEEK = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

export function Calendar({ onOpen }: { onOpen?(): void }): JSX.Element {
  const [games, todaysDate] = [dailyGames.value, today.value];
  const [shownDay, setShownDay] = useState(todaysDate);
  const month = shownDay.slice(0, -2);
  const dates = Array.from({ length: 31 }, (_, index) => addDays(`${month}01`, index)).filter(
    (day) => day.startsWith(month),
  );
  const [before, after] = [addDays(dates[0], -1), addDays(dates[0], dates.length)];
  const open = (day: string): void => {
    onOpen?.();
    playDaily(day);
  };
  return (
    <div class="calendar stack">
      <p>
        Your streak is {plural(currentStreak(games, store.now.value), "day")}. Your longest is{" "}
        {plural(longestStreak(games), "day")}.
      </p>
      <div class="pager" data-allow-double-press>
        <Button onClick={() => setShownDay(before)}>Earlier</Button>
        <h3>{formatDate(noonOf(dates[0])).replace("1 ", "")}</h3>
        <Button
          aria-disabled={after > todaysDate}
          onClick={() => setShownDay(after > todaysDate ? shownDay : after)}
        >
          Later
        </Button>
      </div>
      <div class="days">
        {WEEK.map((name) => (
          <span key={name} class="muted" aria-hidden="true">
            {name}
          </span>
        ))}
        {dates.map((day, index) => {
          const [mark, result] = resultOf(games.get(day));
          const isInStreak = countsForStreak(games, day);
          return (
            <Button
              key={day}
              class={isInStreak ? "in-streak" : undefined}
              style={{ gridColumn: noonOf(day).getDay() || WEEK.length }}
              aria-label={`${formatDate(noonOf(day))}: ${result}${isInStreak ? " on the day" : ""}`}
              aria-current={day === todaysDate ? "date" : undefined}
              disabled={day > todaysDate}
              onClick={() => open(day)}
            >
              <small>{index + 1}</small>
              <b>{mark}</b>
            </Button>
          );
        })}
      </div>
      <p class="muted">
        ✓4 is a win in 4 guesses, ✕ is given up, and … is not finished. A green day is one that you
        won on that same day. Only those count for your streak. A game begun before midnight has an
        hour more.
      </p>
    </div>
  );
}

function resultOf(stored: StoredGame | undefined): [mark: string, label: string] {
  if (stored === undefined || isBlank(stored)) return ["", "not played"];
  const count = stored.game.turns.length;
  if (statusOf(stored) === "won") return [`✓${count}`, `won in ${plural(count, "guess")}`];
  return statusOf(stored) === "open" ? ["…", "not finished"] : ["✕", "given up"];
}

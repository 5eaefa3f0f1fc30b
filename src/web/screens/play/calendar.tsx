// The daily numbers of one month. Each day shows its result, and opens its game.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { dailySeed } from "../../../game/random.js";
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
import { goTo } from "../../routing.js";
import type { CurrentGame } from "../../storage/current-game.js";
import { isBlank, type StoredGame, statusOf } from "../../storage/stored-game.js";

const WEEK = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

export function Calendar(props: { current: CurrentGame; onOpen?(): void }): JSX.Element {
  const { current, onOpen } = props;
  const { dailyGames } = current;
  const today = dailySeed(new Date());
  const [shownDay, setShownDay] = useState(today);
  const month = shownDay.slice(0, -2);
  const dates = Array.from({ length: 31 }, (_, index) => addDays(`${month}01`, index)).filter(
    (day) => day.startsWith(month),
  );
  const [before, after] = [addDays(dates[0], -1), addDays(dates[0], dates.length)];
  const open = (day: string): void => {
    onOpen?.();
    current.openDaily(day);
    goTo(current.address);
  };
  return (
    <div class="calendar stack">
      <p>
        Your streak is {plural(currentStreak(dailyGames, new Date()), "day")}. Your longest is{" "}
        {plural(longestStreak(dailyGames), "day")}.
      </p>
      <div class="pager" data-allow-double-press>
        <Button onClick={() => setShownDay(before)}>Earlier</Button>
        <h3>{formatDate(noonOf(dates[0])).replace("1 ", "")}</h3>
        <Button
          aria-disabled={after > today}
          onClick={() => setShownDay(after > today ? shownDay : after)}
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
          const [mark, result] = resultOf(dailyGames.get(day));
          const isInStreak = countsForStreak(dailyGames, day);
          return (
            <Button
              key={day}
              class={isInStreak ? "in-streak" : undefined}
              style={{ gridColumn: noonOf(day).getDay() || WEEK.length }}
              aria-label={`${formatDate(noonOf(day))}: ${result}${isInStreak ? " on the day" : ""}`}
              aria-current={day === today ? "date" : undefined}
              disabled={day > today}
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
        won on that same day. Only those count for your streak.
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

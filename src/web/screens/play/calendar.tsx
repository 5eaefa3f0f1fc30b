// The daily numbers of one month. Each day shows its result, and opens its game.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { dailySeed } from "../../../game/random.js";
import { plural } from "../../../game/text.js";
import { goTo } from "../../address.js";
import { Button } from "../../components/controls/button.js";
import { countsForStreak, longestStreak, streakNow } from "../../daily.js";
import { addDays, noonOf, printDate } from "../../dates.js";
import type { CurrentGame } from "../../storage/current-game.js";
import { isBlank, type StoredGame, statusOf } from "../../storage/stored-game.js";

const WEEK = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

export function Calendar({
  current,
  onOpen,
}: {
  current: CurrentGame;
  onOpen?(): void;
}): JSX.Element {
  const { days } = current;
  const today = dailySeed(new Date());
  const [shown, show] = useState(today);
  const month = shown.slice(0, -2);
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
        Your streak is {plural(streakNow(days, new Date()), "day")}. Your longest is{" "}
        {plural(longestStreak(days), "day")}.
      </p>
      <div class="pager" data-repeats>
        <Button onClick={() => show(before)}>Earlier</Button>
        <h3>{printDate(noonOf(dates[0])).replace("1 ", "")}</h3>
        <Button aria-disabled={after > today} onClick={() => show(after > today ? shown : after)}>
          Later
        </Button>
      </div>
      <div class="days">
        {WEEK.map((name) => (
          <span key={name} class="quiet" aria-hidden="true">
            {name}
          </span>
        ))}
        {dates.map((day, index) => {
          const [mark, result] = resultOf(days.get(day));
          const counts = countsForStreak(days.get(day));
          return (
            <Button
              key={day}
              class={counts ? "counts" : undefined}
              style={{ gridColumn: noonOf(day).getDay() || WEEK.length }}
              aria-label={`${printDate(noonOf(day))}: ${result}${counts ? " on the day" : ""}`}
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
      <p class="quiet">
        ✓4 is a win in 4 guesses, ✕ is given up, and … is still open. A filled day was won on that
        very day. Only those count for the streak.
      </p>
    </div>
  );
}

function resultOf(kept: StoredGame | undefined): [mark: string, inWords: string] {
  if (kept === undefined || isBlank(kept)) return ["", "not played"];
  const count = kept.game.turns.length;
  if (statusOf(kept) === "won") return [`✓${count}`, `won in ${plural(count, "guess")}`];
  return statusOf(kept) === "open" ? ["…", "still open"] : ["✕", "given up"];
}

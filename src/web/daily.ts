// The days of the daily number, and the streak. A day is a date such as "2026-12-25".
import { dailySeed } from "../game/random.js";
import { addDays } from "./dates.js";
import { isBlank, type StoredGame, statusOf } from "./storage/stored-game.js";

const MINUTE_MS = 60_000;
/** A game that is under way at midnight may take this much longer. */
const GRACE_MINUTES = 60;

export type Days = ReadonlyMap<string, StoredGame>;

/** Each day's game. An early page let a day be played again, and the first result is the one that stands. */
export function gamesByDay(games: readonly StoredGame[]): Days {
  const rank = (kept: StoredGame): number =>
    Number(!isBlank(kept)) + Number(statusOf(kept) !== "open");
  const days = new Map<string, StoredGame>();
  for (const kept of games.filter(({ kind }) => kind === "daily")) {
    const earlier = days.get(dayOf(kept));
    if (!earlier || rank(kept) > rank(earlier)) days.set(dayOf(kept), kept);
  }
  return days;
}

export function dayOf({ link }: StoredGame): string {
  return link.slice("seed=".length);
}

/** Whether the number was found on its own day, by the clock of the place where the player then was. */
export function countsForStreak(kept: StoredGame | undefined): boolean {
  if (!kept?.endedAt || statusOf(kept) !== "won") return false;
  const { startedAt, endedAt, zone = new Date(endedAt).getTimezoneOffset() } = kept;
  const isOnTheDay = (time: number): boolean =>
    new Date(time - zone * MINUTE_MS).toJSON()?.startsWith(dayOf(kept));
  return (
    isOnTheDay(endedAt) ||
    (isOnTheDay(startedAt) && isOnTheDay(endedAt - GRACE_MINUTES * MINUTE_MS))
  );
}

/** The streak is alive until today is over or given up. Someone who flew west may have played tomorrow. */
export function streakNow(days: Days, now: Date): number {
  const today = dailySeed(now);
  const played = days.get(today);
  if (played && statusOf(played) === "given up") return 0;
  const last = [1, 0, -1]
    .map((step) => addDays(today, step))
    .find((day) => countsForStreak(days.get(day)));
  return last ? streakUpTo(days, last) : 0;
}

export function longestStreak(days: Days): number {
  const ends = [...days.keys()].filter(
    (day) => countsForStreak(days.get(day)) && !countsForStreak(days.get(addDays(day, 1))),
  );
  return Math.max(0, ...ends.map((day) => streakUpTo(days, day)));
}

function streakUpTo(days: Days, last: string): number {
  let length = 0;
  while (countsForStreak(days.get(addDays(last, -length)))) length++;
  return length;
}

/** A day on which the clocks change is not 24 hours long. */
export function minutesToNextDay(now: Date): number {
  const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
  return Math.ceil((midnight.getTime() - now.getTime()) / MINUTE_MS);
}

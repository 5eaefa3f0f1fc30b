// The streak of daily games. A day is a local date such as "2026-12-25".
import { type Game, gameStatus } from "../game/game.js";
import { dailySeed } from "../game/random.js";

const MINUTE_MS = 60_000;
/** A game that is under way at midnight may take this much longer. */
const GRACE_MINUTES = 60;

export interface DailyGame {
  readonly game: Game;
  readonly gaveUp: boolean;
  /** Both are in milliseconds since 1970. */
  readonly startedAt: number;
  readonly endedAt: number | null;
  /** How many minutes the player's clock was behind UTC at the end. */
  readonly zone?: number;
}

type GamesByDay = ReadonlyMap<string, DailyGame>;

/** If a day was played more than once, its first result stands. */
export function firstResults<T extends DailyGame>(
  games: readonly (readonly [day: string, game: T])[],
): Map<string, T> {
  const byDay = new Map<string, T>();
  for (const [day, game] of games) {
    const earlier = byDay.get(day);
    if (!earlier || (earlier.endedAt === null && game.endedAt !== null)) byDay.set(day, game);
  }
  return byDay;
}

/** Whether the day's game was won on that day, by the clock of the place where the player was. */
export function countsForStreak(games: GamesByDay, day: string): boolean {
  const daily = games.get(day);
  if (!daily?.endedAt || gameStatus(daily.game) !== "won") return false;
  return isInTime(day, { ...daily, endedAt: daily.endedAt });
}

function isInTime(
  day: string,
  { startedAt, endedAt, zone }: DailyGame & { endedAt: number },
): boolean {
  const isOnTheDay = (time: number): boolean => localDay(time, zone) === day;
  return (
    isOnTheDay(endedAt) ||
    (isOnTheDay(startedAt) && isOnTheDay(endedAt - GRACE_MINUTES * MINUTE_MS))
  );
}

/** The date where the clock is `zone` minutes behind UTC. Without it, the date here. */
export function localDay(time: number, zone: number = new Date(time).getTimezoneOffset()): string {
  return new Date(time - zone * MINUTE_MS).toJSON()?.slice(0, 10) ?? "";
}

/** The streak lasts until today is over or given up. Someone who flew west may have won tomorrow. */
export function currentStreak(games: GamesByDay, now: Date): number {
  const today = dailySeed(now);
  if (games.get(today)?.gaveUp) return 0;
  const days = [addDays(today, 1), today, addDays(today, -1)];
  const lastNight = games.get(addDays(today, -1));
  if (lastNight?.game.turns.length && canStillCount(lastNight, addDays(today, -1), now))
    days.push(addDays(today, -2));
  const last = days.find((day) => countsForStreak(games, day));
  return last ? streakEndingOn(games, last) : 0;
}

/** Whether the day's game is unfinished, and a win now would count for that day. */
export function canStillCount(daily: DailyGame, day: string, now: Date): boolean {
  return daily.endedAt === null && isInTime(day, { ...daily, endedAt: now.getTime() });
}

export function longestStreak(games: GamesByDay): number {
  const ends = [...games.keys()].filter((day) => !countsForStreak(games, addDays(day, 1)));
  return Math.max(0, ...ends.map((day) => streakEndingOn(games, day)));
}

function streakEndingOn(games: GamesByDay, last: string): number {
  let length = 0;
  while (countsForStreak(games, addDays(last, -length))) length++;
  return length;
}

/** A day on which the clocks change is not 24 hours long. */
export function minutesToNextDay(now: Date): number {
  const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
  return Math.ceil((midnight.getTime() - now.getTime()) / MINUTE_MS);
}

/** Noon is safe for date arithmetic, because no clock changes then. */
export function noonOf(day: string): Date {
  return new Date(`${day}T12:00`);
}

export function addDays(day: string, days: number): string {
  const date = noonOf(day);
  date.setDate(date.getDate() + days);
  return dailySeed(date);
}

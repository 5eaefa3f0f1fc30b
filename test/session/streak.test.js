import { afterEach, describe, expect, test, vi } from "vitest";
import { playGuess, startGame } from "../../src/game/game.js";
import { CLASSIC } from "../../src/game/rules.js";
import {
  countsForStreak,
  currentStreak,
  firstResults,
  localDay,
  longestStreak,
  minutesToNextDay,
} from "../../src/session/streak.js";

const WIN = playGuess(startGame(CLASSIC, "451"), "451");
const setTimeZone = (timeZone) => vi.stubEnv("TZ", timeZone);
afterEach(() => vi.unstubAllEnvs());

/** Times are by the clock of the place where the player now lives. */
function won(day, ended = `${day}T12:00`, started = ended) {
  const end = new Date(ended);
  const times = { startedAt: new Date(started).getTime(), endedAt: end.getTime() };
  return [day, { game: WIN, gaveUp: false, ...times, zone: end.getTimezoneOffset() }];
}
const changed = ([day, game], changes) => [day, { ...game, ...changes }];
const givenUp = (day) => changed(won(day), { game: startGame(CLASSIC, "451"), gaveUp: true });
const december = (...dates) => dates.map((date) => won(`2026-12-${date}`));
const streak = (games, now) => currentStreak(firstResults(games), new Date(now));

describe("the streak", () => {
  test("11 days of 14 are no streak of 11", () => {
    const games = december(12, 13, 14, 15, 16, 18, 19, 21, 23, 24, 25);
    expect(streak(games, "2026-12-25T20:00")).toBe(3);
    expect(longestStreak(firstResults(games))).toBe(5);
  });

  test("it waits all day for today's game, and ends with a day that is missed or given up", () => {
    const games = december(23, 24);
    expect(streak(games, "2026-12-25T23:59")).toBe(2);
    expect(streak(games, "2026-12-26T00:00")).toBe(0);
    expect(streak([...games, givenUp("2026-12-25")], "2026-12-25T13:00")).toBe(0);
  });

  test("it lasts while a game that was begun before midnight can still count", () => {
    const game = playGuess(startGame(CLASSIC, "451"), "123");
    const begun = changed(won("2026-12-25", "2026-12-25T23:58"), { game, endedAt: null });
    const games = [...december(23, 24), begun];
    expect(["00:03", "01:01"].map((time) => streak(games, `2026-12-26T${time}`))).toEqual([2, 0]);
  });

  test.each([
    ["the day after", "2026-12-25T00:10", "2026-12-25T00:05", 1],
    ["the day before", "2026-12-23T23:00", "2026-12-23T23:00", 1],
    ["just after midnight, but begun before it", "2026-12-25T00:10", "2026-12-24T23:55", 3],
    ["the morning after it was begun", "2026-12-25T08:00", "2026-12-24T23:55", 1],
  ])("a day that was won %s", (_name, ended, started, wanted) => {
    const games = [...december(23, 25), won("2026-12-24", ended, started)];
    expect(streak(games, "2026-12-25T20:00")).toBe(wanted);
  });

  test("a second try of a day does not replace the first", () => {
    expect(streak([givenUp("2026-12-24"), ...december(24, 25)], "2026-12-25T20:00")).toBe(1);
  });

  test("it survives a journey to another time zone, even back to yesterday", () => {
    setTimeZone("Pacific/Auckland");
    const games = ["24", "25", "26"].map((date) => won(`2026-12-${date}`, `2026-12-${date}T07:00`));
    setTimeZone("Pacific/Honolulu");
    expect(streak(games, "2026-12-25T18:00")).toBe(3);
  });

  test.each([
    ["Pacific/Auckland", "07:00", "Pacific/Honolulu"],
    ["Pacific/Honolulu", "20:00", "Pacific/Auckland"],
  ])("a win in %s at %s is judged by that clock, even after a move to %s", (from, time, to) => {
    setTimeZone(from);
    const games = firstResults([won("2026-12-24", `2026-12-24T${time}`)]);
    setTimeZone(to);
    expect(countsForStreak(games, "2026-12-24")).toBe(true);
  });

  test("a day that was won late does not start to count after a move west", () => {
    setTimeZone("Pacific/Auckland");
    const games = firstResults([won("2026-12-24", "2026-12-25T07:00")]);
    setTimeZone("Pacific/Honolulu");
    expect(countsForStreak(games, "2026-12-24")).toBe(false);
  });

  test("a finished game replaces an earlier unfinished one of the same day", () => {
    const unfinished = changed(won("2026-12-25"), {
      game: startGame(CLASSIC, "451"),
      endedAt: null,
    });
    expect(streak([unfinished, ...december(25)], "2026-12-25T20:00")).toBe(1);
  });

  test("games that were stored without a zone use the present one", () => {
    setTimeZone("America/Los_Angeles");
    const late = (day) => changed(won(day, `${day}T23:30`), { zone: undefined });
    expect(streak([late("2026-12-31"), late("2027-01-01")], "2027-01-02T09:00")).toBe(2);
  });

  test.each([
    ["Europe/London", ["2026-03-28", "2026-03-29", "2026-03-30"], 23],
    ["Europe/London", ["2026-10-24", "2026-10-25", "2026-10-26"], 25],
    ["America/Santiago", ["2026-09-05", "2026-09-06", "2026-09-07"], 23],
  ])("in %s it runs through the clock change of %s", (timeZone, days, hours) => {
    setTimeZone(timeZone);
    for (const time of ["00:01", "23:59"]) {
      const games = days.map((day) => won(day, `${day}T${time}`));
      expect(streak(games, `${days[2]}T23:59`)).toBe(3);
    }
    expect(minutesToNextDay(new Date(`${days[1]}T00:00`))).toBe(hours * 60);
  });
});

test.each([
  [480, "2026-12-24"],
  [0, "2026-12-25"],
  [undefined, "2026-12-24"],
])("03:00 UTC on 25 December, %s minutes behind and read in New York, is on %s", (zone, day) => {
  setTimeZone("America/New_York");
  expect(localDay(Date.parse("2026-12-25T03:00Z"), zone)).toBe(day);
});

test("a time that no date can hold is on no day", () => {
  expect(localDay(8.64e15, -60)).toBe("");
});

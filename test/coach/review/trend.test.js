import { expect, test } from "vitest";
import { measureGame } from "../../../src/coach/review/habits.js";
import { findTrend } from "../../../src/coach/review/trend.js";
import { played } from "../../support/games.js";

const costing = (...costs) =>
  costs.map((cost) => ({ guesses: 5, cost, perfectMean: 4.85, mistakes: [] }));

test.each([
  ["879 879", "same-guess"],
  ["879 128", "out-digit"],
  ["123 879 145", "wrong-place"],
  ["879 120 414 356", "dropped-digit"],
  ["111", "repeated-digit"],
  ["120", "narrow-test"],
])("the last guess of %s shows the habit %s", (guesses, habit) => {
  const turn = guesses.split(" ").length - 1;
  expect(measureGame(played("", `${guesses} 451`)).mistakes).toContainEqual({
    habit,
    turn,
    cost: expect.any(Number),
  });
});

test("a game that was cut short is not measured", () => {
  expect(measureGame(played("", "123"))).toBeNull();
});

test.each([
  [[2, 2, 1, 2, 1, 0, 0.5, 0, 0, 0.5], "better"],
  [[0, 0.5, 0, 0, 0.5, 2, 2, 1, 2, 1], "worse"],
  [[3, 0, 3, 0, 0, 0, 0, 3, 0, 0], "level"],
  [[2, 2, 2, 2, 0, 0, 0, 0, 0], null],
])("the costs %j are %s", (costs, direction) => {
  expect(findTrend(costing(...costs)).direction).toBe(direction);
});

test("a player who is nearly perfect, or has dropped a habit, is told of no habit", () => {
  const [good, bad] = ["120 879 615 541 451", "879 789 451"].map((guesses) =>
    measureGame(played("", guesses)),
  );
  expect(findTrend([good]).habit).toBeNull();
  expect(findTrend([...Array(6).fill(bad), ...Array(6).fill(good)]).habit).toBeNull();
  expect(findTrend([...Array(6).fill(good), ...Array(6).fill(bad)]).habit.name).toBe("out-digit");
});

test("a change that may be chance is not called no change", () => {
  expect(findTrend(costing(0, 0, 3, 0, 2, 4, 0, 4, 2, 0)).summary[1]).toMatch(/^It is too early/);
});

test("costs that only round to the same words are not called the same", () => {
  const { summary } = findTrend(costing(0, 2, 0, 1.5, 0.2, 0, 1, 0, 0.5, 0.1));
  expect(summary[1]).toMatch(/^It is too early.*about half a guess.*they cost a little more\.$/);
});

test("recent games are the last 20 at most, and a habit from before them is not brought up", () => {
  const old = measureGame(played("", "879 789 451"));
  const trend = findTrend([...Array(30).fill(old), ...costing(...Array(20).fill(0))]);
  expect(trend).toMatchObject({
    earlier: { games: 30 },
    recent: { games: 20, cost: 0 },
    habit: null,
  });
});

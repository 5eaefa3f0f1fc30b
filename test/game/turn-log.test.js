import { expect, test } from "vitest";
import { TurnLog } from "../../src/game/turn-log.js";
import { playGuess } from "../../src/index.js";
import { played, turnsOf } from "../support/games.js";

test("a log that goes on in two ways keeps them apart", () => {
  const [first, left, right] = turnsOf("120:P 879:B 615:PP");
  const start = TurnLog.of([first]);
  const one = start.with(left);
  expect(one.with(left).firstTry("879").number).toBe(2);
  const other = start.with(right);
  expect([start, one, other].map((log) => log.all())).toEqual([
    [first],
    [first, left],
    [first, right],
  ]);
  expect([start.firstTry("879"), other.firstTry("879")]).toEqual([undefined, undefined]);
});

test("a long game is still frozen, plain data", () => {
  const long = played("", Array(150).fill("120").join(" "));
  const won = playGuess(long, "451");
  expect([long.turns.length, JSON.parse(JSON.stringify(won)).turns.length]).toEqual([150, 151]);
  expect(() => won.turns.pop()).toThrow(TypeError);
});

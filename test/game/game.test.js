import { expect, test } from "vitest";
import { gameStatus, makeRules, playGuess, Refusal, startGame } from "../../src/index.js";

const classic = makeRules();

test("a guess gives a new game and leaves the old one alone", () => {
  const before = startGame(classic, "451");
  const after = playGuess(before, "451");
  expect([before.turns.length, gameStatus(before), gameStatus(after)]).toEqual([
    0,
    "playing",
    "won",
  ]);
  expect(() => after.turns.pop()).toThrow(TypeError);
  expect(() => playGuess(after, "123")).toThrow(Refusal);
});

import { expect, test } from "vitest";
import { describeCost, movesOf } from "../../../src/coach/review/measure.js";
import { makeRules, reviewGame } from "../../../src/index.js";
import { played, scored } from "../../support/games.js";
import { naiveFits, naiveSecrets, written } from "../../support/naive.js";

test("a move late in a long game has few turns, and the same numbers fit them", () => {
  const game = played("", Array.from({ length: 200 }, (_, index) => 999 - index).join(" "));
  const all = naiveSecrets(game.rules);
  let left = all;
  for (const move of movesOf(game)) {
    left = naiveFits(game.rules, left, written([move]));
    expect(naiveFits(game.rules, all, written(move.to.turns))).toEqual(left);
    expect(move.to.count).toBe(left.length);
    expect(move.to.turns.length).toBeLessThan(30);
  }
});

test("a turn that is left out was still tried, and still counts against the limit", () => {
  const rules = makeRules({ maxGuesses: 16 });
  const turns = scored(rules, "451", ["879", "789", ...Array(13).fill("897"), "789"]);
  const game = { rules, secret: "451", turns };
  expect(reviewGame(game).turns.at(-1)).toMatchObject({
    bestTotal: null,
    note: "789 could not be the secret, as you had tried it before.",
  });
});

test("a last guess that repeats a digit is not the best, even if it fits the clues", () => {
  expect(reviewGame(played("--max-guesses 2", "879 112")).turns[1].bestGuess).not.toBe("112");
});

test.each([
  [0, 0.24, "almost nothing"],
  [0.25, 0.74, "about half a guess"],
  [0.75, 1.24, "about 1 guess"],
  [1.25, 1.74, "about 1 and a half guesses"],
  [1.75, 2.24, "about 2 guesses"],
  [2.25, 2.74, "about 2 and a half guesses"],
])("to the nearest half, from %d to %d is %s", (least, most, words) => {
  expect([describeCost(least), describeCost(most)]).toEqual([words, words]);
});

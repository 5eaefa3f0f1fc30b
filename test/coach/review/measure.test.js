import { expect, test } from "vitest";
import { describeCost } from "../../../src/coach/review/measure.js";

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

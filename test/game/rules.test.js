import { expect, test } from "vitest";
import { makeRules, Refusal } from "../../src/index.js";

test.each([
  { digit: 4 },
  { digits: "4" },
  { hard: "no" },
  { preset: "toString" },
  { maxGuesses: 0 },
])("%j is refused", (options) => {
  expect(() => makeRules(options)).toThrow(Refusal);
});

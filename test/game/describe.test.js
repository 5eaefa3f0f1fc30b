import { expect, test } from "vitest";
import { rulesInWords } from "../../src/game/describe.js";
import { makeRules } from "../../src/game/rules.js";

test.each([
  [{}, "Classic"],
  [{ preset: "bulls-and-cows" }, "Bulls and Cows"],
  [{ preset: "mastermind", maxGuesses: 1 }, "Mastermind, 1 guess"],
  [{ hard: true }, "Classic, hard mode"],
  [{ digits: 4, hard: true, maxGuesses: 8 }, "4 digits, hard mode, 8 guesses"],
  [
    { leadingZero: true, distinctGuesses: true },
    "3 digits, may start with 0, no repeats in a guess",
  ],
  [
    { preset: "mastermind", highest: 8 },
    "4 digits from 1 to 8, digits may repeat, each digit answers once",
  ],
])("the rules %j are called %s", (options, name) => {
  expect(rulesInWords(makeRules(options))).toBe(name);
});

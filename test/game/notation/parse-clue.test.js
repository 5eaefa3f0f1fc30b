import { expect, test } from "vitest";
import { readClue } from "../../../src/game/notation/parse-clue.js";
import { parseRules } from "../../../src/game/rule-flags.js";
import { printClue } from "../../../src/index.js";

const read = (text, flags = "") => readClue(parseRules(flags), text);
const initials = (text, flags) => printClue(read(text, flags).value.clue).replace(/[a-z ]/g, "");

test.each(
  Object.entries({
    B: [
      "B",
      "BBB",
      "Nada",
      "Nano Nano Nano",
      "0A0B",
      "0 bulls 0 cows",
      "no bulls and no cows",
      "0 digits",
      "Nothing is correct",
      "Nothing",
      "No digit is right.",
      "None of the numbers are correct",
      "All digits are wrong",
    ],
    P: [
      "Nano Nano Pico",
      "1 cow",
      "1C",
      "One number is correct but wrongly placed",
      "One digit is right, but isn't in the right place",
      "Only one correct digit, in the wrong position",
      "One number is correct but misplaced",
    ],
    F: [
      "1A",
      "1 strike",
      "One number is correct and perfectly placed",
      "One digit is right and in the proper slot",
      "One number is correct and well placed",
      "1 digit is right and in its place",
      "One is correct and in the correct position",
    ],
    PP: [
      "0A2B",
      "Two numbers are correct but in the wrong order",
      "Two are right, though out of position",
      "Two digits are right but in another place",
      "Two are right but in the wrong places",
      "Two numbers are correct, but neither is well placed",
      "Two digits are correct, but both are in the wrong place",
    ],
    PF: [
      "BC",
      "Two digits are correct, but only one is in the right place",
      "Two are right: one is well placed and the other is wrongly placed",
      "One is correct and well placed, one is correct but misplaced",
    ],
    PPF: [
      "1A2B",
      "2B1A",
      "1 bull 2 cows",
      "Bulls: 1, Cows: 2",
      "1B 2C",
      "1 strike 2 balls",
      "1S2B",
      "one bull and two cows",
      "3 digits 1 place",
      "1 black 2 white",
    ],
    PPP: ["All three are correct but in the wrong places"],
    FFF: ["Correct!", "Winner!", "3A0B", "All are correct and well placed"],
  }).flatMap(([clue, texts]) => texts.map((text) => [text, clue])),
)("%j is %s", (text, clue) => {
  expect(initials(text)).toBe(clue);
});

test.each([
  ["BB", /a Bagel or 2 bulls/],
  ["2B", /2 bulls.*2 cows/],
  ["One number is correct", /too little/],
  ["One digit is in the right place", /too little/],
  ["Nothing is well placed", /too little/],
  ["Nothing is correct and well placed", /too little/],
  ["2 digits", /too little/],
  ["The first digit is correct", /says more/],
  ["At least one number is correct and well placed", /says more/],
  ["One number is correct and well placed, and it is even", /says more/],
  ["Two are correct, one is correct and well placed", /says more/],
  ["One is correct, two are well placed", /do not add up/],
  ["Five are right but in the wrong places", /too much for 4 digits/],
  ["3 bulls 2 cows", /too much/],
  ["1 bull 2 balls", /not a clue/],
  ["1A2A", /not a clue/],
])("%j is refused", (text, reason) => {
  expect(read(text, "bulls-and-cows").reason).toMatch(reason);
});

test("it says whether a clue was in the game's own words", () => {
  const isInGameWords = (text, flags) => read(text, flags).value.isInGameWords;
  expect([
    isInGameWords("ppf"),
    isInGameWords("Nada", "--words Pico,Fermi,Nada"),
    isInGameWords("1 bull", "--words bulls-cows"),
  ]).toEqual([true, true, true]);
  expect([
    isInGameWords("Nada"),
    isInGameWords("1 bull"),
    isInGameWords("PF", "--words bulls-cows"),
  ]).toEqual([false, false, false]);
});

test("by place, counts do only where they leave no doubt", () => {
  expect(initials("Nothing is correct", "--by-place")).toBe("BBB");
  expect(read("1A2B", "--by-place").reason).toContain("which digit");
});

test.each([
  ["2球", "球,好,无", "PP"],
  ["好1球2", "球,好,无", "PPF"],
  ["1 X, 2 O", "X,O,No", "PFF"],
  ["X No O", "X,O,No --by-place", "PBF"],
  ["one and two", "One,And,Two --by-place", "PFB"],
])("%j in the words %s is %s", (text, words, clue) => {
  expect(initials(text, `--words ${words}`)).toBe(clue);
});

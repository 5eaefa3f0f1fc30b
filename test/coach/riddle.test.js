import { expect, test } from "vitest";
import { readRiddle, splitRiddle } from "../../src/coach/riddle.js";
import { makeRules } from "../../src/index.js";
import { turnsOf } from "../support/games.js";

const read = (text) => readRiddle(makeRules(), splitRiddle(text));
const SAID = [
  ["682", "One number is correct and well placed"],
  ["614", "One number is correct but wrongly placed."],
  ["206", "Two numbers are correct but wrongly placed"],
  ["738", "Nothing is correct"],
];
const each = (write) => SAID.map(([guess, clue]) => write([...guess], clue)).join("\n");

test.each([
  "682:F 614:P 206:PP 738:B",
  "682: Fermi 614: Pico 206: Pico Pico 738: Bagel",
  "1 682 F\n2 614 P\n3\t206\tPP\n4 738 B",
  "682 1A0B, 614 0A1B, 206: 0 bulls 2 cows 738 Nada",
  `Can you crack the code?\r\n\r\n${each((digits, clue) => `${digits.join(" ")} - ${clue}`)}\nWhat is the correct code?`,
  `3 digit lock\n${each((digits, clue) => `[${digits.join("][")}]\n${clue}`)}`,
  `A lock has a 3-digit key\n${each((digits, clue) => `Hint 1: ${digits.join("-")} ${clue}`)}`,
  each((digits, clue) => `• ${digits.map((digit) => `${digit}\ufe0f\u20e3`).join("")}: ${clue}`),
  each((digits, clue) => `Clue 1: Code ${digits.join("")}: ${clue}`).concat(
    "\nShare this with 100 friends!",
  ),
  each((digits, clue) => `🔑 ${digits.join("")} “${clue}” 🤔`),
  each((digits, clue) => `${digits.join("")} ${clue.replace(/ (and|but) /, "\n$1 ")}`),
  each((digits, clue) => `${clue}: ${digits.join("")}`),
  each((digits, clue) => `${clue}\n${digits.join(" ")}`),
  each((digits, clue) => `\x1b[1m${digits.join("")}\x1b[0m ${clue}`),
  each(
    (digits, clue) =>
      `${digits.join("")} ${clue.replace("One number is correct but", "Another number is right but")}`,
  ),
])("riddle %#", (text) => {
  expect(read(text).turns).toEqual(turnsOf("682:F 614:P 206:PP 738:B"));
});

test("only clues in other words are shown as they were read", () => {
  expect(read("682:F 614: 1 cow").notes).toEqual(['For 614, I read "1 cow" as Pico.']);
});

test("a line that is not a clue is named, for it may be a condition", () => {
  expect(read("The number is even\n614: P\nThen 123 has one").notes).toEqual([
    'I did not use "The number is even".',
    'I did not use "Then 123 has one".',
  ]);
});

test("Mastermind's two counts are read only where they are plain", () => {
  for (const clue of ["2 correct 1 misplaced", "one right, two wrong place"])
    expect(() => read(`123: ${clue}`)).toThrow("may or may not count");
  for (const clue of ["1 well placed, 1 misplaced", "two are correct but one is misplaced"])
    expect(read(`123: ${clue}`).turns).toEqual(turnsOf("123:PF"));
});

test.each(["123", "682:F\n6l4: Pico", "682:F\nNothing is correct", "682: One is correct"])(
  "%j is refused, and nothing is dropped unseen",
  (text) => {
    expect(() => read(text)).toThrow(/not a guess and its clue|too little|not a digit/);
  },
);

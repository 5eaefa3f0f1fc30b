// Records as other people's programs write them.
import { expect, test } from "vitest";
import { makeRules, printRecord, readRecord } from "../../src/index.js";
import { EXAMPLE } from "../support/program.js";

const CLEAN = `${EXAMPLE}\n308\n123: Pico\n`;
const eachTurn = (write) =>
  CLEAN.replace(/^(\d+): (.*)$/gm, (_, guess, clue) => write(guess, clue));

test.each([
  ["Original number", CLEAN.replace(/^\d+$/gm, "Original number: $&")],
  ["guess =", eachTurn((guess, clue) => `guess = ${guess}, ${clue.replace("Bagel", "Bagels")}`)],
  ["Correct!", CLEAN.replace("Fermi Fermi Fermi", "Correct!")],
  ["Winner!", CLEAN.replace("451: Fermi Fermi Fermi", "451 Winner!")],
  ["a farewell", CLEAN.replace("Fermi\n\n", "Fermi\nYou won in 5 guesses!\n\n")],
  ["three lines a turn", eachTurn((guess, clue) => `Guess #1:\n> ${guess}\n${clue}`)],
  ["two lines a turn", eachTurn((guess, clue) => `${guess}\n${clue}`)],
  ["labels on two lines", eachTurn((guess, clue) => `Guess 2: ${guess}\nClue: ${clue}`)],
  [
    "spaced digits",
    CLEAN.replace("120: Pico", "1 2 0 Nano Nano Pico").replace("879: Bagel", "8 7 9 B"),
  ],
  ["counts", CLEAN.replace("541: Pico Pico Fermi", "541 1A2B").replace("120: Pico", "1 2 0 1 cow")],
  ["a numbered list", eachTurn((guess, clue) => `1. ${guess} ${clue}`)],
  ["no empty line after an unfinished game", CLEAN.replace("\n\n", "\n")],
])("%s", (_name, text) => {
  const { games, faults } = readRecord(text);
  expect([printRecord(games), faults]).toEqual([CLEAN, []]);
});

test("a farewell may end the file, and a new secret may follow an unfinished game at once", () => {
  expect(readRecord(`${EXAMPLE}You won in 5 guesses!`).faults).toEqual([]);
  expect(readRecord("451\n120: Pico\n308\n123: Pico\n").games).toHaveLength(2);
});

test.each([
  ["451\n120\n541\n451", [2, 3, 4], "120 has no clue"],
  ["451\n120\n541: Pico Pico Fermi", [2], "120 has no clue"],
  ["451\n120: Pico\n> 541\n\n308", [3], "541 has no clue"],
  ["451\nI20: Pico Fermi Bagel\n308\n123: P", [2], "Write a secret as"],
  ["451\n\nl2O: Piko\n\n308", [3], "Cannot read"],
  ["451\n\nNext 541: P P F\n\n308", [3], "Cannot read"],
  ["451\n120: Correct!", [2], "should be Pico"],
  ["House rules: --hard\n451\n879: B\n812: P", [4], "does not fit"],
  ["Rules: hard mode\n451\n879: B\n812: P", [4], "does not fit"],
  ["Rules: very hard\n451", [1], "were not read"],
  ["# rulez: --hard\n451", [1], "were not read"],
])("%j has a fault", (text, lines, message) => {
  const { faults } = readRecord(text);
  expect(faults.map((fault) => fault.line)).toEqual(lines);
  expect(faults[0].message).toContain(message);
});

test("a count does not run into the guess", () => {
  const { faults } = readRecord("6521\n6528 2B\n", makeRules({ digits: 4 }));
  expect(faults).toEqual([{ line: 2, message: expect.stringMatching(/"2B".*For 6528 /) }]);
});

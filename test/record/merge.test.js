import { expect, test } from "vitest";
import { printRecord, readRecord } from "../../src/index.js";
import { newGames } from "../../src/record/merge.js";
import { EXAMPLE } from "../support/program.js";

const START = "451\n120: Pico\n";

test.each([
  ["a game that is held already", EXAMPLE, EXAMPLE, ""],
  ["a game that was played twice", EXAMPLE, EXAMPLE + EXAMPLE, EXAMPLE],
  ["a longer game that starts the same way", START, EXAMPLE, EXAMPLE],
  ["a shorter game that starts the same way", EXAMPLE, START, START],
])("%s", (_name, held, incoming, added) => {
  expect(printRecord(newGames(readRecord(held).games, readRecord(incoming).games))).toBe(added);
});

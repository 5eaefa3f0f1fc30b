import { expect, test } from "vitest";
import { printRecord, readRecord } from "../../src/index.js";
import { mergeGames } from "../../src/record/merge.js";
import { EXAMPLE } from "../support/program.js";

test("a game that was saved halfway and again at its end is one game, in either order", () => {
  const [whole, halves] = [EXAMPLE, "451\n120: Pico\n451\n120: Pico\n"].map(
    (text) => readRecord(text).games,
  );
  expect(printRecord(mergeGames(whole, halves).added)).toBe("451\n120: Pico\n");
  expect(mergeGames(halves, whole)).toEqual({ added: whole, outgrown: new Set([halves[0]]) });
  expect(mergeGames(halves, [...halves, ...whole])).toEqual({ added: whole, outgrown: new Set() });
});

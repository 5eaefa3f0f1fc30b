import { expect, test } from "vitest";
import { makeRules } from "../../src/index.js";
import {
  findSlips,
  giveClue,
  nextLeadMove,
  startLeading,
  undoClue,
} from "../../src/sitting/leading.js";

const start = startLeading(makeRules());
const BAGEL = { picos: 0, fermis: 0 };

test("clues that clash are named, and can be taken back or checked against the number", () => {
  const clash = ["123", "456", "789"].reduce(
    (leading, guess) => giveClue(leading, guess, BAGEL),
    start,
  );
  expect(nextLeadMove(clash).kind).toBe("conflict");
  expect(nextLeadMove(undoClue(clash).value).kind).toBe("guess");
  expect(findSlips(clash, "120").value).toEqual([
    "For 123 you said Bagel, but with 120 it is Fermi Fermi.",
  ]);
  expect(undoClue(start).ok).toBe(false);
});

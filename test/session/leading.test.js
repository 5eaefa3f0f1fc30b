import { expect, test } from "vitest";
import { makeRules } from "../../src/index.js";
import {
  correctClue,
  findSlips,
  giveClue,
  nextLeadMove,
  startLeading,
  tellNumber,
  undoClue,
} from "../../src/session/leading.js";

const start = startLeading(makeRules());
const BAGEL = { picos: 0, fermis: 0 };

test("clues that clash are named, and can be taken back or checked against the number", () => {
  const clash = ["123", "456", "789"].reduce(
    (leading, guess) => giveClue(leading, guess, BAGEL),
    start,
  );
  expect(nextLeadMove(clash)).toMatchObject({ kind: "conflict", clashing: [0, 1, 2] });
  expect(nextLeadMove(undoClue(clash).value).kind).toBe("guess");
  const told = tellNumber(clash, "120").value;
  const right = { picos: 0, fermis: 2 };
  expect(nextLeadMove(told).clashing).toEqual([0]);
  expect(findSlips(told)).toEqual([
    { index: 0, right, text: "For 123 you said Bagel, but with 120 it is Fermi Fermi." },
  ]);
  const mended = correctClue(told, 0, right);
  expect(mended.turns.slice(1)).toEqual(clash.turns.slice(1));
  expect(nextLeadMove(mended)).toEqual(nextLeadMove({ rules: start.rules, turns: mended.turns }));
  expect(undoClue(start).ok).toBe(false);
});

test("a correction can make an earlier guess the winning one", () => {
  const leading = giveClue(giveClue(start, "123", BAGEL), "456", BAGEL);
  const won = correctClue(leading, 0, { picos: 0, fermis: 3 });
  expect(nextLeadMove(won)).toEqual({ kind: "end", message: "I got it in 1 guess!" });
});

test("under a limit, only a number that fits the clues wins", () => {
  const out = giveClue(startLeading(makeRules({ maxGuesses: 1 })), "123", BAGEL);
  expect(nextLeadMove(out).kind).toBe("check");
  expect(nextLeadMove(tellNumber(out, "451").value).kind).toBe("conflict");
  expect(nextLeadMove(tellNumber(out, "456").value).message).toMatch(/You win!$/);
  expect(tellNumber(out, "44").ok).toBe(false);
});

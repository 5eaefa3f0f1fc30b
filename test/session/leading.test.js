import { expect, test } from "vitest";
import { makeRules } from "../../src/index.js";
import {
  correctClue,
  findWrongClues,
  giveClue,
  nextLeadMove,
  revealSecret,
  startLeading,
  undoClue,
} from "../../src/session/leading.js";

const start = startLeading(makeRules());
const BAGEL = { picos: 0, fermis: 0 };

test("conflicting clues are named, and can be undone or checked against the number", () => {
  const conflict = ["123", "456", "789"].reduce(
    (leading, guess) => giveClue(leading, guess, BAGEL),
    start,
  );
  expect(nextLeadMove(conflict)).toMatchObject({ kind: "conflict", conflicting: [0, 1, 2] });
  expect(nextLeadMove(undoClue(conflict).value).kind).toBe("guess");
  const revealed = revealSecret(conflict, "120").value;
  const right = { picos: 0, fermis: 2 };
  expect(nextLeadMove(revealed).conflicting).toEqual([0]);
  expect(findWrongClues(revealed)).toEqual([
    { index: 0, right, text: "For 123 you said Bagel, but with 120 it is Fermi Fermi." },
  ]);
  const corrected = correctClue(revealed, 0, right);
  expect(corrected.turns.slice(1)).toEqual(conflict.turns.slice(1));
  expect(nextLeadMove(corrected)).toEqual(
    nextLeadMove({ rules: start.rules, turns: corrected.turns }),
  );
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
  expect(nextLeadMove(revealSecret(out, "451").value).kind).toBe("conflict");
  expect(nextLeadMove(revealSecret(out, "456").value).message).toMatch(/You win!$/);
  expect(revealSecret(out, "44").ok).toBe(false);
});

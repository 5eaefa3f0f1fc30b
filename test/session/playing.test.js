import { expect, test } from "vitest";
import { makeRules } from "../../src/index.js";
import { hintsToShow, nextHint } from "../../src/session/hints.js";
import {
  addHint,
  giveUp,
  isOver,
  makeGuess,
  nextRound,
  startSession,
  warningBeforeGuess,
} from "../../src/session/playing.js";
import { seededSecrets } from "../../src/session/secrets.js";

const rules = makeRules();
const start = startSession(rules, "451");
const after = (session, guess) => makeGuess(session, guess).value.session;
const hinted = (session) => addHint(session, nextHint(session));

test("only a repeated guess gets a warning", () => {
  const session = after(after(start, "120"), "339");
  expect(warningBeforeGuess(session, " 3 3 9")).toBe("You already tried 339 in guess 2.");
  expect(warningBeforeGuess(session, "338")).toBeNull();
  expect(warningBeforeGuess(session, "33")).toBeNull();
});

test("a repeated digit is explained once in a session, and a repeated guess every time", () => {
  const first = makeGuess(start, "444").value;
  expect(first.remarks).toEqual([expect.stringContaining("judged on its own")]);
  expect(makeGuess(first.session, "444").value.remarks).toEqual([
    "You already tried 444 in guess 1.",
  ]);
  expect(
    makeGuess(
      nextRound(first.session, () => "308"),
      "555",
    ).value.remarks,
  ).toEqual([]);
});

test("a game that was given up takes no guess, and a won game cannot be given up", () => {
  expect([isOver(start), isOver(giveUp(start))]).toEqual([false, true]);
  expect(makeGuess(giveUp(start), "451")).toEqual({ ok: false, reason: "This game is over." });
  expect(giveUp(after(start, "451")).gaveUp).toBe(false);
});

test("hints get stronger, stop at the strongest, and start again after a guess", () => {
  const strongest = hinted(hinted(hinted(after(start, "879"))));
  expect(strongest.hints.map((hint) => hint.hasMore)).toEqual([true, true, false]);
  expect(hinted(strongest)).toEqual(strongest);
  expect(nextHint(after(strongest, "123")).text).toMatch(/^\d+ numbers still fit/);
});

test("a seed's rounds can be taken in turn, or one alone", () => {
  const secrets = seededSecrets(rules, "2026-12-25");
  expect(nextRound(startSession(rules, secrets(0)), secrets).game.secret).toBe("897");
  expect(seededSecrets(rules, "2026-12-25")(2)).toBe("751");
});

test("a hint about a wrong mark shows only while no number fits the marks", () => {
  const present = (digit) => ({ digit, status: "present" });
  const first = hinted(after(start, "789"));
  const session = addHint(first, nextHint(first, [present("7")]));
  const shown = (...notes) => hintsToShow(session, notes).map(({ text }) => text);
  const both = [
    "180 numbers still fit.",
    "No number fits both the clues and your notepad, so a mark must be wrong. Check your notes.",
  ];
  expect(shown(present("7"))).toEqual(both);
  expect(shown(present("4"), present("8"))).toEqual(both);
  expect(shown()).toEqual([both[0]]);
  // The secret has no 2, but the clues do not show that yet.
  expect(shown(present("2"))).toEqual([both[0]]);
  expect(session.hints).toHaveLength(2);
});

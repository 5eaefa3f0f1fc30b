import fc from "fast-check";
import { expect, test } from "vitest";
import { makeRules, printClue, scoreGuess } from "../../src/index.js";
import { countMatches, FAIR_SCORING, SCORING_MISTAKES } from "../../src/record/scoring-mistakes.js";

test("the fair methods agree with the game's own scoring", () => {
  const number = fc.stringMatching(/^[1-4]{3}$/);
  fc.assert(
    fc.property(number, number, (secret, guess) => {
      const matches = countMatches(secret, guess);
      for (const scoring of ["each-digit", "matched"])
        expect(FAIR_SCORING[scoring](matches)).toEqual(
          scoreGuess(makeRules({ scoring }), secret, guess),
        );
      expect(FAIR_SCORING["each-secret-digit"](matches)).toEqual(
        scoreGuess(makeRules(), guess, secret),
      );
    }),
  );
});

test.each([
  ["swapped", "Pico Fermi Fermi", "Fermi Fermi"],
  ["fermi-is-also-pico", "Pico Pico Pico Fermi", "Pico Pico"],
  ["each-word-once", "Pico Fermi", "Pico"],
  ["fermi-hides-picos", "Fermi", "Pico Pico"],
  ["best-word-only", "Fermi", "Pico"],
])("against 451, %s scores 541 as %s and 615 as %s", (name, ...clues) => {
  const score = (guess) => printClue(SCORING_MISTAKES[name](countMatches("451", guess)));
  expect(["541", "615"].map(score)).toEqual(clues);
});

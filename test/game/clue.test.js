import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { digitsRuledOut } from "../../src/game/clue.js";
import { parseRules } from "../../src/game/rule-flags.js";
import { makeRules, parseClue, printClue, scoreGuess } from "../../src/index.js";
import { anyGame } from "../support/arbitrary.js";
import { played } from "../support/games.js";
import { naiveClue, naiveGuesses, naiveSecrets } from "../support/naive.js";

const classic = makeRules();

describe("scoring", () => {
  test("numbers of the wrong length are refused", () => {
    expect(() => scoreGuess(classic, "451", "45")).toThrow("strings of 3 digits");
  });

  test.each([
    ["", 648 * 900],
    ["--scoring matched", 648 * 900],
    ["--digits 4 --range 1-4 --repeats", 256 * 256],
    ["mastermind --range 1-4", 256 * 256],
  ])("every pair under '%s' agrees with the naive scorer", (flags, pairs) => {
    const rules = parseRules(flags);
    const guesses = naiveGuesses(rules);
    const agreed = naiveSecrets(rules).flatMap((secret) =>
      guesses.filter(
        (guess) => printClue(scoreGuess(rules, secret, guess)) === naiveClue(rules, secret, guess),
      ),
    );
    expect(agreed.length).toBe(pairs);
  });

  test.each([
    ["", "145", "541", "Pico Pico Fermi"],
    ["", "451", "541", "Pico Pico Fermi"],
    ["", "514", "541", "Pico Pico Fermi"],
    ["", "451", "444", "Pico Pico Fermi"],
    ["--scoring matched", "451", "444", "Fermi"],
  ])("under '%s', secret %s and guess %s give %s", (flags, secret, guess, clue) => {
    expect(printClue(scoreGuess(parseRules(flags), secret, guess))).toBe(clue);
  });
});

describe("reading a clue", () => {
  test.each([
    ["Fermi, pico,PICO", "Pico Pico Fermi"],
    ["PicoFermiPico", "Pico Pico Fermi"],
    ["PPF", "Pico Pico Fermi"],
    ["b", "Bagel"],
    ["Bagels", "Bagel"],
    ["Bagel Bagel Bagel", "Bagel"],
    ["Bagel Pico Bagel", "Pico"],
  ])("%s is %s", (text, clue) => {
    expect(printClue(parseClue(classic, text).value)).toBe(clue);
  });

  test.each(["", "Piko", "PPPP", "Pico Bagel", "2 Pico Pico"])("'%s' is refused", (text) => {
    expect(parseClue(classic, text).ok).toBe(false);
  });
});

describe("the digits that a Bagel rules out", () => {
  test.each([
    ["classic", "879 120 236", "236789"],
    ["classic", "120", ""],
    ["--by-place", "120", "02"],
    ["--by-place --scoring matched", "447", "7"],
  ])("under %s, after %s, are '%s'", (flags, guesses, digits) => {
    expect(digitsRuledOut(played(flags, guesses).turns).sort().join("")).toBe(digits);
  });

  test("are never in the secret, under any rules", () => {
    const property = fc.property(anyGame(), ({ secret, turns }) => {
      expect(digitsRuledOut(turns).filter((digit) => secret.includes(digit))).toEqual([]);
    });
    fc.assert(property, { numRuns: 1000 });
  });
});

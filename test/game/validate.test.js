import fc from "fast-check";
import { expect, test } from "vitest";
import { makeRules, validateGuess, validateSecret } from "../../src/index.js";
import { anyRules } from "../support/arbitrary.js";
import { naiveGuesses, naiveSecrets } from "../support/naive.js";

const classic = makeRules();

test.each([
  ["999", "repeats the digit 9"],
  ["25", "only 2 digits"],
  ["045", "starts with 0"],
])("the secret %s is refused", (text, reason) => {
  expect(validateSecret(classic, text).reason).toContain(reason);
});

test.each([
  ["", "did not type"],
  ["25", "25 has only 2 digits. Enter a number from 100 to 999."],
  ["1234", "too many"],
  ["045", "starts with 0"],
  ["-123", "minus sign"],
  ["12.5", "not a whole number"],
  ["1e2", 'has "e" in it'],
  ["0x1F", 'has "x" in it'],
  ["123abc", 'has "a" in it'],
  ["abc", "is not a number"],
  ["²³¹", "plain digits"],
  ["\x1b[2J", '"?[2J"'],
])("%j is refused with its own reason", (text, reason) => {
  expect(validateGuess(classic, text).reason).toContain(reason);
});

test.each([" 451 ", "4 5 1", "\t4\u00a051", "４５１", "４\u3000５１"])("%j is 451", (text) => {
  expect(validateGuess(classic, text)).toEqual({ ok: true, value: "451" });
});

test("exactly the naive list of guesses is accepted", () => {
  fc.assert(
    fc.property(anyRules(3), (rules) => {
      const typed = Array.from({ length: 10 ** rules.digits }, (_, number) =>
        String(number).padStart(rules.digits, "0"),
      );
      const expected = rules.hard ? naiveSecrets(rules) : naiveGuesses(rules);
      expect(typed.filter((text) => validateGuess(rules, text).ok)).toEqual(expected);
    }),
  );
});

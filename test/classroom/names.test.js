import { expect, test } from "vitest";
import { isFormOf, isMisspelling, isSameName, validateName } from "../../src/classroom/names.js";

test("a name is tidied, and must have from 1 to 40 characters", () => {
  expect(validateName(" Zoe\u0308  [4b|x] ").value).toBe("Zoë (4b/x)");
  const names = ["\u200f ", "...", "🐸".repeat(40), "x".repeat(41)];
  expect(names.map((name) => validateName(name).ok)).toEqual([false, false, true, false]);
});

test.each([
  ["Mia O'Brien", "mia  o’brien", true],
  ["Anne-Marie", "ANNE MARIE", true],
  ["Strauß", "STRAUSS", true],
  ["İpek", "ipek", true],
  ["Νίκος", "ΝΊΚΟΣ", true],
  ["李明", "李\u3000明", true],
  ["علی\u200cرضا", "علی رضا", true],
  ["Mia", "Mia O'Brien", false],
  ["Sam", "Sam (2)", false],
  ["Hà", "Hạ", false],
  ["李明", "李朋", false],
])("%s and %s are one name: %s", (one, other, isSame) => {
  expect(isSameName(one, other)).toBe(isSame);
});

test.each([
  ["Mia", "Mia O'Brien", true],
  ["Mia O.", "Mia O'Brien", true],
  ["O'Brien, Mia", "Mia O'Brien", true],
  ["Sam", "Samuel", true],
  ["Zoe", "Zoë Hart", true],
  ["Mia P", "Mia O'Brien", false],
  ["Mia O'Brien", "Mia", false],
  ["Al", "Alice", false],
  ["Pupil 1", "Pupil 12", false],
  ["", "Mia", false],
])("%j is a form of %s: %s", (name, fullName, isForm) => {
  expect(isFormOf(name, fullName)).toBe(isForm);
});

test.each([
  ["Mai", "Mia O'Brien", true],
  ["Jonh", "John", true],
  ["Cristofer", "Christofor", true],
  ["Ben", "Bob", false],
  ["Pupil 1", "Pupil 2", false],
  ["李明", "李朋", false],
])("%s is a misspelling of %s: %s", (name, fullName, isSlip) => {
  expect(isMisspelling(name, fullName)).toBe(isSlip);
});

import { expect, test } from "vitest";
import { joinDestination, seedOfClass } from "../../src/classroom/joining.js";
import { UNKNOWN_CODE } from "../../src/classroom/typed-codes.js";

test.each([
  ["owls-009120", "seed=owls", true],
  ["KMPQT-3051688", "puzzle=KMPQT&level=easy&count=6", false],
  ["KMPQT-3051688-3", "puzzle=KMPQT&level=easy&count=6&number=3", false],
  ["KMPQT-3092591", "homework=KMPQT&figures=3092591&level=easy&count=6", false],
  [" https://school.example/pfb/#code=owls-009120 ", "code=owls-009120", false],
])("%s takes a pupil to #%s", (text, address, isClassCode) => {
  expect(joinDestination(text).value).toEqual({ address, isClassCode });
});

test.each(["owls", "owls-00912", "redfox/30900", "KMPQT-CQBN", `${" ".repeat(200)}owls-009120`])(
  "%j starts no game",
  (text) => expect(joinDestination(text).reason).toBe(UNKNOWN_CODE),
);

test("a class's name has up to 40 letters, and its capitals and spaces do not count", () => {
  const names = [" Red  FOX", "Straße", "x".repeat(40), "x".repeat(41), " "];
  const seeds = ["redfox", "strasse", "x".repeat(40), undefined, undefined];
  expect(names.map((name) => seedOfClass(name).value)).toEqual(seeds);
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { PUZZLE_KINDS, parseCode, printCode } from "../../src/classroom/codes.js";
import { makeRules } from "../../src/index.js";
import { anyRules } from "../support/arbitrary.js";

const sheet = { rules: makeRules(), seed: "KMPQT", kind: "easy", count: 6 };
const anyActivity = fc.oneof(
  fc.record({ rules: anyRules(), seed: fc.constant("owls") }),
  fc.record(
    {
      rules: anyRules(),
      seed: fc.constant("KMPQT"),
      kind: fc.constantFrom(...PUZZLE_KINDS),
      count: fc.integer({ min: 1, max: 1000 }),
      isHomework: fc.constant(true),
    },
    { requiredKeys: ["rules", "seed", "kind", "count"] },
  ),
);

test("a code gives back all that it was made from", () => {
  fc.assert(
    fc.property(anyActivity, (activity) => {
      expect(parseCode(printCode(activity))).toEqual(activity);
    }),
    { numRuns: 500 },
  );
});

test("no wrong digit, and no swap of two neighbours, opens another game", () => {
  fc.assert(
    fc.property(anyActivity, (activity) => {
      const code = printCode(activity);
      for (const { 0: figure, index } of code.matchAll(/\d/g)) {
        const [before, after] = [code.slice(0, index), code.slice(index + 1)];
        const typos = [..."0123456789"].map((other) => before + other + after);
        if (/^\d/.test(after)) typos.push(before + after[0] + figure + after.slice(1));
        expect(typos.filter((typo) => typo !== code && parseCode(typo) !== null)).toEqual([]);
      }
    }),
    { numRuns: 20 },
  );
});

test("codes that are written down keep their meaning", () => {
  const rules = [
    {},
    { words: "Pico,Fermi,Nada" },
    { words: "Fermi,Pico,Bagel", hard: true },
    { words: "Fermi,Pico,Nada", digits: 2, byPlace: true },
    { preset: "bulls-and-cows", words: "bulls-cows" },
    { preset: "mastermind", words: "digit-place", maxGuesses: 10 },
    { words: "Cat,Dog,Nix" },
  ].map((options) => makeRules(options));
  expect([
    ...rules.map((each) => printCode({ rules: each, seed: "owls" })),
    ...PUZZLE_KINDS.map((kind) => printCode({ ...sheet, kind })),
    printCode({ ...sheet, isHomework: true }),
  ]).toMatchInlineSnapshot(`
    [
      "owls-009120",
      "owls-024585",
      "owls-10348180",
      "owls-82624329",
      "owls-90461803",
      "owls-68263002623525",
      "owls-005351 Cat,Dog,Nix",
      "KMPQT-3051688",
      "KMPQT-12259918",
      "KMPQT-12577169",
      "KMPQT-48899307",
      "KMPQT-49533809",
      "KMPQT-50178284",
      "KMPQT-3092591",
    ]
  `);
});

test("capitals do not matter, and a space will do for a dash", () => {
  const code = printCode({ ...sheet, number: 3 });
  expect(parseCode(` ${code.toLowerCase().replaceAll("-", " ")} `)).toEqual({
    ...sheet,
    number: 3,
  });
});

test.each(["-0", "-7", " Cat,Dog,Nix"])("a code with %j added is refused", (ending) => {
  expect(parseCode(printCode(sheet) + ending)).toBe(null);
});

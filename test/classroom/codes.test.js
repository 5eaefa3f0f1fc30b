import fc from "fast-check";
import { expect, test } from "vitest";
import { KINDS, parseCode, printCode } from "../../src/classroom/codes.js";
import { parseLetterCode } from "../../src/classroom/older-codes.js";
import { makeRules } from "../../src/index.js";
import { anyRules } from "../support/arbitrary.js";

const sheet = { rules: makeRules(), seed: "KMPQT", kind: "easy", count: 6 };
const anyCoded = fc.oneof(
  fc.record({ rules: anyRules(), seed: fc.constant("owls") }),
  fc.record(
    {
      rules: anyRules(),
      seed: fc.constant("KMPQT"),
      kind: fc.constantFrom(...KINDS),
      count: fc.integer({ min: 1, max: 1000 }),
      isHomework: fc.constant(true),
    },
    { requiredKeys: ["rules", "seed", "kind", "count"] },
  ),
);

test("a code gives back all that it was made from", () => {
  fc.assert(
    fc.property(anyCoded, (coded) => {
      expect(parseCode(printCode(coded))).toEqual(coded);
    }),
    { numRuns: 500 },
  );
});

test("no wrong figure, and no swap of two neighbours, opens another game", () => {
  fc.assert(
    fc.property(anyCoded, (coded) => {
      const code = printCode(coded);
      for (const { 0: figure, index } of code.matchAll(/\d/g)) {
        const [before, after] = [code.slice(0, index), code.slice(index + 1)];
        const slips = [..."0123456789"].map((other) => before + other + after);
        if (/^\d/.test(after)) slips.push(before + after[0] + figure + after.slice(1));
        expect(slips.filter((slip) => slip !== code && parseCode(slip) !== null)).toEqual([]);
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
    ...KINDS.map((kind) => printCode({ ...sheet, kind })),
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
  expect(parseLetterCode(" kmpqt cqbn 3 ")).toEqual({ ...sheet, number: 3 });
});

test.each(["-0", "-7", " Cat,Dog,Nix"])("a code with %j added is refused", (ending) => {
  expect(parseCode(printCode(sheet) + ending)).toBe(null);
});

test.each([
  ["KMPQT-PNHSJDBKJBZHVJZZVNZRTK", { preset: "mastermind", maxGuesses: Number.MAX_SAFE_INTEGER }],
  ["KMPQT-JFNKQJBV", { preset: "bulls-and-cows", words: "bulls-cows", hard: true }],
  ["KMPQT-SDKMVB", { digits: 2, byPlace: true, words: "Pico,Fermi,Nada" }],
  ["KMPQT-GKZRKWD 近い,当たり,なし-ね", { digits: 10, words: "近い,当たり,なし-ね" }],
])("the older code %s keeps its rules", (code, options) => {
  expect(parseLetterCode(code)).toEqual({ ...sheet, rules: makeRules(options) });
});

test.each(["", "KMPQT", "KMPQV-CQBN", "KMPQT-DQBN", "KMPQT-CQB", "KMPQT-CQBN-0", "KMPQT-CQBN-7"])(
  "the older code %j is refused",
  (code) => expect(parseLetterCode(code)).toBe(null),
);

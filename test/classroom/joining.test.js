import fc from "fast-check";
import { expect, test } from "vitest";
import { codeLink, printCode } from "../../src/classroom/codes.js";
import { MISTYPED, parseCodeLink, readWordOrCode, tidyWord } from "../../src/classroom/joining.js";
import { makeRules } from "../../src/index.js";
import { anyRules } from "../support/arbitrary.js";

const OWLS = { rules: makeRules({ words: "Fermi,Pico,Nada" }), seed: "owls" };
const CATS = { rules: makeRules({ words: "Cat,Dog,Nix" }), seed: "room4" };
const SHEET = { rules: makeRules(), seed: "KMPQT", kind: "easy", count: 6 };
const CODED = [OWLS, CATS, SHEET, { ...SHEET, number: 3 }, { ...SHEET, isHomework: true }];

test("a class's word gives its rules and words, whatever the pupil had chosen", () => {
  const names = [
    "Red Fox",
    "Straße",
    "ΟΔΟΣ 4",
    "a/20900",
    "25/12/2026",
    "４Ｂ",
    "20261225",
    "Code Club",
    "(4b)",
    "'owls!",
  ];
  fc.assert(
    fc.property(anyRules(), fc.constantFrom(...names), (rules, name) => {
      const made = { rules, seed: tidyWord(name) };
      const [word, ...ownWords] = printCode(made).split(" ");
      const typed = [[...word.toUpperCase()].join(" "), ...ownWords].join(" ");
      expect(readWordOrCode(typed, "Hot,Warm,Cold")).toEqual(made);
      expect(parseCodeLink(codeLink(made))).toEqual(made);
    }),
  );
});

test.each([
  ["with its label", (code) => `Code: ${code}`],
  ["without dashes", (code) => code.replaceAll("-", "")],
  ["with spaces for dashes", (code) => code.replaceAll("-", " ")],
  ["with long dashes", (code) => code.replaceAll("-", "—")],
  ["in small letters", (code) => `code ${code.toLowerCase()}`],
  ["in capitals", (code) => code.toUpperCase()],
  ["in quotes, with a full stop", (code) => `“${code}”.`],
  [
    "with O for 0 and l for 1",
    (code) => code.replace(/-\d{6,}/, (all) => all.replaceAll("0", "O").replaceAll("1", "l")),
  ],
  [
    "with no dash, and O for 0",
    (code) => code.replace(/-\d{6,}/, (all) => all.slice(1).replace(/^0/, "O")),
  ],
  ["with spaces for commas", (code) => code.replaceAll(",", " ")],
  ["with wide figures", (code) => code.replace(/\d/g, (digit) => "０１２３４５６７８９"[digit])],
])("a code %s opens what it should", (_name, retype) => {
  for (const coded of CODED) expect(readWordOrCode(retype(printCode(coded)))).toEqual(coded);
});

test("no one slip in a code opens anything else", () => {
  for (const coded of CODED.filter(({ number }) => !number)) {
    const code = printCode(coded);
    const slips = [...code].flatMap((letter, at) =>
      ["", "x", "7", "0", ".", letter + letter].map(
        (other) => code.slice(0, at) + other + code.slice(at + 1),
      ),
    );
    for (const slip of slips) {
      const opened = () => expect(readWordOrCode(slip), slip).toEqual(coded);
      try {
        opened();
      } catch (error) {
        expect(error.message).toBe(MISTYPED);
      }
    }
  }
});

test("a link that is cut anywhere is refused", () => {
  for (const link of [OWLS, CATS, SHEET].map(codeLink)) {
    for (let end = "code=".length; end < link.length; end++)
      expect(() => parseCodeLink(link.slice(0, end)), link.slice(0, end)).toThrow("cut short");
  }
});

test.each([
  "fox/1090",
  "fox/",
  "fox 10904",
  "fox/30x00",
  "KMPQT-CQBB",
  "KMPQT-305",
  "x".repeat(201),
])("%s does not start some other game", (word) =>
  expect(() => readWordOrCode(word)).toThrow(MISTYPED),
);

// Teachers wrote these down.
test.each([
  ["fox/30900", { digits: 4 }],
  ["Fox/3090010.", { digits: 4, maxGuesses: 10 }],
  ["fox/3O9OO1O", { digits: 4, maxGuesses: 10 }],
  [
    "fox/1161412",
    { digits: 2, lowest: 1, highest: 6, leadingZero: true, byPlace: true, maxGuesses: 12 },
  ],
])("%s keeps its rules", (word, options) => {
  expect(readWordOrCode(word)).toEqual({ rules: makeRules(options), seed: "fox" });
});

test.each([
  "Red Fox",
  "code red",
  "class-2026",
  "2026-12-25",
  "4/b",
  "owls!",
  "Mr Smith",
  "school",
  "rhythms",
])("the bare word %s keeps its games", (word) => {
  expect(readWordOrCode(word)).toEqual({ rules: makeRules(), seed: tidyWord(word), isBare: true });
});

test.each(["KMPQT-CQBN-3", "Code kmpqt cqbn 3", "KMPQTCQBN3"])("%s is a released sheet", (code) => {
  expect(readWordOrCode(code)).toEqual({ ...SHEET, number: 3 });
});

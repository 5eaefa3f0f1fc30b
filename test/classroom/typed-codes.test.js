import fc from "fast-check";
import { expect, test } from "vitest";
import { codeLink, printCode } from "../../src/classroom/codes.js";
import { gamesOfClass, newClassLink } from "../../src/classroom/joining.js";
import { parseCodeLink, parseTypedCode } from "../../src/classroom/typed-codes.js";
import { seededRandom } from "../../src/game/random.js";
import { makeRules } from "../../src/index.js";
import { anyRules } from "../support/arbitrary.js";

const OWLS = { rules: makeRules({ words: "Fermi,Pico,Nada" }), seed: "owls" };
const CATS = { rules: makeRules({ words: "Cat,Dog,Nix" }), seed: "room4" };
const SHEET = { rules: makeRules(), seed: "KMPQT", kind: "easy", count: 6 };
const ACTIVITIES = [OWLS, CATS, SHEET, { ...SHEET, number: 3 }, { ...SHEET, isHomework: true }];

test("a class code gives back its seed and rules, whatever the class is called", () => {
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
      const made = {
        rules,
        seed: gamesOfClass(newClassLink(name, rules, seededRandom(name))).seed,
      };
      const [word, ...ownWords] = printCode(made).split(" ");
      const typed = [[...word.toUpperCase()].join(" "), ...ownWords].join(" ");
      expect(parseTypedCode(typed)).toEqual(made);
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
  [
    "with full-width digits",
    (code) => code.replace(/\d/g, (digit) => "０１２３４５６７８９"[digit]),
  ],
])("a code %s opens what it should", (_name, retype) => {
  for (const activity of ACTIVITIES)
    expect(parseTypedCode(retype(printCode(activity)))).toEqual(activity);
});

test("no single typo in a code opens anything else", () => {
  for (const activity of ACTIVITIES.filter(({ number }) => !number)) {
    const code = printCode(activity);
    const typos = [...code].flatMap((letter, at) =>
      ["", "x", "7", "0", ".", letter + letter].map(
        (other) => code.slice(0, at) + other + code.slice(at + 1),
      ),
    );
    for (const typo of typos) expect(parseTypedCode(typo) ?? activity, typo).toEqual(activity);
  }
});

test("a link that is cut anywhere is refused", () => {
  for (const link of [OWLS, CATS, SHEET].map(codeLink)) {
    for (let end = "code=".length; end < link.length; end++)
      expect(() => parseCodeLink(link.slice(0, end)), link.slice(0, end)).toThrow("cut short");
  }
});

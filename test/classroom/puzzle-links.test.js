import { expect, test } from "vitest";
import { parseCode, printCode } from "../../src/classroom/codes.js";
import { parsePuzzleLink, printPuzzleLink } from "../../src/classroom/puzzle-links.js";
import { makeRules } from "../../src/index.js";

const sheet = { rules: makeRules(), seed: "KMPQT", kind: "easy", count: 6 };
const LINKS = [
  {},
  { preset: "mastermind", maxGuesses: Number.MAX_SAFE_INTEGER },
  { preset: "bulls-and-cows", words: "bulls-cows", hard: true },
  { digits: 2, byPlace: true, words: "Pico,Fermi,Nada" },
  { digits: 10, words: "近い,当たり,なし-ね" },
].flatMap((options) =>
  [
    {},
    { count: 1, number: 1 },
    { seed: "week 12-b & co", kind: "what-if", count: 1000, number: 999 },
    { seed: "Room nine", kind: "hard" },
    { isHomework: true },
    { isHomework: true, number: 1 },
  ].map((changes) => ({ ...sheet, rules: makeRules(options), ...changes })),
);

test.each(LINKS)("a link and a code both give back what they were made from (%#)", (link) => {
  expect(parsePuzzleLink(printPuzzleLink(link))).toEqual(link);
  expect(parseCode(printCode(link))).toEqual(link);
});

test("a link has the defaults of the command", () => {
  expect(parsePuzzleLink("worksheet=a")).toMatchObject({ kind: "medium", count: 1 });
  expect(parsePuzzleLink("puzzle=a&rules=--by-place")).toMatchObject({ kind: "easy", number: 1 });
});

test.each([
  ["puzzle=", "names no puzzle"],
  ["puzzle=a&level=har", "level must be"],
  ["puzzle=a&level=easy&skill=compare", "not both"],
  ["worksheet=a&count=0", "from 1 to"],
  ["puzzle=a&count=2&number=3", "no puzzle with that number"],
  ["puzzle=a&lev", "cannot use"],
  [printPuzzleLink(LINKS[6]).slice(0, -1), "cut short"],
])("the link %s is refused", (link, reason) => {
  expect(() => parsePuzzleLink(link)).toThrow(reason);
});

test("homework has the parts and the defaults of a link to a puzzle", () => {
  for (const parts of ["", "&skill=compare&count=3", "&count=2&rules=--digits%204"]) {
    const { number, ...batch } = parsePuzzleLink(`puzzle=week1${parts}`);
    expect(parsePuzzleLink(`homework=week1${parts}`)).toEqual({ ...batch, isHomework: true });
  }
});

test("a homework link that is cut anywhere is refused", () => {
  for (const rules of [makeRules(), makeRules({ digits: 4, words: "Cat,Dog,Nix" })]) {
    const link = printPuzzleLink({ ...sheet, rules, count: 12, isHomework: true });
    for (let end = 0; end < link.length; end++)
      expect(() => parsePuzzleLink(link.slice(0, end)), link.slice(0, end)).toThrow();
  }
});

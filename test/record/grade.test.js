// Records from a small program, written again with each of the usual mistakes.
import { expect, test } from "vitest";
import { makeRules } from "../../src/index.js";
import { gradeRecord } from "../../src/record/grade.js";
import { naiveClue } from "../support/naive.js";

function program({
  secrets = ["451", "308"],
  guesses = ["120", "879", "415", "544", "380", "541"],
  wins = true,
  score = (secret, guess) => naiveClue({ scoring: "each-digit" }, secret, guess),
  newline = "\n",
} = {}) {
  const play = (secret) => [
    secret,
    ...[...guesses, ...(wins ? [secret] : [])].map((guess) => `${guess}: ${score(secret, guess)}`),
  ];
  return secrets.flatMap(play).join(newline) + newline;
}

const swap = (clue) => clue.replace(/Pico|Fermi/g, (word) => (word === "Pico" ? "Fermi" : "Pico"));
const scorer =
  (rules, change = String) =>
  (secret, guess) =>
    change(naiveClue({ scoring: "each-digit", ...rules }, secret, guess));
const grade = (text) => gradeRecord(text, makeRules(), async () => {});

test.each([
  ["no mistake", {}, true, []],
  ["Fermis first", { score: scorer({}, (clue) => clue.split(" ").sort().join(" ")) }, true, []],
  ["matched scoring", { score: scorer({ scoring: "matched" }) }, true, ["matched-scoring"]],
  ["a word for each digit", { score: scorer({ byPlace: true }) }, false, ["bagel-per-digit"]],
  [
    "words as the digits come",
    { score: scorer({ byPlace: true }, (clue) => clue.replace(/ ?Bagel/g, "").trim() || "Bagel") },
    true,
    ["digit-order"],
  ],
  ["swapped words", { score: scorer({}, swap) }, false, ["swapped"]],
  [
    "swapped and matched",
    { score: scorer({ scoring: "matched" }, swap) },
    false,
    ["swapped", "matched-scoring"],
  ],
  ["a repeated digit", { secrets: ["451", "338"] }, false, ["secret-repeats"]],
  [
    "three Bagels for no digit",
    { score: scorer({}, (clue) => clue.replace("Bagel", "Bagel Bagel Bagel")) },
    true,
    [],
  ],
  [
    "swapped, matched and a repeated digit",
    { secrets: ["451", "338"], score: scorer({ scoring: "matched" }, swap) },
    false,
    ["secret-repeats", "swapped", "matched-scoring"],
  ],
  [
    "the same, going through the secret's digits",
    { secrets: ["451", "338"], score: (secret, guess) => scorer({}, swap)(guess, secret) },
    false,
    ["secret-repeats", "swapped", "matched-scoring"],
  ],
  ["a leading 0", { secrets: ["045", "308"] }, false, ["leading-zero"]],
  ["a file that is written over", { secrets: ["451"] }, false, ["one-game"]],
  ["no winning guess", { wins: false }, false, ["no-win"]],
  ["no line breaks", { newline: "" }, false, ["no-line-breaks"]],
  ["spaces for line breaks", { newline: " " }, false, ["no-line-breaks"]],
  ["/n for line breaks", { newline: "/n" }, false, ["no-line-breaks"]],
  [
    "several at once",
    { secrets: ["055"], score: scorer({}, swap) },
    false,
    ["secret-repeats", "leading-zero", "swapped", "one-game"],
  ],
])("%s", async (_name, mistake, passed, names) => {
  const result = await grade(program(mistake));
  expect([result.passed, result.diagnoses.map(({ name }) => name), result.unexplained]).toEqual([
    passed,
    names,
    [],
  ]);
});

test("a secret that is written before each guess is still one game", async () => {
  const game = "451\n120: Pico\n451\n541: PPF\n451\n451: FFF\n";
  expect(await grade(game)).toMatchObject({ games: 1, passed: false });
  expect(await grade(game + game)).toMatchObject({ games: 2, passed: true });
});

test.each(["204\nGAME", "204\n\nGAME", "GAME\n204\n", "Number: 204\n\nGAME"])(
  "a number with no guess is no second game: %j",
  async (layout) => {
    const text = layout.replace("GAME", program({ secrets: ["451"] }));
    expect(await grade(text)).toMatchObject({ games: 1, passed: false, faults: 0 });
  },
);

test("a win that is announced but not written down is a fault", async () => {
  const { passed, unexplained } = await grade(
    "451\n120: Pico\nYou won in 2 guesses!\n738\n738: FFF\n",
  );
  expect([passed, unexplained]).toEqual([
    false,
    [{ line: 3, message: expect.stringContaining("winning guess is not written") }],
  ]);
});

test.each(["4512\n1203: PP\n4512: FFFF\n7381\n1234: PP\n7381: FFFF\n", "451: FFF\n738: FFF\n"])(
  "two won games are not called one game, or no win: %j",
  async (text) => {
    expect(await grade(text)).toMatchObject({ games: 2, passed: false, diagnoses: [] });
  },
);

test("a cause comes with a line that proves it", async () => {
  const { diagnoses, games, won } = await grade(program({ score: scorer({}, swap) }));
  expect([games, won, diagnoses[0].text]).toEqual([
    2,
    2,
    'Pico and Fermi are swapped. Line 2 gives 120 "Fermi" against 451, not Pico.',
  ]);
});

test("a cause that explains only some of the wrong clues is not named", async () => {
  const oneSlip = await grade(program().replace("120: Pico", "120: Fermi"));
  expect(oneSlip).toMatchObject({
    passed: false,
    faults: 1,
    diagnoses: [],
    unexplained: [{ line: 2 }],
  });
  expect((await grade(program({ score: () => "Fermi" }))).diagnoses).toEqual([]);
});

test("a bad guess is still shown when its clue is explained", async () => {
  const { unexplained } = await grade(
    program({ guesses: ["120", "012"], score: scorer({}, swap) }),
  );
  expect(unexplained.map(({ line, message }) => [line, /starts with 0/.test(message)])).toEqual([
    [3, true],
    [7, true],
  ]);
});

test("only a right game is told that it just lacks a second", async () => {
  const note = async (clue) => (await grade(`451\n120: ${clue}\n451: FFF\n`)).diagnoses[0].text;
  expect(await note("Pico")).toContain("only lacks a second");
  for (const clue of ["Bagel", "Pico Bagel Bagel"])
    expect(await note(clue)).toContain("only one game");
});

test("a long record is graded in chunks, with pauses between", async () => {
  let pauses = 0;
  const result = await gradeRecord(program().repeat(1000), makeRules(), async () => void pauses++);
  expect(result).toMatchObject({ games: 2000, won: 2000, passed: true });
  expect(pauses).toBeGreaterThan(10);
});

test.each([
  ["451: FFF\nThe number was 451\n738: FFF\nThe number was 738\n", 2, true],
  ["451\n451: FFF\nThe number was 451.\n", 1, false],
  ["451\n451: FFF\n\n451\n", 1, false],
])(
  "a secret may be written last, and said again starts no game: %j",
  async (text, games, passed) => {
    expect(await grade(text)).toMatchObject({ games, passed });
  },
);

test("a secret under an unfinished game is seen, though the words are swapped", async () => {
  const { games, diagnoses } = await grade(
    "139\n713: Fermi Fermi\n529\n827: Pico\n365: Fermi\n529: PPP",
  );
  expect([games, diagnoses[0].name]).toEqual([2, "swapped"]);
});

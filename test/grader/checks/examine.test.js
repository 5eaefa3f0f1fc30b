import { expect, test } from "vitest";
import { examineProgram } from "../../../src/grader/checks/examine.js";
import { makeRules } from "../../../src/index.js";
import { naiveClue } from "../../support/naive.js";
import { scriptedClock, scriptedProgram } from "../../support/scripted-program.js";

const examine = (habits, options) =>
  examineProgram(
    scriptedProgram(habits),
    { rules: makeRules(), answers: [], skip: [], ...options },
    scriptedClock(),
  );
const notPassed = (checks) =>
  Object.fromEntries(
    checks.filter(({ result }) => result !== "pass").map(({ name, result }) => [name, result]),
  );
const clueOf = (rules) => (secret, guess) =>
  naiveClue({ scoring: "each-digit", ...rules }, secret, guess);
const swap = (clue) => clue.replace(/Pico|Fermi/g, (word) => (word === "Pico" ? "Fermi" : "Pico"));
const count = (clue, word) => clue.split(word).length - 1;

test.each([
  ["nothing odd", {}],
  ["matched scoring", { score: clueOf({ scoring: "matched" }) }],
  ["glued words, misspelt", { show: (clue) => clue.replaceAll(" ", "").replace("Bagel", "Bagle") }],
  ["one word a line", { show: (clue) => clue.replaceAll(" ", "!\n") }],
  ["counts", { show: (clue) => `Picos: ${count(clue, "Pico")}, Fermis: ${count(clue, "Fermi")}` }],
  [
    "initials after an echo",
    { show: (clue, guess) => `${guess} -> ${clue.replace(/[a-z]/g, "")}` },
  ],
  ["a bare prompt", { prompt: "> ", again: "Another game?\n> ", yes: "yes" }],
  ["a limit", { limit: 10 }],
  ["repeats refused", { isGuess: (text) => /^[1-9]\d\d$/.test(text) && new Set(text).size === 3 }],
  ["its own way to quit", { introduction: "Guess it. Enter 99 to give up.", quit: "99" }],
  ["a question the other way round", { again: "Had enough? (yes/no) ", yes: "no" }],
  ["a win in its own words", { cheer: "Drat, you have me." }],
  ["an added ending", { fileName: (typed) => `${typed}.txt` }],
  ["a menu for another game", { again: "1. Play again\n2. Quit\nChoice: ", yes: "1" }],
  [
    "questions first",
    {
      questions: [
        ["Do you want the rules? (yes/no) ", "no"],
        ["1) How to play\n2) Start\n3) Exit\nChoose: ", "2"],
        ["How many digits? ", "3"],
        ["Press Enter to begin", ""],
      ],
    },
  ],
])("a right program passes all ten: %s", async (_, habits) => {
  expect(notPassed(await examine(habits))).toEqual({});
});

test.each([
  ["secret", { isSecret: (text) => text[0] !== "0" }, /repeats the digit/],
  ["secret", { isSecret: (text) => new Set(text).size === 3, limit: 10 }, /starts with 0/],
  [
    "secret",
    {
      isSecret: (text) => text[0] !== "0",
      isGuess: (text) => /^[1-9]\d\d$/.test(text) && new Set(text).size === 3,
    },
    /no legal secret fits/,
  ],
  ["random", { seed: () => 1 }, /always \d{3}/],
  [
    "scoring",
    { score: (...pair) => swap(clueOf()(...pair)) },
    /With the secret \d+ I guessed \d+ and got .*It should be/,
  ],
  ["scoring", { score: clueOf({ byPlace: true }) }, /only when no digit is right/],
  [
    "scoring",
    { score: (...pair) => clueOf()(...pair).replace("Pico Pico Pico", "Pico Pico") },
    /should be Pico Pico Pico/,
  ],
  ["bad-input", { isGuess: (text) => /^\d{3,}$/.test(text) }, /I typed 1234/],
  ["bad-input", { isGuess: (text) => /^-?[1-9]\d\d$/.test(text) }, /I typed -451/],
  ["quit", { introduction: "Guess my number.", quit: null }, /none let me leave/],
  ["asks-file", { fileName: () => "out.txt" }, /wrote "out.txt" instead/],
  ["record", { noteSecret: () => "" }, /secret is missing/],
  ["record", { noteTurn: (guess, clue) => `${guess}: ${swap(clue)}\n` }, /the screen showed/],
  [
    "record",
    { noteTurn: (guess, clue) => `${guess}: ${clue.replace(/^Pico$/, "Pico Fermi")}\n` },
    /the screen showed Pico, but the file has Pico Fermi/,
  ],
  ["appends", { write: (_, game) => game }, /only the second/],
])("one mistake fails %s alone, with its proof (%#)", async (name, habits, text) => {
  const checks = await examine(habits);
  expect(checks.filter(({ result }) => result === "fail")).toEqual([
    {
      name,
      result: "fail",
      text: expect.stringMatching(text),
      transcript: expect.arrayContaining([expect.any(String)]),
    },
  ]);
});

test("a check whose prerequisite failed is undecided", async () => {
  expect(notPassed(await examine({ again: null }))).toEqual({
    "play-again": "fail",
    appends: "undecided",
  });
  expect(notPassed(await examine({ asksFile: false }))).toEqual({
    "asks-file": "fail",
    record: "fail",
    appends: "undecided",
  });
});

test("a question that it does not know is named, and an answer helps it past", async () => {
  const habits = { questions: [["Wachtwoord? ", "kaas"]] };
  const [runs, ...others] = await examine(habits);
  expect([runs.result, runs.text]).toEqual(["undecided", expect.stringContaining("Wachtwoord")]);
  expect(new Set(others.map(({ result }) => result))).toEqual(new Set(["undecided"]));
  expect(notPassed(await examine(habits, { answers: [["wachtwoord", "kaas"]] }))).toEqual({});
});

test("clues in words that it does not know fail nothing", async () => {
  const checks = await examine({
    show: (clue) =>
      clue.replace(/\w+/g, (word) => ({ Pico: "Warm", Fermi: "Hot", Bagel: "Cold" })[word]),
  });
  expect(checks.filter(({ result }) => result === "fail")).toEqual([]);
});

test("house rules and skipped checks fit it to another assignment", async () => {
  const habits = {
    score: clueOf({ byPlace: true }),
    isSecret: () => true,
    isGuess: (text) => /^\d{3}$/.test(text),
    asksFile: false,
  };
  const rules = makeRules({ byPlace: true, repeats: true, leadingZero: true });
  const checks = await examine(habits, { rules, skip: ["asks-file", "record", "appends"] });
  expect([checks.length, notPassed(checks)]).toEqual([7, {}]);
  expect(checks[3].text).toMatch(/All \d+ clues were right, in 60 games/);
});

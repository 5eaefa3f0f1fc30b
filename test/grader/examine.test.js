// Explores and judges scripted programs, whose right verdicts are known.
// biome-ignore-all lint/correctness/useYield: a part of a script need not ask anything
import { expect, test } from "vitest";
import { CHECK_NAMES } from "../../src/grader/checks/verdict.js";
import { examineProgram } from "../../src/grader/examine.js";
import { makeRules } from "../../src/index.js";
import { naiveClue } from "../support/naive.js";
import { choose, scriptedClock, scriptedProgram } from "../support/scripted-program.js";

const BEHAVIOUR = CHECK_NAMES.filter((name) => name !== "functions");

function examine(differences, options) {
  const clock = scriptedClock();
  const defaults = { rules: makeRules(), answers: [], checks: BEHAVIOUR };
  return examineProgram(scriptedProgram(differences, clock), { ...defaults, ...options }, clock);
}
const notPassed = (checks) => checks.filter(({ result }) => result !== "pass");
const resultsOf = (checks) =>
  Object.fromEntries(notPassed(checks).map(({ name, result }) => [name, result]));
const textOf = (checks, name) => checks.find((check) => check.name === name).text;

const clueOf = (rules) => (secret, guess) =>
  naiveClue({ scoring: "each-digit", ...rules }, secret, guess);
const swap = (clue) => clue.replace(/Pico|Fermi/g, (word) => (word === "Pico" ? "Fermi" : "Pico"));
const count = (clue, word) => clue.split(word).length - 1;
const hasNoRepeat = (text) => /^[1-9]\d\d$/.test(text) && new Set(text).size === 3;
const crash = () => {
  throw new Error("oops");
};
const againOn = (question, yes) => ({
  *again(ask) {
    return (yield* ask(question)) === yes;
  },
});
const NEVER_AGAIN = { *again() {} };
const NO_QUIT = { introduction: "Guess my number.", quit: null };
const SPANISH = {
  introduction: "Adivina el secreto. Escribe salir para terminar.",
  prompt: () => "Ingresa tres cifras: ",
  quit: "salir",
  refusal: "No vale.\n",
  win: () => "Ganaste!",
  filePrompt: "Nombre del archivo: ",
  ...againOn("Quieres jugar otra vez? (s/n): ", "s"),
};

test.each(
  Object.entries({
    "nothing odd": {},
    "matched scoring": { score: clueOf({ scoring: "matched" }) },
    "glued words, misspelt": { show: (clue) => clue.replaceAll(" ", "").replace("Bagel", "Bagle") },
    "one word a line": { show: (clue) => clue.replaceAll(" ", "!\n") },
    "counts after": {
      show: (clue) => `Picos: ${count(clue, "Pico")}, Fermis: ${count(clue, "Fermi")}`,
    },
    "counts before": {
      show: (clue) => `${count(clue, "Fermi")} Fermi and ${count(clue, "Pico")} Pico`,
    },
    "initials after an echo": {
      show: (clue, guess) => `${guess} -> ${clue.replace(/[a-z]/g, "")}`,
    },
    "a board that is printed again": {
      show: (_, __, history) =>
        `== Pico Fermi Bagel ==\n${history.map((turn) => turn.join(" | ")).join("\n")}`,
    },
    "a summary after the win": {
      win: (_, history) => `Won!\n${history.map((turn) => turn.join(": ")).join("\n")}\nScore: 850`,
    },
    "Fermis and no message for a win": { win: () => "Fermi Fermi Fermi" },
    "a win in its own words": { win: () => "Drat, no more Bagels for you." },
    "a bare prompt": { prompt: () => "> ", ...againOn("Another game?\n> ", "yes") },
    "no prompt": { prompt: () => "" },
    "a prompt that counts in words": {
      prompt: (turn) => `Your ${["first", "second", "third", "fourth"][turn - 1] ?? "next"} try: `,
    },
    "a refusal with a prompt of its own": { retry: "Nope. Once more: " },
    "a limit of 10": { limit: 10, countsRefusals: true },
    "a limit of 6, with a silent loss": { limit: 6, loss: () => "Game over." },
    "repeats refused": { isGuess: hasNoRepeat },
    "its own number to quit": { introduction: "Guess it. Enter 99 to give up.", quit: "99" },
    "a command to quit": { introduction: "Type a guess, or :q to stop.", quit: ":q" },
    "a quit that must be confirmed": { confirm: "Really? (y/n) " },
    "a quit that must be confirmed with a word": {
      confirm: "Type SURE to confirm: ",
      confirmation: "SURE",
    },
    "a quit that takes only a whole yes": { confirm: "Are you sure? ", confirmation: "yes" },
    "a refusal that names a clue word": { refusal: "Not even a Bagel for that! Try again.\n" },
    "a refusal that sounds like a clue": { refusal: "no good\n" },
    "a question between guesses": {
      ...NO_QUIT,
      *afterClue(ask) {
        return (yield* choose(ask, "1) Guess again\n2) Stop\nWell? ", ["1", "2"])) === "1";
      },
    },
    "a question the other way round": againOn("Had enough? (yes/no) ", "no"),
    "Keep going?": againOn("Keep going? ", "y"),
    "a numbered menu for another game": againOn("1. Leave\n2. Scores\n3. One more\nChoice: ", "3"),
    "a command for another game": {
      *again(ask) {
        return (yield* choose(ask, "Type /new or /bye\n", ["/new", "/bye"])) === "/new";
      },
    },
    "a word for another game, beside a list": againOn(
      "Wins/losses: 1/0. Type more to go on: ",
      "more",
    ),
    "a next game that starts at once": {
      *again() {
        return true;
      },
    },
    Spanish: SPANISH,
    "German, with no choices shown": {
      introduction: "Errate die Zahl. Mit Ende hörst du auf.",
      prompt: () => "Dein Tipp: ",
      quit: "Ende",
      filePrompt: "Wie soll die Datei heißen? ",
      ...againOn("Nochmal? ", "j"),
    },
    "a clock for a seed, once": { seed: ({ second, game }) => `${second} ${game}` },
    "a clock for a seed, in each game": { seed: ({ second }) => `${second}` },
    "an added extension": { fileName: (typed) => `${typed}.txt` },
    "the clue first in the file": { writeTurn: (guess, clue) => `${clue} <- ${guess}\n` },
    "the clue on the next line in the file": {
      writeTurn: (guess, clue) => `Guess: ${guess}\nClue: ${clue}\n`,
    },
    "its title after the file's name": {
      filePrompt: "Save your guesses as: ",
      *beforeGame(_, { print }) {
        print("PICO FERMI BAGEL\n");
      },
    },
    "saving only on request, at the end": {
      filePrompt: null,
      *end(ask, { files, record }) {
        if ((yield* ask("Skip saving? (y/n) ")) === "y") return;
        files.set(yield* ask("Where? "), record);
      },
    },
    "questions first": {
      *start(ask) {
        yield* choose(ask, "Do you want the rules? (yes/no) ", ["no"]);
        if ((yield* choose(ask, "1) Exit\n2) Help\n3) Go\nChoose: ", ["1", "3"])) === "1")
          return false;
        yield* choose(ask, "How many digits? ", ["3"]);
        yield* choose(ask, "Press Enter to begin", [""]);
      },
    },
    "a menu whose first choice is another variant of the game": {
      *start(ask, state) {
        state.mayRepeat = (yield* choose(ask, "Allow repeated digits? (y/n) ", ["y", "n"])) === "y";
      },
      isSecret: (text, { mayRepeat }) => text[0] !== "0" && (mayRepeat || hasNoRepeat(text)),
    },
  }),
)("a right program passes every check: %s", async (_, differences) => {
  expect(notPassed(await examine(differences))).toEqual([]);
});

test.each([
  ["secret", /repeats the digit/, { isSecret: (text) => text[0] !== "0" }],
  ["secret", /starts with 0/, { isSecret: (text) => new Set(text).size === 3, limit: 10 }],
  ["secret", /No legal secret fits/, { isSecret: (text) => text[0] !== "0", isGuess: hasNoRepeat }],
  ["random", /always \d{3}/, { seed: ({ game }) => `${game}` }],
  ["random", /always \d{3}/, { seed: () => "1" }],
  ["random", /new secret for each game/, { seed: ({ run }) => `${run}` }],
  [
    "scoring",
    /With the secret \d+ I guessed \d+ and got .*It should be/,
    { score: (...pair) => swap(clueOf()(...pair)) },
  ],
  ["scoring", /only when no digit is right/, { score: clueOf({ byPlace: true }) }],
  [
    "scoring",
    /should be Pico Pico Pico/,
    { score: (...pair) => clueOf()(...pair).replace("Pico Pico Pico", "Pico Pico") },
  ],
  ["scoring", /got no clue. It should be Bagel/, { show: (clue) => clue.replace("Bagel", "") }],
  ["bad-input", /I typed 1234/, { isGuess: (text) => /^\d{3,}$/.test(text) }],
  ["bad-input", /I typed -451/, { isGuess: (text) => /^-?[1-9]\d\d$/.test(text) }],
  ["bad-input", /I typed 99,/, { isGuess: (text) => text >= 99 && text <= 999 }],
  ["bad-input", /I typed 1000/, { isGuess: (text) => text >= 100 && text <= 1000 }],
  [
    "bad-input",
    /I typed 25, which is no legal guess/,
    {
      isGuess: (text) => text !== "",
      show: (clue, guess) => `${/^\d{3}$/.test(guess) ? "" : "Invalid! "}${guess} gets ${clue}`,
    },
  ],
  ["bad-input", /I typed 25/, { retry: "Once more: ", retriesOnce: true }],
  [
    "bad-input",
    /abc, and the program crashed/,
    { onBadInput: (text) => /[a-z]/.test(text) && crash() },
  ],
  ["bad-input", /25, and the program ended/, { onBadInput: () => "exit" }],
  ["quit", /none let me leave/, NO_QUIT],
  ["quit", /none let me leave/, { ...NO_QUIT, limit: 10, countsRefusals: true }],
  ["quit", /none let me leave/, { ...SPANISH, quit: null }],
  ["asks-file", /wrote only "out.txt"/, { fileName: () => "out.txt" }],
  ["record", /secret is missing/, { writeSecret: () => "" }],
  ["record", /the screen showed/, { writeTurn: (guess, clue) => `${guess}: ${swap(clue)}\n` }],
  ["record", /but the file has no clue/, { writeTurn: (guess) => `${guess}\n` }],
  [
    "record",
    /but the file has .*Fermi/,
    { writeTurn: (guess, clue) => `${guess}: ${clue} Fermi\n` },
  ],
  [
    "record",
    /does not hold that guess/,
    { writeTurn: (guess, clue) => (clue === "Bagel" ? "" : `${guess}: ${clue}\n`) },
  ],
  ["appends", /only the second/, { write: (_, game) => game }],
])("one mistake fails only %s, with its proof: %s", async (name, text, differences) => {
  expect(notPassed(await examine(differences))).toEqual([
    {
      name,
      result: "fail",
      text: expect.stringMatching(text),
      transcript: expect.arrayContaining([expect.any(String)]),
    },
  ]);
});

test.each([
  ["ends after a win", NEVER_AGAIN],
  ["asks, and ends whatever the answer", againOn("Play again? (y/n) ", null)],
  ["pauses before it ends", againOn("Press Enter to exit", null)],
])("play-again fails, and appends waits for it, if the program %s", async (_, differences) => {
  expect(resultsOf(await examine(differences))).toEqual({
    "play-again": "fail",
    appends: "undecided",
  });
});

test("a question that offers no choices may want a word that was not tried", async () => {
  expect(resultsOf(await examine(againOn("Nochmal? ", "jawohl")))).toEqual({
    "play-again": "undecided",
    appends: "undecided",
  });
});

test("so may a prompt that is no question, and refuses every answer", async () => {
  const checks = await examine({
    *again(ask) {
      return yield* choose(ask, "Awaiting orders: ", ["rematch"]);
    },
  });
  expect(resultsOf(checks)["play-again"]).toBe("undecided");
});

test("a question that does not wait for its answer is named as that", async () => {
  const checks = await examine({ ...NEVER_AGAIN, win: () => "You won!\nPlay again (y/n)?" });
  expect(textOf(checks, "play-again")).toContain("ended without waiting for an answer");
});

test("each way of mishandling a bad input is reported", async () => {
  const checks = await examine({
    isGuess: (text) => text >= 100 && text <= 1000,
    onBadInput: (text) => /[a-z]/.test(text) && crash(),
  });
  expect(textOf(checks, "bad-input")).toMatch(/typed 1000, .* clue .* typed abc, .* crashed/);
});

test("a program that saves nothing fails asks-file and record", async () => {
  expect(resultsOf(await examine({ filePrompt: null }))).toEqual({
    "asks-file": "fail",
    record: "fail",
    appends: "undecided",
  });
});

test.each([
  ["adds", (old, game) => old + game, { record: "fail" }],
  ["replaces", (_, game) => game, { record: "fail", appends: "fail" }],
])(
  "appends is decided for a program that saves only the win, and %s",
  async (_, write, results) => {
    const writeTurn = (guess, clue) => (clue === "Fermi Fermi Fermi" ? `${guess}: ${clue}\n` : "");
    expect(resultsOf(await examine({ write, writeTurn }))).toEqual(results);
  },
);

test("a crash at every answer is named as a crash, not as a prompt that needs an answer", async () => {
  const checks = await examine({
    *start(ask) {
      throw new RangeError(yield* ask("Level? "));
    },
  });
  expect(checks[0]).toMatchObject({
    result: "undecided",
    text: expect.stringMatching(/^It crashed/),
  });
});

test("a way out that is only in the opening menu is the instructor's to judge", async () => {
  const checks = await examine({
    ...NO_QUIT,
    *start(ask) {
      return (yield* choose(ask, "1 - Play\n2 - Quit\nChoice: ", ["1", "2"])) === "1";
    },
  });
  expect(resultsOf(checks)).toEqual({ quit: "undecided" });
  expect(textOf(checks, "quit")).toContain('ends the program with "2"');
});

test("a program that ends at any bad input has not passed quit", async () => {
  expect(resultsOf(await examine({ ...NO_QUIT, onBadInput: () => "exit" }))).toEqual({
    "bad-input": "fail",
    quit: "undecided",
  });
});

test("a guess that is spoilt on its way to the program changes no verdict", async () => {
  let typed = 0;
  const isGuess = (text) => /^[1-9]\d\d$/.test(text) && ++typed % 97 !== 0;
  expect(notPassed(await examine({ isGuess }))).toEqual([]);
});

test("a secret that is printed before the first guess gets a note", async () => {
  const checks = await examine({
    *beforeGame(_, { print, secret }) {
      print(`DEBUG ${secret}\n`);
    },
  });
  expect(notPassed(checks)).toEqual([]);
  expect(textOf(checks, "secret")).toContain("prints the secret");
  expect(textOf(await examine({}), "secret")).not.toContain("Note");
});

test("a prompt that cannot be passed is named, and a given answer passes it", async () => {
  const differences = {
    *start(ask) {
      yield* choose(ask, "Wachtwoord? ", ["kaas"]);
    },
  };
  const checks = await examine(differences);
  expect(textOf(checks, "runs")).toContain("Wachtwoord");
  expect(new Set(checks.map(({ result }) => result))).toEqual(new Set(["undecided"]));
  expect(notPassed(await examine(differences, { answers: [["wachtwoord", "kaas"]] }))).toEqual([]);
});

test.each([
  ["all", { Pico: "Warm", Fermi: "Hot", Bagel: "Cold" }],
  ["one", { Pico: "Pico", Fermi: "Fermi", Bagel: "Zilch" }],
])("clues with unknown words (%s) fail nothing", async (_, words) => {
  const checks = await examine({ show: (clue) => clue.replace(/\w+/g, (word) => words[word]) });
  expect(checks.filter(({ result }) => result === "fail")).toEqual([]);
  expect(resultsOf(checks).scoring).toBe("undecided");
});

test.each([
  ["swapped words", "s3", { writeTurn: (guess, clue) => `${guess}: ${swap(clue)}\n` }],
  ["no secret", "s38", { writeSecret: () => "" }],
  [
    "no Bagels",
    "s28",
    { writeTurn: (guess, clue) => (clue === "Bagel" ? "" : `${guess}: ${clue}\n`) },
  ],
])("a record with %s does not pass on games that hide the fault", async (_, seed, differences) => {
  const checks = await examine(
    { ...differences, seed: ({ run, game }) => `${seed} ${run} ${game}` },
    { checks: ["record", "appends"] },
  );
  expect(resultsOf(checks)).toEqual({ record: "fail" });
});

test("a lucky win does not make clues in unknown words readable", async () => {
  let runs = 0;
  const checks = await examine({
    show: (clue) => clue.replace(/\w+/g, "Warm"),
    isSecret: (text) => (runs > 1 ? hasNoRepeat(text) : text === "456"),
    *start() {
      runs++;
    },
  });
  expect(new Set(checks.map(({ result }) => result))).toEqual(new Set(["undecided"]));
});

test.each(["s3", "s6"])("a fault in one rare clue is tested again (%s)", async (seed) => {
  const checks = await examine({
    score: (...pair) => clueOf()(...pair).replace("Pico Pico Pico", "Pico Pico"),
    seed: ({ run, game }) => `${seed}${run} ${game}`,
  });
  expect(resultsOf(checks)).toEqual({ scoring: "fail" });
});

test("a clue with all three words is not taken for the title, before a question", async () => {
  const score = clueOf({ byPlace: true });
  let runs = 0;
  const checks = await examine({
    ...NO_QUIT,
    // The first guess that tests a prompt is 123.
    score: (secret, guess) =>
      guess === "123" && runs > 1 ? "Pico Fermi Bagel" : score(secret, guess),
    *start() {
      runs++;
    },
    *afterClue(ask) {
      return (yield* ask("Continue? (y/n) ")) !== "n";
    },
  });
  expect(resultsOf(checks)).toEqual({ scoring: "fail" });
});

test("a heading that holds a clue word fails nothing", async () => {
  const checks = await examine({ show: (clue) => `== BAGELS ==\n${clue}` });
  expect(checks.filter(({ result }) => result === "fail")).toEqual([]);
});

test("house rules and skipped checks fit it to another assignment", async () => {
  const differences = {
    score: clueOf({ byPlace: true }),
    isSecret: () => true,
    isGuess: (text) => /^\d{3}$/.test(text),
    filePrompt: null,
  };
  const rules = makeRules({ byPlace: true, repeats: true, leadingZero: true });
  const checks = await examine(differences, { rules, checks: BEHAVIOUR.slice(0, 7) });
  expect([checks.length, notPassed(checks)]).toEqual([7, []]);
});

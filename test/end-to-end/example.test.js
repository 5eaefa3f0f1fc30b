// The game in one file, compared with the library and with pfb.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync } from "node:fs";
import { resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import {
  listCandidates,
  makeRules,
  printClue,
  readRecord,
  scoreGuess,
  validateGuess,
} from "../../src/index.js";
import { exampleBox, SOURCE } from "../support/example.js";
import { EXAMPLE, sandbox } from "../support/program.js";

const RULES = makeRules({});
const SECRETS = listCandidates(RULES, []);
const GUESSES = Array.from({ length: 900 }, (_, index) => String(100 + index));

/** The value of an expression that uses the example's own functions. */
function evaluate(expression, before) {
  const { stdout } = exampleBox(before, `console.log(JSON.stringify(${expression}));`).play("");
  return JSON.parse(stdout.split("Bye!\n")[1]);
}

const questions = (screen) => screen.match(/Save .*?\] |Guess \d+> |Play again.*?\] /g);

test("it needs nothing that a beginner has not met", () => {
  const imports = [...SOURCE.matchAll(/\b(?:from|import|require)[ (]"(.*?)"/g)];
  expect(imports.length).toBeGreaterThan(0);
  for (const [, name] of imports) expect(name).toMatch(/^node:/);
  const code = SOURCE.replace(/\/\/.*/g, "");
  expect(code).not.toMatch(/\b(class|async|await)\b|\b(function|type|interface) \w+<|= (async )?</);
});

test("every guess at every secret gets the library's clue", () => {
  const clues = evaluate(
    `[${SECRETS}].map((secret) => [${GUESSES}].map((guess) => scoreGuess(secret, guess)).join())`,
  );
  expect(clues).toHaveLength(648);
  SECRETS.forEach((secret, index) => {
    const right = GUESSES.map((guess) => printClue(scoreGuess(RULES, secret, guess)));
    expect(clues[index], secret).toBe(right.join());
  });
});

test("evenly spread draws pick each legal secret once, and nothing else", () => {
  const evenDraws = "let draws = 0; Math.random = () => (draws++ % 900 + 0.5) / 900;";
  const picked = evaluate("Array.from({ length: 2 * 648 }, pickSecret)", evenDraws);
  expect(picked.map(String)).toEqual([...SECRETS, ...SECRETS]);
});

test("it takes just the guesses that the library takes", () => {
  const numbers = Array.from({ length: 1100 }, (_, number) => String(number));
  const odd = ["", " ", "012", "000", "0123", "-12", "+12", "1.5", "1e2", "0x1", "abc", "١٢٣"];
  const typed = [...numbers, ...odd, " 1 2 3 ", "12a"].filter((text) => text !== "451");
  const box = exampleBox();
  box.play(`\n${typed.join("\n")}\n`);
  const legal = typed.map((text) => validateGuess(RULES, text)).filter((checked) => checked.ok);
  expect(box.read("games.txt").match(/^.*(?=:)/gm)).toEqual(legal.map(({ value }) => value));
});

test.each([
  ["", "You did not type a number."],
  ["1x3", "That is not made of digits."],
  ["\x1b[31mred", "That is not made of digits."],
  ["12", "12 has too few digits."],
  ["1234", "1234 has too many digits."],
  ["012", "012 starts with 0."],
])("it refuses %j with a reason, and asks again", (guess, reason) => {
  expect(exampleBox().play(`\n${guess}\n`).stdout).toContain(
    `Guess 1> ${reason} Enter a number from 100 to 999.\nGuess 1> `,
  );
});

test.each([
  ["a new file", null, "\n120\n12\n112\n451\nwhat\nNO\n"],
  ["an empty file", "", "\r\n120\r\n451\r\nn\r\n"],
  ["a record", EXAMPLE, "\n120\nQ\n879\n"],
  ["a record without its last newline", EXAMPLE.trimEnd(), "\n451\nexit\n"],
  ["a record that ends in an empty line", `${EXAMPLE}\n`, "\n120\n879"],
  ["a record, after two files that cannot be opened", EXAMPLE, "no/file\n.\n\n451\n"],
])("it asks and writes the same as pfb, with %s", (_, old, input) => {
  const [mine, real] = [exampleBox(), sandbox()];
  if (old !== null) for (const box of [mine, real]) box.write("games.txt", old);
  const played = mine.play(input);
  expect(played).toMatchObject({ status: 0, stderr: "" });
  expect(questions(played.stdout)).toEqual(questions(real.pfb("--secret 451", input).stdout));
  expect(mine.read("games.txt")).toBe(real.read("games.txt"));
});

test("it plays again, with one empty line between games", () => {
  const box = exampleBox();
  const { stdout } = box.play("\n451\n\n120\n879\n615\n541\n451\nYes\nquit\n");
  expect(box.read("games.txt")).toBe(`451\n451: Fermi Fermi Fermi\n\n${EXAMPLE}\n451\n`);
  expect(stdout).toMatch(/in 1 guess!.*in 5 guesses!.*The number was 451\./s);
});

test("it leaves other files alone, and makes none if you quit at once", () => {
  const box = exampleBox();
  box.write("essay.txt", "My holiday\n2024\n");
  expect(box.play("essay.txt\nquit\n").stdout).toContain("essay.txt: it is not a record of games.");
  expect(box.read("essay.txt")).toBe("My holiday\n2024\n");
  expect(["quit", "games.txt"].map(box.path).filter(existsSync)).toEqual([]);
});

test.each([
  "250\n",
  "204\n215\n310\n",
  "204\n\n215\n",
  "204\n215: Mrs Lee\n",
  "245\n142: Bagel\n",
  `${EXAMPLE}\nDear diary: no\n`,
])("it does not add to %j", (text) => {
  const box = exampleBox();
  box.write("list.txt", text);
  expect(box.play("list.txt\n120\n").stdout).toContain("not a record of games");
  expect(box.read("list.txt")).toBe(text);
});

test.each(["308\n", EXAMPLE.replaceAll("\n", "\r\n"), "# rules: --digits 2\n12\n21: Pico Pico\n"])(
  "it continues games.txt after %j",
  (text) => {
    const box = exampleBox();
    box.write("games.txt", text);
    box.play("\n120\n");
    expect(box.read("games.txt")).toBe(`${text}\n451\n120: Pico\n`);
  },
);

test("a second run on the same file does not get the first one's guesses", async () => {
  const box = exampleBox();
  const first = spawn(process.execPath, ["game.mjs"], { cwd: box.folder });
  onTestFinished(() => first.kill());
  first.stdin.write("\n120\n");
  await expect.poll(() => box.read("games.txt"), { timeout: 30_000 }).toContain("120: Pico");
  box.write("other.mjs", box.read("game.mjs").replace("351.5", "208.5"));
  box.run(process.execPath, ["other.mjs"], "\n123\n");
  first.stdin.end("451\n");
  await once(first, "close");
  expect(box.read("games.txt")).toBe(
    "451\n120: Pico\n\n308\n123: Pico\n\n451\n120: Pico\n451: Fermi Fermi Fermi\n",
  );
});

test.each(["2026", "día 1.txt"])("it takes %s as a file name", (name) => {
  const box = exampleBox();
  box.play(`${name}\n120\n`);
  expect(box.read(name)).toBe("451\n120: Pico\n");
});

test("in a terminal each line is saved as the game goes, and Ctrl-D ends it", async () => {
  const box = exampleBox();
  const command = `'${process.execPath}' game.mjs`;
  const terminal = spawn("script", ["-qefc", command, "screen"], { cwd: box.folder });
  onTestFinished(() => terminal.kill());
  const closed = once(terminal, "close");
  terminal.stdin.write("\r120\r");
  await expect.poll(() => box.read("screen"), { timeout: 30_000 }).toContain("Guess 2> ");
  expect(box.read("games.txt")).toBe("451\n120: Pico\n");
  terminal.stdin.write("\x04");
  expect(await closed).toEqual([0, null]);
  expect(box.read("screen")).toContain("The number was 451.");
});

test("npm run example plays real games, and saves in the folder that you are in", () => {
  const box = sandbox();
  mkdirSync(box.path("class"));
  const line = `npm --silent --prefix '${resolve(".")}' run example`;
  expect(box.shell(line, `class/monday.txt\n${SECRETS.join("\n")}\n`).status).toBe(0);
  const { games, faults } = readRecord(box.read("class/monday.txt"));
  expect(faults).toEqual([]);
  expect(games[0].turns.at(-1).guess).toBe(games[0].secret);
});

test("npm run example waits for piped input that comes late", async () => {
  const box = sandbox();
  const game = spawn("npm", ["--prefix", resolve("."), "run", "example"], { cwd: box.folder });
  onTestFinished(() => game.stdin.end());
  const closed = once(game, "close");
  let screen = "";
  game.stdout.on("data", (text) => {
    screen += text;
  });
  await expect.poll(() => screen, { timeout: 30_000 }).toContain("which file?");
  game.stdin.end("late.txt\n112\n");
  expect(await closed).toEqual([0, null]);
  expect(box.read("late.txt")).toContain("\n112: ");
});

// Records as other people's programs write them.
import { expect, test } from "vitest";
import { makeRules, printRecord, readRecord } from "../../src/index.js";
import { RecordReader } from "../../src/record/read.js";
import { EXAMPLE } from "../support/program.js";

const CLEAN = `${EXAMPLE}\n308\n123: Pico\n`;
const eachTurn = (write) =>
  CLEAN.replace(/^(\d+): (.*)$/gm, (_, guess, clue) => write(guess, clue));

test.each([
  ["Original number", CLEAN.replace(/^\d+$/gm, "Original number: $&")],
  ["guess =", eachTurn((guess, clue) => `guess = ${guess}, ${clue.replace("Bagel", "Bagels")}`)],
  ["Correct!", CLEAN.replace("Fermi Fermi Fermi", "Correct!")],
  ["Winner!", CLEAN.replace("451: Fermi Fermi Fermi", "451 Winner!")],
  ["a farewell", CLEAN.replace("Fermi\n\n", "Fermi\nYou won in 5 guesses!\n\n")],
  ["three lines a turn", eachTurn((guess, clue) => `Guess #1:\n> ${guess}\n${clue}`)],
  ["two lines a turn", eachTurn((guess, clue) => `${guess}\n${clue}`)],
  ["labels on two lines", eachTurn((guess, clue) => `Guess 2: ${guess}\nClue: ${clue}`)],
  [
    "spaced digits",
    CLEAN.replace("120: Pico", "1 2 0 Nano Nano Pico").replace("879: Bagel", "8 7 9 B"),
  ],
  ["counts", CLEAN.replace("541: Pico Pico Fermi", "541 1A2B").replace("120: Pico", "1 2 0 1 cow")],
  ["a numbered list", eachTurn((guess, clue) => `1. ${guess} ${clue}`)],
  [
    "rows",
    "secret,guess,clue\n451,120,Pico\n451,879,Bagel\n451,615,Pico Pico\n451,541,PPF\n451,451,FFF\n308,123,Pico",
  ],
  [
    "a log",
    eachTurn(
      (guess, clue) => `2024-10-14 13:03:00,789 INFO ${guess} ${clue}\n13:03:01,512 INFO saved`,
    ),
  ],
  [
    "the secret on each line",
    `${EXAMPLE.slice(4).replace(/^(\d+):/gm, "Secret: 451  Guess: $1  Result:")}\n308\n123: Pico`,
  ],
  ["the leader's pick", CLEAN.replace(/^\d+$/gm, "The leader picks $&")],
  [
    "counts under headings",
    "451\nGuess Pico Fermi\n120 1 0\n879 0 0\n615 2 0\n541 2 1\n451 0 3\n\n308\n123 1 0",
  ],
  ["decimal points", CLEAN.replace(/\d+/g, "$&.0")],
  ...[": ", " <- ", " ← ", " ", " - ", ",", " | ", " for ", ", guess: "].map((sign) => [
    `the clue first, before "${sign}"`,
    eachTurn((guess, clue) => clue + sign + guess),
  ]),
  [
    "the clue first, and a win message",
    eachTurn((guess, clue) => `${guess === "451" ? "You got it!" : clue} <- ${guess}`),
  ],
  ...["['$1', '$2', '$3']", '[ "$1", "$2", "$3" ]', "($1, $2, $3)", "{$1,$2,$3}", "'$&'", "<$&>"]
    .flatMap((secret) => [secret, `Geheimzahl: ${secret}`, `Game 1 (secret ${secret})`])
    .map((secret) => [`the secret as ${secret}`, CLEAN.replace(/^(\d)(\d)(\d)$/gm, secret)]),
  [
    "a win message below the secret",
    CLEAN.slice(4).replace("\n\n", "\nAnswer = 451\nYou won!\n\n"),
  ],
  ["a room number at the top", `101\n${CLEAN}`],
  ["a clue that runs into the next guess", CLEAN.replace(/: (.*)\n(?=\d+:)/g, "\n$1")],
  ["a number that quits", `${CLEAN}Guess (999 to quit): 999`],
  ["a win message on the winning line", CLEAN.replace("Fermi Fermi Fermi", "$& - You win!")],
  [
    "a refused guess",
    CLEAN.replace("879", "25: invalid input\n012: invalid input\n879").concat("Player quit"),
  ],
  ["a secret that only the win shows", CLEAN.replace("451\n", "")],
  ["the secret twice", CLEAN.replace("Fermi\n\n", "Fermi\nThe number was 451.\n\n")],
  [
    "a clue that runs into the next prompt",
    eachTurn((guess, clue) => `Guess: ${guess}\n${clue}`).replace(/\n(?=Guess: [^1])/g, " "),
  ],
  ["no empty line after an unfinished game", CLEAN.replace("\n\n", "\n")],
])("%s", (_name, text) => {
  const { games, faults } = readRecord(text);
  expect([printRecord(games), faults]).toEqual([CLEAN, []]);
});

test("a farewell may end the file, and a new secret may follow an unfinished game at once", () => {
  expect(readRecord(`${EXAMPLE}You won in 5 guesses!`).faults).toEqual([]);
  expect(readRecord("451\n120: Pico\n308\n123: Pico\n").games).toHaveLength(2);
});

test.each([
  ["451\n120\n541\n451", [2, 3, 4], "120 has no clue"],
  ["451\n120\n541: Pico Pico Fermi", [2], "120 has no clue"],
  ["451\n120: Pico\n> 541\n\n308", [3], "541 has no clue"],
  ["451\nI20: Pico Fermi Bagel\n308\n123: P", [2], "which is not a digit"],
  ["451\n\nl2O: Piko\n\n308", [3], "which is not a digit"],
  ["451\n\nNext 541: P F F\n\n308", [3], "should be Pico Pico Fermi"],
  ["451\n120: Piko 879: Bagel", [2], "Cannot read"],
  ["451\n120:P 87:B 615:PP", [2], "only 2 digits"],
  ["451\nPiko <- 120", [2], 'Cannot read the clue "Piko'],
  ["451\nFermi <- 120", [2], "should be Pico"],
  ["451\n#1: 120 Fermi", [2], "should be Pico"],
  ["451\n120: Correct!", [2], "should be Pico"],
  ["House rules: --hard\n451\n879: B\n812: P", [4], "does not fit"],
  ["Rules: hard mode\n451\n879: B\n812: P", [4], "does not fit"],
  ["Rules: very hard\n451", [1], "were not read"],
  ["# rulez: --hard\n451", [1], "were not read"],
])("%j has a fault", (text, lines, message) => {
  const { faults } = readRecord(text);
  expect([...new Set(faults.map((fault) => fault.line))]).toEqual(lines);
  expect(faults[0].message).toContain(message);
});

test("a count does not run into the guess", () => {
  const { faults } = readRecord("6521\n6528 2B\n", makeRules({ digits: 4 }));
  expect(faults).toEqual([{ line: 2, message: expect.stringMatching(/"2B".*For 6528 /) }]);
});

test("a class's own words are read as counts, and one to a line", () => {
  const rules = makeRules({ words: "Près,Juste,Rien" });
  const { games, faults } = readRecord(
    "451\n120: 1 Près, 0 Juste\nGuess: 541\nPrès\nPrès\nJuste",
    rules,
  );
  expect([games[0].turns.map(({ guess }) => guess), faults]).toEqual([["120", "541"], []]);
});

test.each([
  "120: Pico\n879: Bagel",
  "120,451,Pico\n879,451,Bagel\n451,451,FFF",
  "120: Pico\n\n451\n879: Bagel\n451: FFF",
])("a guess that did not win is not taken for the secret, and doubt is named: %j", (text) => {
  expect(readRecord(text).faults).not.toEqual([]);
  expect(readRecord(text).games.map(({ secret }) => secret)).not.toContain("120");
});

test("a comment, an example and a refused guess are named, but are no faults", () => {
  const [warnings, faults] = [[], []];
  const reader = new RecordReader(makeRules(), {
    onGame() {},
    onFault: (fault) => faults.push(fault),
    onWarning: ({ line }) => warnings.push(line),
  });
  reader.addText(
    "If the secret is 248, then 843 gets Fermi Pico.\n451\n# 120: Fermi\n112: invalid\n451: FFF",
  );
  reader.end();
  expect([warnings, faults]).toEqual([[1, 3, 4], []]);
});

// What users stored with this release: the secrets and puzzles of seeds, and records.
// Each function takes the library and returns its cases by name.
import { each, puzzleLines, seededSecrets } from "../cases.js";

const RULES = {
  classic: {},
  "2 digits": { digits: 2 },
  "4 digits": { digits: 4 },
  "5 digits": { digits: 5 },
  "5 digits of 1-7": { digits: 5, lowest: 1, highest: 7 },
  "leading zero": { leadingZero: true },
  "distinct guesses": { distinctGuesses: true },
  repeats: { repeats: true },
  matched: { scoring: "matched" },
  "repeats, matched": { repeats: true, scoring: "matched" },
  hard: { hard: true },
  "5 guesses": { maxGuesses: 5 },
  "bulls-and-cows": { preset: "bulls-and-cows" },
  mastermind: { preset: "mastermind" },
};
const SEEDS = ["2026-12-25", "monday", "Monday", " Class 4b ", "é 🥯", "7", ""];
const GAME = "451\n120: Pico\n879: Bagel\n451: Fermi Fermi Fermi\n";
const RECORDS = {
  plain: `${GAME}\n172\n\n897\n123: Bagel\n`,
  "rules for one game": `# rules: --digits 4 --leading-zero --distinct-guesses\n0123\n4567: Bagel\n\n${GAME}`,
  "a preset": "# rules: mastermind\n1122\n1211: Pico Pico Fermi\n",
  "rules without dashes": "# rules: digits=2, hard; no-repeats\n12\n21: PP\n",
  "a lost game": "# rules: --max-guesses 1\n451\n120: Pico\n",
  "BOM, CRLF, no last newline": "\ufeff451\r\n120: Pico\r\n879: Bagel",
  "CR and colours": "451\r120: \u001b[33mPico\u001b[0m\r",
  spacing: "\n\n451\n\n120:\tPico\n879:\u00a0Bagel\n451: FFF\n172\n123: PF\n",
  guesses: '451\n120 - Pico\n130 Pico\n160,"Pico"\nGuess 4: 170 -> Pico\n',
  clues:
    "451\n541: fermi, PICO-pico\n415: PicoPicoFermi\n879: Bagels\n120: Bagel Pico Bagel\n154: PPF\n",
  "a title and comments": "Ana's games\nSecret: 451\n# so far\n120: Pico\n",
  "UTF-16": Buffer.from(`\ufeff${GAME}`, "utf16le"),
  "UTF-16, big-endian": Buffer.from(`\ufeff${GAME}`, "utf16le").swap16(),
  "a wrong clue": `427\n274: Pico Pico Fermi\n\n${GAME}`,
  "a guess after the win": `${GAME}120: Pico\n\n172\n123: PF\n`,
  "a wrong secret": `${GAME}\n441\n`,
};

export function secrets(pfb) {
  const rules = { ...RULES, "10 digits": { digits: 10 } };
  return each(rules, (options) => seededSecrets(pfb, options, SEEDS));
}

export function puzzles(pfb) {
  const batches = Object.entries(RULES).flatMap(([name, options]) =>
    ["easy", "medium", "hard"].map((level) => [`${name}, ${level}`, [options, level, name]]),
  );
  // Few puzzles depend on the order in which kinds of step are tried. These do.
  batches.push(
    ["classic, easy, seed 1", [RULES.classic, "easy", "", "1"]],
    ["classic, medium, seed 1", [RULES.classic, "medium", "", "1"]],
    ["repeats, matched, medium, seed 2", [RULES["repeats, matched"], "medium", "", "2"]],
  );
  return each(Object.fromEntries(batches), ([options, level, name, seed = "monday"]) => {
    const rules = pfb.makeRules(options);
    const count = name === "classic" ? 30 : rules.digits <= 3 ? 6 : 2;
    return puzzleLines(pfb, rules, seed, { level, count });
  });
}

export function records(pfb) {
  return each(RECORDS, (record) => {
    const { games, faults } = pfb.readRecord(record);
    return { games: pfb.printRecord(games), firstFault: faults[0]?.line ?? null };
  });
}

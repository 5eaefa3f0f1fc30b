// The library as this release documents it, and what users stored with it.
// Each function takes the library and returns its cases by name.

import { each, playedRecord, puzzleLines, seededSecrets } from "../cases.js";
import { documentedPart } from "../documented-part.js";

const RULES = {
  classic: {},
  "1 digit": { digits: 1 },
  "2 digits by place": { digits: 2, byPlace: true },
  "4 digits of 1-8": { digits: 4, lowest: 1, highest: 8 },
  "leading zero, repeats": { leadingZero: true, repeats: true },
  "matched, 9 guesses": { scoring: "matched", maxGuesses: 9 },
  "own words": { words: "Warm,Hot,Cold" },
  "bulls and cows, counted": { preset: "bulls-and-cows", words: "bulls-cows" },
  mastermind: { preset: "mastermind" },
};
const SEEDS = ["2027-01-04", "Room 12", "火曜日"];

export function calls(pfb) {
  const rules = pfb.makeRules();
  const play = (options, secret, ...guesses) =>
    guesses.reduce(
      (game, guess) => pfb.playGuess(game, guess),
      pfb.startGame(pfb.makeRules(options), secret),
    );
  const { turns } = play({}, "451", "120", "879", "615");
  const conflicting = [...turns, { guess: "789", clue: { picos: 1, fermis: 0 } }];
  const refuses = (call) => {
    try {
      return call();
    } catch (error) {
      return error instanceof pfb.Refusal && error instanceof Error && error.name;
    }
  };
  const cases = {
    makeRules: () =>
      [{}, "mastermind", { preset: "bulls-and-cows" }].map((one) => pfb.makeRules(one)),
    Refusal: () =>
      [
        () => pfb.makeRules({ digits: 11 }),
        () => pfb.startGame(rules, "441"),
        () => play({}, "451", "451", "120"),
        () => pfb.makePuzzles(rules, Math.random, { count: 0 }),
      ].map(refuses),
    countSecrets: () => Object.values(RULES).map((one) => pfb.countSecrets(pfb.makeRules(one))),
    seededRandom: () => Array.from({ length: 3 }, pfb.seededRandom("monday")).map(String),
    validateSecret: () => ["451", " 451 ", "441", "045"].map((n) => pfb.validateSecret(rules, n)),
    validateGuess: () => [
      ...["441", "25", "012", "abc"].map((text) => pfb.validateGuess(rules, text)),
      ...["451", "123"].map((text) =>
        pfb.validateGuess(pfb.makeRules({ hard: true }), text, turns),
      ),
    ],
    scoreGuess: () =>
      [{}, { scoring: "matched" }].map((one) => pfb.scoreGuess(pfb.makeRules(one), "451", "445")),
    printClue: () =>
      [...turns, { clue: { picos: 2, fermis: 1 } }].map((t) => pfb.printClue(t.clue)),
    parseClue: () => ["fermi pico", "PPF", "B", "x"].map((c) => pfb.parseClue(rules, c)),
    startGame: () => [play({}, "451"), Object.isFrozen(play({}, "451"))],
    playGuess: () => play({}, "451", "541").turns,
    gameStatus: () =>
      [[], ["451"], ["120"]].map((one) => pfb.gameStatus(play({ maxGuesses: 1 }, "451", ...one))),
    readRecord: () => pfb.readRecord("12\n21: PP\n\n34\n43: F\n", pfb.makeRules({ digits: 2 })),
    listCandidates: () => pfb.listCandidates(rules, turns).join(" "),
    findConflict: () => [pfb.findConflict(rules, turns), pfb.findConflict(rules, conflicting)],
    bestGuess: () => {
      const { guess, ...advice } = pfb.bestGuess(rules, turns);
      return { bestGuess: guess, ...advice };
    },
    findStrategy: () => pfb.findStrategy(pfb.makeRules({ digits: 2 }), { onProgress() {} }),
    explain: () => pfb.explain(rules, turns),
    reviewGame: () => pfb.reviewGame(play({ digits: 2 }, "45", "14", "45")),
    shorthands: () => [
      pfb.countSecrets({ digits: 4 }),
      pfb.countSecrets("mastermind"),
      pfb.countSecrets({ ...rules, name: "mine" }),
      pfb.scoreGuess({ byPlace: true }, 451, 120),
      pfb.playGuess({ ...JSON.parse(JSON.stringify(play({}, 451, 120))), player: "Ana" }, 451)
        .turns,
      pfb.readRecord(new TextEncoder().encode("451\n120: Pico\n")),
    ],
    makePuzzles: () => pfb.makePuzzles(rules, pfb.seededRandom("monday")),
  };
  return each(cases, (call) => documentedPart(call()));
}

export const secrets = (pfb) => each(RULES, (options) => seededSecrets(pfb, options, SEEDS));

export const records = (pfb) => each(RULES, (options) => playedRecord(pfb, options, SEEDS[0]));

export function puzzles(pfb) {
  const kinds = [
    ...["easy", "medium", "hard"].map((level) => ({ level })),
    ...["compare", "add-up", "what-if"].map((skill) => ({ skill })),
  ];
  const batches = {};
  for (const [name, options] of Object.entries(RULES))
    for (const kind of kinds) batches[`${name}, ${kind.level ?? kind.skill}`] = [options, kind];
  return each(batches, ([options, kind]) =>
    puzzleLines(pfb, pfb.makeRules(options), SEEDS[1], { ...kind, count: 2 }),
  );
}

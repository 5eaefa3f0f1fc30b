// What users stored with the features that this release added: clue words, clues by place and skills.
import { each, playedRecord, puzzleLines } from "../cases.js";

const CLUE_STYLES = {
  nada: { words: "Pico,Fermi,Nada" },
  swapped: { words: "Fermi,Pico,Bagel" },
  "own words": { words: "Près,Juste,🥯" },
  "bulls-cows": { words: "bulls-cows" },
  "digit-place": { words: "digit-place" },
  "by place": { byPlace: true },
  "by place, 2 digits, own words": { byPlace: true, digits: 2, words: "Warm,Hot,Cold" },
  "by place, mastermind": { byPlace: true, preset: "mastermind" },
};

/** Each set of rules, with how many puzzles to make from each seed. */
const SKILL_RULES = {
  classic: [{}, 12],
  "2 digits": [{ digits: 2 }, 4],
  "4 digits": [{ digits: 4 }, 1],
  "digits 1-6": [{ lowest: 1, highest: 6 }, 4],
  "leading zero, distinct guesses": [{ leadingZero: true, distinctGuesses: true }, 4],
  repeats: [{ repeats: true }, 4],
  "repeats, matched": [{ repeats: true, scoring: "matched" }, 4],
  "hard, 5 guesses": [{ hard: true, maxGuesses: 5 }, 4],
  mastermind: [{ preset: "mastermind" }, 1],
};
const SEEDS = ["monday", "1", "é 🥯"];

export const records = (pfb) =>
  each(CLUE_STYLES, (options) => playedRecord(pfb, options, "monday"));

export function puzzles(pfb) {
  const batches = {};
  for (const [name, [options, count]] of Object.entries(SKILL_RULES))
    for (const skill of ["compare", "add-up", "what-if"])
      for (const seed of SEEDS)
        batches[`${name}, ${skill}, seed ${seed}`] = [options, seed, { skill, count }];
  for (const [name, options] of Object.entries(CLUE_STYLES))
    batches[name] = [options, "monday", { count: 6 }];
  return each(batches, ([options, seed, wanted]) =>
    puzzleLines(pfb, pfb.makeRules(options), seed, wanted),
  );
}

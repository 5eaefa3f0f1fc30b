// Random games whose explanations are given to the checker.
import { naiveClue } from "../naive.js";
import { digitsOf, placesOf } from "./facts.js";
import { secretsOf } from "./faults.js";

export const OTHER_RULES = {
  repeats: { repeats: true },
  "matched scoring": { scoring: "matched" },
  "repeats, matched": { repeats: true, scoring: "matched" },
  Mastermind: { preset: "mastermind" },
  "5 digits": { digits: 5 },
  "6 digits": { digits: 6 },
};

export function randomGames(rules, random, count) {
  return Array.from({ length: count }, () => playToOneAnswer(rules, random));
}

/**
 * Plays until one number is left. Half of the guesses could be the secret. The others are any
 * digits at all, so many of them repeat one.
 */
function playToOneAnswer(rules, random) {
  const pick = (items) => items[Math.floor(random() * items.length)];
  let left = secretsOf(rules);
  const secret = pick(left);
  const turns = [];
  while (left.length > 1) {
    const anyDigits = placesOf(rules)
      .map(() => pick(digitsOf(rules)))
      .join("");
    const guess = random() < 0.5 ? pick(left) : anyDigits;
    if (guess === secret || (guess[0] === "0" && !rules.leadingZero)) continue;
    const words = naiveClue(rules, secret, guess);
    const count = (word) => words.split(word).length - 1;
    turns.push({ guess, clue: { picos: count("Pico"), fermis: count("Fermi") } });
    left = left.filter((number) => naiveClue(rules, number, guess) === words);
  }
  return turns;
}

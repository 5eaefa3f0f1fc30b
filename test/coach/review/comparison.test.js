import fc from "fast-check";
import { expect, test } from "vitest";
import {
  compareWithPerfectPlay,
  countPerfectGuesses,
  describePerfectPlay,
} from "../../../src/coach/review/comparison.js";
import { parseRules } from "../../../src/game/rule-flags.js";
import { gameStatus, listCandidates, reviewGame } from "../../../src/index.js";
import { anyGame, anyRules } from "../../support/arbitrary.js";
import { played } from "../../support/games.js";

test("over all classic secrets, perfect play takes the proven least total, and 6 at most", () => {
  const rules = parseRules("classic");
  const counts = listCandidates(rules, []).map((secret) => countPerfectGuesses(rules, secret));
  expect([counts.reduce((sum, count) => sum + count), Math.max(...counts)]).toEqual([3145, 6]);
});

test.each([
  ["the game is too large", "bulls-and-cows", "0451"],
  ["no play is sure to win within the limit", "--max-guesses 2", "451"],
])("there is no count where %s", (_, flags, secret) => {
  expect(countPerfectGuesses(parseRules(flags), secret)).toBeNull();
});

test.each([
  ["123", "123", "Perfect guesses, and a lot of luck."],
  ["120 879 615 541 451", "451", "Sharp guesses, and ordinary luck."],
  ["879 789 897 451", "451", "Room for sharper guesses, and a lot of luck."],
])("the verdict on %s is about skill, and then luck", (guesses, secret, verdict) => {
  expect(compareWithPerfectPlay(played("classic", guesses, secret)).verdict).toBe(verdict);
});

test("there is no verdict if a guess cannot be measured", () => {
  expect(compareWithPerfectPlay(played("--max-guesses 2", "123 777")).verdict).toBeNull();
});

test("under any rules, the comparison says what the review says", () => {
  const seen = new Set();
  const property = fc.property(anyGame(anyRules(3, 6)), (game) => {
    const { perfectGuesses, verdict } = compareWithPerfectPlay(game);
    const review = reviewGame(game);
    expect(perfectGuesses).toBe(review.perfectGuesses);
    const summary = review.summary.join(" ");
    const isGivenUp = gameStatus(game) === "playing";
    expect(verdict === null).toBe(isGivenUp || /cannot be measured/.test(summary));
    if (verdict === null) return;
    const pairs = [
      [/^Perfect/, /Skill: Perfect!/],
      [/^Sharp/, /Nearly perfect!/],
      [/ordinary luck/, /as helpful as usual/],
      [/(little|lot of) luck/, /get saved you/],
      [/bad luck/, /get cost you/],
    ];
    for (const [short, long] of pairs) {
      expect(short.test(verdict), `${verdict} ${summary}`).toBe(long.test(summary));
      if (short.test(verdict)) seen.add(short.source);
    }
  });
  // Random games are seldom sharp without being perfect.
  fc.assert(property, { numRuns: 500, examples: [[played("classic", "120 879 615 541 451")]] });
  expect(seen.size).toBe(5);
});

test("one guess is not called guesses", () => {
  expect(describePerfectPlay(1)).toBe("Perfect play needed 1 guess for this number.");
});

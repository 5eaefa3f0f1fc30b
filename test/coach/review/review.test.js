import { expect, test } from "vitest";
import { reviewGame } from "../../../src/index.js";
import { played } from "../../support/games.js";

test("skill and luck add up to the guesses taken", () => {
  const { turns } = reviewGame(played("classic", "879 889 879 123 451"));
  expect(turns.reduce((guesses, turn) => guesses + turn.cost - turn.luck, 3145 / 648)).toBeCloseTo(
    5,
    9,
  );
  expect(turns[1]).toMatchObject({
    cost: 1,
    note: '889 could not be the secret, as "879: Bagel" had shown that 8 is out.',
  });
});

test("a hard game is compared with hard play, and a limit is respected", () => {
  expect(reviewGame(played("--hard", "987")).turns[0]).toMatchObject({
    bestTotal: 3249,
    playedTotal: 3249,
  });
  expect(reviewGame(played("--max-guesses 6", "111")).turns[0].verdict).toContain("Risky");
});

test("the summary admits to the guesses that it cannot measure", () => {
  const { summary, turns } = reviewGame(played("--max-guesses 2", "123 777"));
  expect(turns[1].verdict).toContain("On the last guess");
  expect(summary).toEqual([
    expect.stringMatching(/counts only 1 of your 2/),
    "Luck: It cannot be measured in this game.",
  ]);
});

test.each(["0123", "9876"])(
  "by rule of thumb, the opening %s is as good as any like it",
  (guess) => {
    expect(reviewGame(played("bulls-and-cows", guess, "0451")).turns[0]).toMatchObject({
      bestGuess: guess,
      exact: false,
    });
  },
);

test("a best guess that cannot be the secret is told so once, with what it tests", () => {
  const { verdict, note } = reviewGame(played("classic", "123 406 105")).turns[2];
  expect(verdict).toMatch(/^Best!.* It tests whether/);
  expect(`${verdict} ${note}`.match(/be the secret/g)).toHaveLength(1);
});

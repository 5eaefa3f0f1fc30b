import { expect, test } from "vitest";
import { makeRules } from "../../src/index.js";
import { naiveClue } from "../support/naive.js";
import { refusal, sandbox } from "../support/program.js";

const classic = makeRules();

test("it finds a number, and plays again", async () => {
  const live = sandbox().start("lead");
  for (let turn = 1, guess = ""; guess !== "907"; turn++) {
    await live.waitFor("Clue> ");
    guess = new RegExp(`My guess ${turn}: (\\d+)`).exec(live.screen)[1];
    live.child.stdin.write(`${naiveClue({ scoring: "each-digit" }, "907", guess)}\n`);
  }
  await live.answer("Play again? ", "y\n");
  await live.answer("My guess 1: ", "quit\n");
  expect(await live.status).toBe(0);
  expect(live.screen).toMatch(/I got it in [1-6] guesses!/);
});

test("an impossible clue is asked again", () => {
  expect(sandbox().pfb("lead", "undo\nPFF\nwhat\n").stdout).toMatch(
    /My guess 1: (\d{3}).*no clue to take back.*No number can give Pico Fermi Fermi for \1.*"what" is not a clue/s,
  );
});

test("a conflict can be undone or explained", async () => {
  const live = sandbox().start("lead");
  await live.waitFor("> ");
  while (!/cannot (all|both) be true/.test(live.screen)) {
    live.child.stdin.write("b\n");
    await live.waitFor("> ");
  }
  const guesses = [...live.screen.matchAll(/My guess \d+: (\d+)/g)].map((match) => match[1]);
  live.child.stdin.write("undo\n");
  await live.answer(`My guess ${guesses.length}: ${guesses.at(-1)}`, "b\n");
  await live.answer("tell me your number> ", "999\n");
  await live.answer("repeats the digit 9", "451\n");
  const slip = guesses.find((guess) => /[451]/.test(guess));
  await live.waitFor(
    `For ${slip} you said Bagel, but with 451 it is ${naiveClue(classic, "451", slip)}.`,
  );
});

test("lead --digits 8 is refused", () => {
  expect(sandbox().pfb("lead --digits 8")).toEqual(refusal(1, "1,000,000 at most"));
});

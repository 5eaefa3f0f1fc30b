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
  const wrongClue = guesses.find((guess) => /[451]/.test(guess));
  await live.waitFor(
    `For ${wrongClue} you said Bagel, but with 451 it is ${naiveClue(classic, "451", wrongClue)}.`,
  );
});

test("under a limit the clues are checked before the win", () => {
  const play = (input) => sandbox().pfb("lead --max-guesses 1", input).stdout;
  const guess = /My guess 1: (\d+)/.exec(play(""))[1];
  const others = [..."123456789"].filter((digit) => !guess.includes(digit));
  expect(play(`b\n${others.slice(0, 3).join("")}\nn\n`)).toMatch(/You win!.*Play again/s);
  const cheat = play(`b\n${guess}\nn\n`);
  expect(cheat).toContain(`For ${guess} you said Bagel`);
  expect(cheat).not.toContain("You win");
});

test("under a limit, a player who gives no number has not won", () => {
  const { status, stdout } = sandbox().pfb("lead --max-guesses 1", "b\n\nquit\n");
  expect(status).toBe(0);
  expect(stdout.match(/tell me your number> /g)).toHaveLength(2);
  expect(stdout).not.toContain("You win");
});

test("lead --digits 8 is refused", () => {
  expect(sandbox().pfb("lead --digits 8")).toEqual(refusal(1, "1,000,000 at most"));
});

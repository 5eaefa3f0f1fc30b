import { expect, test } from "vitest";
import { makeRules, printClue, scoreGuess } from "../../src/index.js";
import { EXAMPLE, refusal, sandbox } from "../support/program.js";

test("the example game has the reference values", () => {
  const [{ secret, turns }] = sandbox().json("review -", `${EXAMPLE}\n308\n`).games;
  expect(secret).toBe("451");
  expect(
    turns.map((turn) => [
      turn.guess,
      turn.clue,
      turn.before,
      turn.after,
      turn.bestTotal,
      turn.playedTotal,
      turn.exact,
    ]),
  ).toEqual([
    ["120", "Pico", 648, 210, 3145, 3170, true],
    ["879", "Bagel", 210, 60, 858, 864, true],
    ["615", "Pico Pico", 60, 9, 188, 190, true],
    ["541", "Pico Pico Fermi", 9, 1, 20, 20, true],
    ["451", "Fermi Fermi Fermi", 1, 1, 1, 1, true],
  ]);
  expect(turns[3]).toMatchObject({ bestGuess: "541", verdict: expect.stringContaining("Best!") });
  expect(turns[1].note).toContain("good test");
});

test("it picks games, and gives the fault for one with a wrong clue", () => {
  const box = sandbox();
  box.write("g.txt", "# rules: --digits 2\n12\n12: FF\n427\n274: PPF\n");
  expect(box.pfb("review g.txt")).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining("g.txt:5: The clue for 274 should be Pico Pico Pico"),
  });
  expect(box.pfb("review g.txt --game 1")).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/81 -> 1 +#.*Skill:.*Luck:/s),
  });
  expect(box.json("review g.txt --all").games).toHaveLength(1);
  expect(box.pfb("review g.txt --game 3").stderr).toContain("has 2 games");
});

test("it can be asked for after a game", () => {
  expect(sandbox().pfb("--secret 451 --file g.txt", "451\nreview\nn\n").stdout).toMatch(
    /Best!.*Luck: .*saved you about 4 guesses.*Play again/s,
  );
});

test("review g.txt --game x is refused", () => {
  expect(sandbox().pfb("review g.txt --game x")).toEqual(refusal(2, "whole number"));
});

test("--all ends with the trend, and a turn to try again whose command works", () => {
  const box = sandbox();
  const sloppy = "451\n879: Bagel\n789: Bagel\n451: FFF\n\n";
  box.write("games.txt", sloppy.repeat(12) + `${EXAMPLE}\n`.repeat(9) + sloppy.repeat(3));
  const { stdout } = box.pfb("review --all");
  expect(stdout).toMatch(
    /Perfect play takes 4.85.*getting better!.*digits that you know are out.*guess 2 of game 24.*You guessed 789/s,
  );
  expect(box.pfb(/ (solve .*)\n$/.exec(stdout)[1]).stdout).toContain("180 numbers still fit");
  expect(box.json("review --all").trend).toMatchObject({
    games: 24,
    direction: "better",
    habit: { name: "out-digit", game: 24, turn: 2 },
  });
  expect(box.pfb("review - --all", EXAMPLE).stdout).toContain("too few games to tell");
});

test("people get no hundredths, and a game that costs a tenth of a guess is praised", () => {
  const { stdout } = sandbox().pfb("review -", EXAMPLE);
  expect(stdout).toContain("Skill: Nearly perfect!");
  expect(stdout).not.toMatch(/\d\.\d/);
});

test("it says what perfect play needed, which is the secret's depth in the strategy", () => {
  const box = sandbox();
  const rules = makeRules();
  let depth = 1;
  for (let node = box.json("strategy").tree; node.guess !== "451"; depth++)
    node = node.next[printClue(scoreGuess(rules, "451", node.guess))];
  expect(box.json("review -", EXAMPLE).games[0].perfectGuesses).toBe(depth);
  expect(box.pfb("review -", EXAMPLE).stdout).toContain(
    `Perfect play needed ${depth} guesses for this number.\nSkill:`,
  );
  const large = "# rules: --digits 4\n1234\n1234: FFFF\n";
  expect(box.pfb("review -", large).stdout).toMatch(/^(?!.*Perfect play needed).*Skill:/s);
});

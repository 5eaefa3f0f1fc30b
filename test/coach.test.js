import { describe, expect, test } from "vitest";
import { parseRules } from "../src/game/rule-flags.js";
import { bestGuess, playGuess, reviewGame, startGame } from "../src/index.js";
import { naiveClue } from "./support/naive.js";
import { EXAMPLE, sandbox } from "./support/program.js";
import { hasScript } from "./support/skipped.js";

const GAME = "--secret 451 --file g.txt";
const played = (flags, guesses, secret = "451") =>
  guesses
    .split(" ")
    .reduce((game, guess) => playGuess(game, guess), startGame(parseRules(flags), secret));

describe("hints", () => {
  test("the ladder climbs, starts again after a guess, and leaves the record alone", () => {
    const box = sandbox();
    const { stdout } = box.pfb(GAME, "hint\nhint\n879\nhint\nhint\nhint\n");
    expect(stdout).toMatch(
      /648 numbers still fit.*best guess is 123.*180 numbers still fit.*879 was a Bagel, so 8, 7 and 9 are out.*best guess is \d{3}/s,
    );
    expect(box.read("g.txt")).toBe("451\n879: Bagel\n");
  });

  test("a rule of thumb says so, and too large a game still plays", () => {
    const box = sandbox();
    expect(box.pfb("--digits 5 --file g.txt", "hint\nhint\n").stdout).toContain("rule of thumb");
    const { stdout } = box.pfb(
      "--digits 10 --secret 1234567890 --file g.txt",
      "1234567809\nhint\n1234567890\nreview\n",
    );
    expect(stdout).toMatch(/1,000,000 at most.*You got it in 2.*1,000,000 at most.*Play again/s);
  });

  test("a deduction is not about a guess that ruled nothing out", () => {
    expect(sandbox().pfb(GAME, "123\n456\n789\nhint\nhint\n").stdout).toMatch(
      /hint\n.*456 .*Type hint for more/,
    );
  });

  test("on the last guess, the advice can win", () => {
    const { rules, turns } = played("--max-guesses 2", "879");
    expect(bestGuess(rules, turns).guess).not.toMatch(/[789]|(.).*\1/);
  });
});

describe("lead", () => {
  test("it finds a number, and plays again", async () => {
    const live = sandbox().start("lead");
    for (let turn = 1, guess = ""; guess !== "907"; turn++) {
      await live.waitFor("Clue> ");
      guess = new RegExp(`My guess ${turn}: (\\d+)`).exec(live.screen)[1];
      live.child.stdin.write(`${naiveClue({ scoring: "each-digit" }, "907", guess)}\n`);
    }
    await live.answer("Play again? ", "y\n");
    await live.answer("My guess 1: 123", "quit\n");
    expect(await live.status).toBe(0);
    expect(live.screen).toMatch(/I got it in [1-6] guesses!/);
  });

  test("an impossible clue is asked again, and a conflict can be undone or explained", () => {
    const { stdout } = sandbox().pfb("lead", "undo\nPFF\nwhat\nb\nb\nb\nundo\nb\n999\n451\n");
    expect(stdout).toMatch(
      /no clue to take back.*No number can give Pico Fermi Fermi for 123.*"what" is not a clue/s,
    );
    expect(stdout).toMatch(/cannot all be true.*undo\nMy guess 3.*repeats the digit 9/s);
    expect(stdout).toContain("For 123 you said Bagel, but with 451 it is Pico.");
  });
});

describe("solve", () => {
  test("it gives what fits, the best guess and the steps", () => {
    const box = sandbox();
    const result = box.json("solve 120:P 879:bagel 615:pico,pico");
    expect(result).toMatchObject({ count: 9, total: 20, exact: true });
    expect(result.candidates).toContain("451");
    expect(result.steps[0]).toEqual({
      digit: "8",
      status: "absent",
      because: ["879"],
      text: "879 was a Bagel, so 8 is out.",
    });
    expect(box.pfb("solve 682:F 614:P 206:PP 738:B 780:P --leading-zero").stdout).toMatch(
      /738 was a Bagel.*The answer is 042/s,
    );
  });

  test("it names a conflict, and a rule that would help", () => {
    const box = sandbox();
    expect(box.pfb("solve 682:F 614:P 206:PP 738:B 780:P")).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("With --leading-zero, the answer is 042."),
    });
    expect(box.json("solve 123:B 567:P 124:FF")).toMatchObject({
      count: 0,
      conflict: ["123", "124"],
    });
  });
});

describe("review", () => {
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

  test("skill and luck add up to the guesses taken", () => {
    const { turns } = reviewGame(played("classic", "879 889 879 123 451"));
    expect(
      turns.reduce((guesses, turn) => guesses + turn.cost - turn.luck, 3145 / 648),
    ).toBeCloseTo(5, 9);
    expect(turns[1]).toMatchObject({
      cost: 1,
      note: '889 could not be the secret, as "879: Bagel" had shown that 8 is out.',
    });
  });

  test("a hard game is judged against hard play, and a limit is respected", () => {
    expect(reviewGame(played("--hard", "987")).turns[0]).toMatchObject({
      bestTotal: 3249,
      playedTotal: 3249,
    });
    expect(reviewGame(played("--max-guesses 6", "111")).turns[0].verdict).toContain("Risky");
  });

  test("the summary owns up to the guesses that it cannot measure", () => {
    const { summary, turns } = reviewGame(played("--max-guesses 2", "123 777"));
    expect(turns[1].verdict).toContain("On the last guess");
    expect(summary).toEqual([
      expect.stringMatching(/1 of 2 guesses.*counts only 1 of your 2/),
      "Luck: It cannot be measured in this game.",
    ]);
  });

  test("by rule of thumb, openings that are the same in disguise are equal", () => {
    expect(reviewGame(played("bulls-and-cows", "0123", "0451")).turns[0]).toMatchObject({
      bestGuess: "0123",
      exact: false,
    });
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
    expect(sandbox().pfb(GAME, "451\nreview\nn\n").stdout).toMatch(
      /Best!.*Luck: .*saved you 3.85 guesses.*Play again/s,
    );
  });
});

describe("strategy and puzzle", () => {
  test("strategy prints its figures, or why there are none", () => {
    const box = sandbox();
    expect(box.pfb("strategy")).toMatchObject({
      stderr: "",
      stdout: expect.stringMatching(/3145.*4\.853.*Worst case +6.*6 \| #/s),
    });
    expect(box.json("strategy --digits 1 --range 1-2")).toMatchObject({
      secrets: 2,
      total: 3,
      worst: 2,
      exact: true,
      tree: { guess: "1", next: { Bagel: { guess: "2", next: {} } } },
    });
  });

  test.skipIf(!hasScript)("a long search shows progress and stops at Ctrl-C", async () => {
    const live = sandbox().inTerminal("strategy --digits 4");
    await live.answer("Searching: ", "\x03");
    expect(await live.status).toBe(130);
  });

  test("answers come after all the puzzles, and only when asked for", () => {
    const box = sandbox();
    const sheet = box.pfb("puzzle --count 2 --seed a").stdout;
    expect(sheet).not.toContain("answer");
    expect(box.pfb("puzzle --count 2 --seed a --answers").stdout.slice(sheet.length)).toMatch(
      /^\nAnswers\n\nPuzzle 1: the answer is/,
    );
  });

  test.each([
    ["strategy --max-guesses 5", 1, "No strategy can always win in 5"],
    ["strategy --digits 5", 1, "The limit is 5,040"],
    ["lead --digits 8", 1, "1,000,000 at most"],
    ["puzzle --digits 1", 1, "no medium puzzle"],
    ["puzzle --count 1001", 2, "1 to 1,000"],
    ["puzzle --level silly", 2, "easy, medium or hard"],
    ["solve 123", 2, "like 123:PF"],
    ["solve 12:P", 2, "only 2 digits"],
    ["review g.txt --game x", 2, "whole number"],
  ])("%s is refused", (args, status, reason) => {
    expect(sandbox().pfb(args)).toEqual({
      status,
      stdout: "",
      stderr: expect.stringContaining(reason),
    });
  });
});

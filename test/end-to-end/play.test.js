import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { dailySeed } from "../../src/game/random.js";
import { EXAMPLE, sandbox } from "../support/program.js";
import { hasScript } from "../support/skipped.js";

const GAME = "--secret 451 --file g.txt";

describe("through a pipe", () => {
  test.each([
    ["\n", "\nn\n"],
    ["\r\n", "\r\nn\r\n"],
    ["\n", ""],
  ])("the example game, with %j between lines and %j at the end", (newline, end) => {
    const box = sandbox();
    const { status, stdout } = box.pfb(
      "--secret 451",
      ["monday.txt", 120, 879, 615, 541, 451].join(newline) + end,
    );
    expect(status).toBe(0);
    expect(box.read("monday.txt")).toBe(EXAMPLE);
    expect(stdout).toContain("Guess 1> 120\n120: Pico\nGuess 2> 879\n879: Bagel\n");
    expect(stdout).toContain("You got it in 5 guesses!\nPlay again? [Y/n] ");
  });

  test("bad input costs no turn, is not saved and is not echoed whole", () => {
    const box = sandbox();
    const { stdout } = box.pfb(
      GAME,
      `\n25\nabc\n\x1b[2J\n${"x".repeat(1e6)}\n${"7".repeat(1e6)}\n４５１\n`,
      { CI: "1", FORCE_COLOR: "1" },
    );
    expect(box.read("g.txt")).toBe("451\n451: Fermi Fermi Fermi\n");
    expect(stdout).toContain("You got it in 1 guess!");
    expect(stdout).not.toContain("\x1b");
    expect(stdout.length).toBeLessThan(2000);
  });

  test("a repeated digit is explained once, and a repeated guess is saved with a reminder", () => {
    const box = sandbox();
    const { stdout } = box.pfb(GAME, "444\n555\n444\nhistory\n");
    expect(stdout.match(/judged on its own/g)).toHaveLength(1);
    expect(stdout).toContain("You already tried 444 in guess 1.");
    expect(stdout).toContain("  2. 555: Pico Pico Fermi\n");
    expect(box.read("g.txt").match(/444: /g)).toHaveLength(2);
  });

  test.each(["quit", "Q", " EXIT "])("'%s' works at every prompt", (word) => {
    const box = sandbox();
    expect(box.pfb("", `${word}\nx.txt\n`).stdout).not.toContain("Guess 1");
    expect(box.pfb(GAME, `${word}\n120\n`).stdout).toMatch(
      /Guess 1> .*\nThe number was 451.\nYour games are saved in g.txt/,
    );
    expect(box.pfb(GAME, `451\n${word}\n`).stdout).not.toMatch(/The number was|Please answer/);
  });

  test.each([
    ["y", 2],
    ["YES", 2],
    ["", 2],
    ["n", 1],
    ["No", 1],
    ["maybe\nn", 1],
  ])("play again with %j gives %i games", (answer, games) => {
    const box = sandbox();
    box.pfb(GAME, `451\n${answer}\n`);
    expect(box.read("g.txt").split("\n\n")).toHaveLength(games);
  });

  test("'new' shows the secret and starts the seed's next game", () => {
    const box = sandbox();
    const { stdout } = box.pfb("--seed 2026-12-25", "\nnew\nnew\n");
    const shown = [...stdout.matchAll(/The number was (\d+)/g)].map((match) => match[1]);
    expect(shown).toEqual(["172", "897", "751"]);
    expect(box.read("games.txt")).toBe(`${shown.join("\n\n")}\n`);
  });

  test("--daily is today's seed", () => {
    const box = sandbox();
    const play = (flags) => box.pfb(`${flags} --file g.txt`, "new\n").stdout;
    const before = play(`--seed ${dailySeed(new Date())}`);
    const daily = play("--daily");
    expect([before, play(`--seed ${dailySeed(new Date())}`)]).toContain(daily);
  });

  test("a closed pipe ends the game quietly", () => {
    const { stdout, stderr } = sandbox().shell(
      `yes 120 | PFB ${GAME} | head -n 1; echo "status \${PIPESTATUS[1]}"`,
    );
    expect([stdout.split("\n")[1], stderr]).toEqual(["status 0", ""]);
  });

  test("an interrupt shows the secret and exits with 130", async () => {
    const live = sandbox().start(GAME);
    await live.waitFor("Guess 1> ");
    live.child.kill("SIGINT");
    expect(await live.status).toBe(130);
    expect(live.screen).toContain("The number was 451.");
  });
});

describe("flags", () => {
  test.each([
    ["--secret 121", "repeats the digit 1"],
    ["--secret 025", "starts with 0"],
    ["--seed a --daily", "cannot be used with"],
    ["--seed a --secret 451", "cannot be used with"],
    ["--digits 5 --range 1-3", "No secret fits"],
    ["--digits 1 --range 0-0", "No secret fits"],
    ["--repeats --distinct-guesses", "never be won"],
    ["--digits 11", "from 1 to 10"],
    ["--digits 0x3", "from 1 to 10"],
    ["--range 6-1", "such as 1-6"],
    ["--rules chess", "Choose classic"],
    ["--max-guesses 0", "1 or more"],
    ["--scoring loose", "each-digit or matched"],
    ["--colour", "unknown option '--colour'"],
    ["--file --daily", "needs a value"],
    ["--hard=yes", "unknown option '--hard=yes'"],
    ["check", "needs a file"],
    ["--hard stats", "comes before its flags"],
    ["stat", "unknown command 'stat'"],
  ])("%s is wrong usage", (flags, reason) => {
    const { status, stdout, stderr } = sandbox().pfb(flags);
    expect([status, stdout]).toEqual([2, ""]);
    expect(stderr).toContain(reason);
  });

  test("--help has examples and --version has the version", () => {
    const box = sandbox();
    expect(box.pfb("--help").stdout).toContain("Examples:");
    expect(box.pfb("--version").stdout.trim()).toBe(
      JSON.parse(readFileSync("package.json")).version,
    );
  });
});

describe("house rules", () => {
  test("the prompts and the record state the rules in force", () => {
    const box = sandbox();
    const { stdout } = box.pfb(
      "--rules mastermind --secret 1122 --file g.txt",
      "1178\nhelp\n1211\n",
    );
    expect(stdout).toContain("4 digits from 1 to 6 (a digit may repeat)");
    expect(stdout).toContain(
      "1178 has the digit 7, which is not in play. Enter 4 digits from 1 to 6.",
    );
    expect(box.read("g.txt")).toBe(
      "# rules: --digits 4 --range 1-6 --leading-zero --repeats --scoring matched\n1122\n1211: Pico Pico Fermi\n",
    );
  });

  test("a preset's switch can be turned off", () => {
    const { stdout } = sandbox().pfb(
      "--rules bulls-and-cows --no-distinct-guesses --secret 0123 --file g.txt",
      "1111\n",
    );
    expect(stdout).toContain("1111: Pico Pico Pico Fermi");
  });

  test("hard mode names the clue against a guess", () => {
    expect(sandbox().pfb(`${GAME} --hard`, "879\n812\n").stdout).toContain(
      '812 does not fit the clue "879: Bagel"',
    );
  });

  test("with a limit, an invalid guess is free, the last guess can win, and a loss shows the secret", () => {
    const box = sandbox();
    expect(box.pfb(`${GAME} --max-guesses 2`, "120\n120\n451\n").stdout).toMatch(
      /already tried 120.*in 2 guesses!/s,
    );
    expect(box.pfb(`${GAME} --max-guesses 2`, "120\n879\n").stdout).toContain(
      "out of guesses. The number was 451.\nPlay again?",
    );
  });
});

describe.skipIf(!hasScript)("in a real terminal", () => {
  test("typed keys can be corrected, and clues have colour", async () => {
    const box = sandbox();
    const live = box.inTerminal("--secret 451");
    await live.answer("[games.txt] ", "\r");
    await live.answer("Guess 1> ", "129\x7f0\r");
    await live.answer("120: \x1b[33mPico", "q\r");
    expect(await live.status).toBe(0);
    expect(box.read("games.txt")).toBe("451\n120: Pico\n");
  });

  test("each pasted line answers one prompt, and NO_COLOR is honoured", async () => {
    const box = sandbox();
    const live = box.inTerminal("--secret 451", { NO_COLOR: "1" });
    await live.answer("[games.txt] ", "g.txt\r120\r879\r615\r541\r451\rn\r");
    expect(await live.status).toBe(0);
    expect(box.read("g.txt")).toBe(EXAMPLE);
    expect(live.screen).toContain("Guess 1> 120\r\n120: Pico\r\nGuess 2> 879\r\n879: Bagel\r\n");
  });

  test("the leader's secret stays off the screen, even a refused one", async () => {
    const live = sandbox().inTerminal("--secret --file g.txt");
    await live.answer("hidden): ", "455\r");
    await live.waitFor("That repeats a digit.");
    await live.answer("hidden): ", "451\r");
    await live.answer("Guess 1> ", "\x1b[A541\r");
    await live.waitFor("Guess 2> ");
    expect(live.screen).toContain("541: ");
    expect(live.screen).not.toMatch(/45[15]/);
  });

  test.each([
    ["Ctrl-C", "\x03", 130],
    ["Ctrl-D", "\x04", 0],
  ])("%s ends it cleanly", async (_name, key, status) => {
    const live = sandbox().inTerminal(GAME);
    await live.answer("Guess 1> ", key);
    expect(await live.status).toBe(status);
    expect(live.screen).toContain("\r\nThe number was 451.\r\nYour games are saved in g.txt.");
  });
});

import { stripVTControlCharacters } from "node:util";
import { describe, expect, test } from "vitest";
import { EXAMPLE, sandbox } from "../../support/program.js";
import { hasScript } from "../../support/skipped.js";

const GAME = "--secret 451 --file g.txt";

describe.skipIf(!hasScript)("keys", () => {
  test.each([
    ["xterm", "45\x1b[D1\r", "415"],
    ["dumb", "129\x7f0\r", "120"],
  ])("under TERM=%s the burst %j plays %s", async (TERM, keys, guess) => {
    const live = sandbox().inTerminal(GAME, { TERM });
    await live.answer("Guess 1> ", keys);
    await live.waitFor("Guess 2> ");
    expect(live.screen).toContain(`\n${guess}: `);
  });

  test("neither a refusal, nor Ctrl-Y, nor undo shows a hidden number", async () => {
    const live = sandbox().inTerminal("--secret --file g.txt");
    await live.answer("hidden): ", '"451"\r');
    await live.answer("hidden): ", "451\x15451\r");
    await live.answer("Guess 1> ", "\x19\x1by\x1f879\r");
    await live.waitFor("879: ");
    expect(live.screen).not.toMatch(/451|"/);
  });
});

describe.skipIf(!hasScript)("the screen", () => {
  test.each([
    [{}, true],
    [{ FORCE_COLOR: "0" }, false],
    [{ NODE_DISABLE_COLORS: "1" }, false],
  ])("with %j, colour is %s", async (env, hasColour) => {
    const live = sandbox().inTerminal("puzzle", { FORCE_COLOR: "", ...env });
    await live.status;
    expect(live.screen.includes("\x1b[33mPico")).toBe(hasColour);
  });

  test.each([
    ["--secret 451", "\rhelp\r12\r444\rhint\r451\rreview\rn\r"],
    ["lead", "help\rwhat\rquit\r"],
    ...["--help", "puzzle --help", "--digits 5 --range 1-3", "solve 120:P"].map((args) => [args]),
    ...["review", "stats", "check"].map((command) => [`${command} example.txt`]),
  ])("%s fits in 40 columns", async (args, keys = "") => {
    const box = sandbox();
    box.write("example.txt", EXAMPLE);
    const live = box.inTerminal(args, {}, 40);
    if (keys) await live.answer(args === "lead" ? "Clue> " : "[games.txt] ", keys);
    await live.status;
    const lines = stripVTControlCharacters(live.screen).split(/[\r\n]+/);
    expect(lines.length).toBeGreaterThan(1);
    expect(lines.filter((line) => line.length > 40)).toEqual([]);
  });

  test("JSON stays on one line", async () => {
    const live = sandbox().inTerminal("solve 120:P --json", {}, 40);
    await live.status;
    expect(JSON.parse(live.screen).reasons.length).toBeGreaterThan(0);
  });
});

test.each(["little", "big"])("piped UTF-16, %s-endian, is read", (end) => {
  const box = sandbox();
  const bytes = Buffer.from("\ufeffé.txt\r\n120\r\n", "utf16le");
  box.pfb("--secret 451", end === "big" ? bytes.swap16() : bytes);
  expect(box.read("é.txt")).toBe("451\n120: Pico\n");
});

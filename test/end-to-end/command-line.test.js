import { setTimeout } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { EXAMPLE, sandbox } from "../support/program.js";

const COMMANDS = "play lead review stats solve puzzle check examine strategy web".split(" ");

describe("typos", () => {
  test.each([
    ["puzle", "puzzle"],
    ["help puzle", "puzzle"],
    ["--dialy", "--daily"],
    ["puzzle --anwsers", "--answers"],
    ["stats g.txt --max-guess 3", "--max-guesses"],
    ["--help --dialy", "--daily"],
  ])("%s suggests %s", (typed, meant) => {
    const { status, stdout, stderr } = sandbox().pfb(typed);
    expect([status, stdout]).toEqual([2, ""]);
    expect(stderr).toContain(`Did you mean ${meant}?`);
  });

  test.each(["", "--"])("a wrong word that starts with %j is shown as harmless text", (start) => {
    const { status, stderr } = sandbox().pfb([`${start}\x1b[2J\u202e\nBye ${"x".repeat(5000)}`]);
    expect(status).toBe(2);
    expect(stderr).toMatch(/^[ -~]{1,120}\nFor help, type: pfb --help\n$/);
  });
});

describe("flag syntax", () => {
  test("after --, -h is a file", () => {
    const box = sandbox();
    box.write("-h", EXAMPLE);
    expect(box.pfb("check -- -h")).toMatchObject({
      status: 0,
      stdout: "-h: 1 game, all correct.\n",
    });
  });

  test("a value may look like a flag only after an equals sign", () => {
    const box = sandbox();
    expect(box.pfb("--secret=451 --file --hard").status).toBe(2);
    box.pfb("--secret=451 --file=--hard");
    expect(box.read("--hard")).toBe("451\n");
  });

  test("of a switch and its opposite, the last one counts", () => {
    const box = sandbox();
    expect(box.pfb("solve 451:FFF --json --no-json").stdout).toContain("The answer is 451.");
    expect(box.json("solve 451:FFF --no-json").candidates).toEqual(["451"]);
  });
});

describe("help", () => {
  test("the program's help has every command, and the flags of the game", () => {
    const { stdout } = sandbox().pfb("help");
    for (const word of [...COMMANDS, "--daily", "--digits"])
      expect(stdout).toContain(`\n  ${word} `);
  });

  test.each(COMMANDS)("%s has its own, with an example", (name) => {
    const box = sandbox();
    const help = box.pfb([name, "-h"]);
    expect(help.status).toBe(0);
    expect(help.stdout).toMatch(new RegExp(`^Usage: pfb ${name} .*\nExamples:\n  pfb`, "s"));
    expect(box.pfb(["help", name])).toEqual(help);
  });
});

describe("streams", () => {
  test("check stops reading while nobody reads its output", async () => {
    const live = sandbox().start("check -");
    live.child.stdout.pause();
    const wrongLine = `120: Fermi${" ".repeat(50)}\n`;
    const allRead = new Promise((done) => {
      live.child.stdin.end(`451\n${wrongLine.repeat(50_000)}`, () => done("all read"));
    });
    expect(await Promise.race([allRead, setTimeout(1500, "waiting")])).toBe("waiting");
    live.child.stdout.resume();
    expect(await live.status).toBe(1);
    expect(live.screen.slice(-50)).toContain("1 game, 50,000 faults.");
  });

  test("a closed pipe ends check quietly, and its faults still count", () => {
    const { stdout, stderr } = sandbox().shell(
      `(echo 451; yes "120: Fermi") | PFB check - | head -n 1; echo "status \${PIPESTATUS[1]}"`,
    );
    expect([stdout.split("\n")[1], stderr]).toEqual(["status 1", ""]);
  });

  test("a long script loses no line", () => {
    const box = sandbox();
    box.pfb("--secret 451 --file g.txt", `${"x\n".repeat(3000)}451`);
    expect(box.read("g.txt")).toBe("451\n451: Fermi Fermi Fermi\n");
  });

  test("a line that never ends is refused without waiting for its end", async () => {
    const live = sandbox().start("--secret 451 --file g.txt");
    await live.answer("Guess 1> ", "7".repeat(20_000));
    await live.answer("Guess 1> ", "777\n451\n");
    await live.waitFor("You got it in 1 guess!");
  });
});

// The command around the examiner: its flags, its reports, and a whole class.
import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import stringWidth from "fast-string-width";
import { describe, expect, test } from "vitest";
import { CHECK_NAMES } from "../../src/grader/checks/verdict.js";
import { writeFolder, zipOf } from "../support/class.js";
import { refusal, sandbox } from "../support/program.js";

const GOOD = readFileSync("test/programs/game.mjs", "utf8");
const CRASHES = 'console.log("\\x1b]0;title\\x07=oops\\u202e"); process.exit(3);';
const SLOW = 120_000;
const only = (...names) => `--skip ${CHECK_NAMES.filter((name) => !names.includes(name))}`;

function withFiles() {
  const box = sandbox();
  writeFolder(box.folder, { "good.mjs": GOOD, "crash.mjs": CRASHES, "class/ana.mjs": GOOD });
  return box;
}

test("the help starts by saying that it runs other people's code", () => {
  expect(sandbox().pfb("examine --help").stdout).toMatch(
    /^Usage: .*\n\nThis command runs other people's code\./,
  );
});

test.each([
  ["good.mjs --skip quit,speed", 2, 'no check "speed"'],
  [`good.mjs ${only("quit")} --skip quit`, 2, "must leave one"],
  ["good.mjs --answer yes", 2, "--answer needs"],
  ["good.mjs --answer =yes", 2, "--answer needs"],
  ["good.mjs --command=", 2, "--command needs"],
  ["good.mjs --json --csv", 2, "cannot be used with"],
  ["class --class --gradescope r.json", 2, "cannot be used with"],
  ["good.mjs crash.mjs --gradescope r.json", 2, "one student's"],
  ["good.mjs --points speed=1", 2, 'no check or topic "speed"'],
  ["good.mjs --points quit=-1", 2, "--points needs"],
  ["good.mjs --gradebook crash.mjs", 2, "needs --out"],
  ["good.mjs --out out --gradebook crash.mjs", 1, "neither Canvas's"],
  ["class.zip", 2, "add --class"],
  ["good.mjs --digits 5", 1, "4 digits"],
  ["good.mjs lost.py", 1, "lost.py: there is no such file"],
  ["good.mjs --class", 1, "a folder or a zip"],
  ["empty --class", 1, "it is empty"],
  ["class.zip --class", 1, "leaves its folder"],
  ["good.mjs --gradescope lost/r.json", 1, "its folder does not exist"],
  ["good.mjs --gradescope crash.mjs", 1, "left it alone"],
])("examine %s is refused", (words, status, reason) => {
  const box = withFiles();
  mkdirSync(box.path("empty"));
  box.write("class.zip", zipOf({ "../ana.py": "" }));
  expect(box.pfb(`examine ${words}`)).toEqual(refusal(status, reason));
  expect(box.read("crash.mjs")).toBe(CRASHES);
});

describe("one student", { timeout: SLOW }, () => {
  test("the JSON has the fixed fields, and the status is 0 only if all pass", () => {
    const box = withFiles();
    const { status, stdout } = box.pfb(`examine good.mjs crash.mjs --json ${only("runs")}`);
    const entry = (name, result) => ({
      name,
      command: expect.stringContaining(name),
      id: null,
      passed: result === "pass",
      points: result === "pass" ? 1 : 0,
      maxPoints: 1,
      topics: expect.any(Array),
      checks: [{ name: "runs", result, text: expect.any(String), transcript: expect.any(Array) }],
    });
    expect(JSON.parse(stdout)).toEqual({
      programs: [entry("good.mjs", "pass"), entry("crash.mjs", "fail")],
    });
    expect(status).toBe(1);
    expect(box.pfb(`examine good.mjs ${only("runs")}`).status).toBe(0);
  });

  test("the report shows the dialogue as plain text", () => {
    const { stdout } = withFiles().pfb("examine crash.mjs");
    expect(stdout).toMatch(
      /FAIL {2}runs .*\| [^\n]*oops.*\? {5}appends .*FAIL {2}functions.*Topics not used.*sandbox/s,
    );
    expect(stdout).toMatch(/^[ -~\n]+$/);
  });

  test("every --answer is used", () => {
    const box = withFiles();
    const gate = (question, answer) =>
      `if ((await keyboard.question("${question}: ")) !== "${answer}") process.exit(1);\n`;
    const gates = gate("Class word", "a=b") + gate("Desk", "K7");
    box.write("gated.mjs", GOOD.replace("const player", `${gates}const player`));
    const words = `examine gated.mjs ${only("runs")} --answer word=a=b`;
    expect(box.pfb(words).status).toBe(1);
    expect(box.pfb(`${words} --answer desk=K7`).status).toBe(0);
  });

  test("Gradescope's file says when a point is only undecided, and can be written again", () => {
    const box = withFiles();
    const tests = (name) => {
      box.pfb(`examine ${name} --gradescope r.json ${only("runs", "quit")}`);
      return JSON.parse(box.read("r.json")).tests;
    };
    expect(tests("crash.mjs")).toEqual([
      { name: "runs", score: 0, max_score: 1, output: expect.stringContaining("oops") },
      { name: "quit", output: expect.stringMatching(/^To be marked by hand/) },
    ]);
    expect(JSON.parse(box.read("r.json"))).toMatchObject({
      score: 0,
      output: expect.stringContaining("not final"),
    });
    expect(tests("good.mjs").map(({ score }) => score)).toEqual([1, 1]);
  });
});

describe("a class", { timeout: SLOW }, () => {
  const LONG = "a".repeat(40);

  test("gets progress, a table within 120 columns and reasons, and leaves nothing behind", () => {
    const box = withFiles();
    const files = {
      "王芳_LATE_1_101_game-1.mjs": CRASHES,
      [`${LONG}_2_102_game.zip`]: "not a zip",
      "cy_3_103_game.zip": zipOf({ "game/game.mjs": CRASHES }),
    };
    box.write("class.zip", zipOf(files));
    mkdirSync(box.path("tmp"));
    const words = "examine --class class.zip --no-sandbox";
    const { status, stdout, stderr } = box.pfb(words, "", { TMPDIR: box.path("tmp") });
    const table = stdout.split("\n\n")[0].split("\n");
    expect(table.map((line) => line.replace(/ +/g, " "))).toEqual([
      ` ${CHECK_NAMES.join(" ")}`,
      LONG,
      " ?".repeat(11),
      `cy FAIL${" ?".repeat(9)} FAIL`,
      `王芳 (late) FAIL${" ?".repeat(9)} FAIL`,
    ]);
    expect(Math.max(...table.map((line) => stringWidth(line)))).toBeLessThanOrEqual(120);
    expect(stringWidth(table[4].split("FAIL")[0])).toBe(table[0].indexOf("runs"));
    expect(stdout).toMatch(/zip is damaged.*oops.*0 of 3 programs/s);
    expect(stderr).toContain("[3/3]");
    expect(status).toBe(1);
    expect(readdirSync(box.path("tmp"))).toEqual([]);
  });

  test("--csv has a row for each student, and no formula", () => {
    const box = withFiles();
    box.write("class/=1+1.mjs", CRASHES);
    const { stdout } = box.pfb(`examine --class class --csv --no-sandbox ${only("runs")}`);
    expect(stdout.split("\r\n")).toEqual([
      "name,late,passed,runs,notes",
      expect.stringMatching(/^'=1\+1\.mjs,false,false,fail,"?runs: /),
      "ana.mjs,false,true,pass,",
      "",
    ]);
  });
});

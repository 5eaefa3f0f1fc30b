import { expect, test } from "vitest";
import { refusal, sandbox } from "../support/program.js";

test("it gives what fits, the best guess and the steps", () => {
  const box = sandbox();
  const result = box.json("solve 120:P 879:bagel 615:pico,pico");
  expect(result).toMatchObject({ count: 9, total: 20, exact: true });
  expect(result.candidates).toContain("451");
  expect(result.steps[0]).toEqual({
    digit: "8",
    status: "absent",
    because: ["879"],
    text: "879 was a Bagel, so 8, 7 and 9 are out.",
  });
  expect(box.pfb("solve 682:F 614:P 206:PP 738:B 780:P --leading-zero").stdout).toMatch(
    /^The answer is 042\..*738 was a Bagel/s,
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

test("it advises no guess in a lost game", () => {
  const { status, stdout } = sandbox().pfb("solve --max-guesses 1 123:P");
  expect(status).toBe(0);
  expect(stdout).toMatch(/ more\n.*\nThere are no guesses left, so this game is lost.\n$/s);
  expect(stdout).not.toContain("best guess");
});

test.each([
  ["solve 123", 2, "like 123:PF"],
  ["solve hello", 2, "like 123:PF"],
  ["solve --no-leading-zero 012:PP", 2, "012 starts with 0"],
  ["solve --digits 3 12:P", 2, "only 2 digits"],
])("%s is refused", (args, status, reason) => {
  expect(sandbox().pfb(args)).toEqual(refusal(status, reason));
});

test("it takes clues without quotes, or a pasted riddle, and finds the number of digits", () => {
  const box = sandbox();
  expect(box.json("solve 120: Pico 879: Bagel").count).toBe(60);
  expect(box.json("solve 1234: 1 bull 2 cows").candidates[0]).toHaveLength(4);
  const { stdout } = box.pfb(
    "solve -",
    "Crack the code\n1 2 0 One digit is right but misplaced\n879: Bagel\n",
  );
  expect(stdout).toMatch(
    /^60 numbers.*\n\nI did not use "Crack the code"\.\nFor 120, I read "One digit is right but misplaced" as Pico\.\n\n/s,
  );
  expect(box.pfb("solve 120:P 87:B 615:PP").stderr).toContain("87 has only 2 digits");
});

test("two bulls are not taken for a Bagel", () => {
  expect(sandbox().pfb("solve --rules bulls-and-cows 1234:BB")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("a Bagel or 2 bulls"),
  });
});

test("where another rule gives an answer, that comes first with its reasons, and it still fails", () => {
  expect(sandbox().pfb("solve 682:F 614:P 206:PP 738:B 780:P")).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(
      /^With --leading-zero, the answer is 042.*no number fits.*738 was a Bagel.*2 is in the ones/s,
    ),
  });
});

test("a guess that starts with 0 lets the secret do so", () => {
  const box = sandbox();
  expect(box.json("solve 012:PP 345:B")).toEqual(box.json("solve 012:PP 345:B --leading-zero"));
  expect(box.pfb("solve 012:PP 345:B").stdout).toMatch(/^36 numbers.*so the secret may too/s);
});

test.each([
  ["120:PBB 415:FPP", true],
  ["120:PBB 879:B --json", true],
  ["120:PBB 415:FPP --by-place", false],
  ["120:P 415:FPP", false],
  ["879:BBB 145:PPP", false],
  ["12345:PBBBB --range 1-9 --max-guesses 1", false],
])("solve %s points to --by-place: %s", (args, isSaid) => {
  const { status, stdout, stderr } = sandbox().pfb(`solve ${args}`);
  expect(status).toBe(0);
  expect((args.includes("--json") ? stderr : stdout).includes("--by-place would")).toBe(isSaid);
});

test("it reads a count of the class's own one-character word", () => {
  const box = sandbox();
  expect(box.json("solve 120 2球 --words 球,好,无")).toEqual(box.json("solve 120:PP"));
});

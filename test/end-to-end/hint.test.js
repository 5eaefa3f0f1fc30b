import { expect, test } from "vitest";
import { sandbox } from "../support/program.js";

const GAME = "--secret 451 --file g.txt";

test("hints get stronger, start again after a guess, and leave the record alone", () => {
  const box = sandbox();
  const { stdout } = box.pfb(GAME, "hint\nhint\n879\nhint\nhint\nhint\n");
  expect(stdout).toMatch(
    /648 numbers still fit.*best guess is \d{3}.*180 numbers still fit.*879 was a Bagel, so 8, 7 and 9 are out.*best guess is \d{3}/s,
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

test("a deduction uses the last guess that ruled something out", () => {
  expect(sandbox().pfb(GAME, "123\n456\n789\nhint\nhint\n").stdout).toMatch(
    /hint\n.*hint\n.*456 .*Type hint for more/s,
  );
});

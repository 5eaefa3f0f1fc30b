import { expect, test } from "vitest";
import { refusal, sandbox } from "../support/program.js";

test("answers come after all the puzzles, and only when asked for", () => {
  const box = sandbox();
  const sheet = box.pfb("puzzle --count 2 --seed a").stdout;
  expect(sheet).not.toContain("answer");
  expect(box.pfb("puzzle --count 2 --seed a --answers").stdout.slice(sheet.length)).toMatch(
    /^\nAnswers\n\nPuzzle 1: the answer is/,
  );
});

test.each([
  ["puzzle --digits 1", 1, "no medium puzzle"],
  ["puzzle --count 1001", 2, "1 to 1,000"],
  ["puzzle --level silly", 2, "easy, medium or hard"],
])("%s is refused", (args, status, reason) => {
  expect(sandbox().pfb(args)).toEqual(refusal(status, reason));
});

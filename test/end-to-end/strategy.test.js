import { expect, test } from "vitest";
import { refusal, sandbox } from "../support/program.js";
import { hasScript } from "../support/skipped.js";

test("strategy prints its figures and its tree", () => {
  const box = sandbox();
  expect(box.pfb("strategy")).toMatchObject({
    stderr: "",
    stdout: expect.stringMatching(/3145.*4\.853.*Worst case +6.*6 \| #/s),
  });
  const found = box.json("strategy --digits 1 --range 1-2");
  const other = { 1: "2", 2: "1" }[found.tree.guess];
  expect(found).toMatchObject({
    secrets: 2,
    total: 3,
    worst: 2,
    exact: true,
    tree: { next: { Bagel: { guess: other, next: {} } } },
  });
});

test.skipIf(!hasScript)("a long search shows progress and stops at Ctrl-C", async () => {
  const live = sandbox().inTerminal("strategy --digits 4");
  await live.answer("Searching: ", "\x03");
  expect(await live.status).toBe(130);
});

test.each([
  ["strategy --max-guesses 5", 1, "No strategy can always win in 5"],
  ["strategy --digits 5", 1, "The limit is 5,040"],
])("%s is refused", (args, status, reason) => {
  expect(sandbox().pfb(args)).toEqual(refusal(status, reason));
});

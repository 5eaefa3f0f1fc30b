import { expect, test } from "vitest";
import { EXAMPLE, sandbox } from "../support/program.js";

test("stats counts runs, keeps rules apart and warns of faults", () => {
  const record = `${EXAMPLE}451\n451: FFF\n308\n# rules: --digits 2\n12\n12: FF\n308\n123: P\n427\n274: F\n${EXAMPLE}`;
  const box = sandbox();
  expect(box.json("stats -", record)).toMatchObject({
    played: 5,
    won: 4,
    meanGuesses: 3,
    best: 1,
    currentRun: 1,
    longestRun: 3,
    distribution: { 1: 2, 5: 2 },
    byRules: [
      { rules: "classic", played: 4 },
      { rules: "--digits 2", played: 1 },
    ],
  });
  const { status, stdout, stderr } = box.pfb("stats -", record);
  expect(status).toBe(0);
  expect(stdout).toMatch(/Rules: classic.*5 \| #+ 2.*Rules: --digits 2/s);
  expect(stderr).toMatch(/-:16: .*left out 1 game/s);
  expect(box.pfb("stats none.txt").status).toBe(1);
});

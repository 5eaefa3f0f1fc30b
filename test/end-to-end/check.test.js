import { expect, test } from "vitest";
import { EXAMPLE, sandbox } from "../support/program.js";

const CLEAN = `${EXAMPLE}\n308\n123: Pico\n`;

test("check reports every file, even after one that it cannot read", () => {
  const box = sandbox();
  box.write("bad.txt", "427\n274: Pico Pico Fermi\n123: Bagel\n");
  const { status, stdout } = box.pfb("check none.txt bad.txt -", CLEAN);
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /^none.txt: .*no such file.\nbad.txt:2: .*\nbad.txt:3: .*should be Fermi.*\n.*\n-: 2 games, all correct.\n$/,
  );
  expect(box.json("check bad.txt -", CLEAN).files).toMatchObject([
    { file: "bad.txt", games: 1, faults: [{ line: 2 }, { line: 3 }] },
    { file: "-", games: 2, faults: [] },
  ]);
  expect(box.pfb("check - --digits 4", "1234\n1243: PPFF").status).toBe(0);
});

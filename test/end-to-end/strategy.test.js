import { expect, test } from "vitest";
import { parseRules } from "../../src/game/rule-flags.js";
import { findStrategy } from "../../src/index.js";
import { naiveClue, naiveSecrets } from "../support/naive.js";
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
  await live.answer("openings left", "\x03");
  expect(await live.status).toBe(130);
});

test.each([
  ["strategy --max-guesses 5", 1, "No strategy can always win in 5"],
  ["strategy --threads 0", 2, "1 or more"],
  [
    "strategy --digits 4 --range 1-8 --distinct-guesses --max-guesses 3",
    1,
    "No strategy can always win in 3",
  ],
  ["strategy --digits 5", 1, "The limit is 5,040"],
])("%s is refused", (args, status, reason) => {
  expect(sandbox().pfb(args)).toEqual(refusal(status, reason));
});

test("the output is the same for any number of threads, and is the library's strategy", () => {
  const flags = "--digits 4 --range 1-8 --distinct-guesses";
  const [one, three] = [1, 3].map((threads) =>
    sandbox().json(`strategy ${flags} --threads ${threads}`),
  );
  expect(three).toEqual(one);
  expect(one).toEqual(findStrategy(parseRules(flags)));
});

test("--tree can be followed to every secret, in the class's own words", () => {
  const rules = parseRules("--digits 2");
  const { stdout } = sandbox().pfb("strategy --digits 2 --tree --words Pico,Fermi,Nada");
  const lines = stdout.slice(stdout.indexOf("\nGuess ") + 1).split("\n");
  let total = 0;
  for (const secret of naiveSecrets(rules)) {
    for (let at = 0, depth = 1; ; depth++) {
      const guess = /\d+$/.exec(lines[at])[0];
      total += 1;
      if (guess === secret) break;
      const start = `${"  ".repeat(depth)}${guess}: ${naiveClue(rules, secret, guess).replace("Bagel", "Nada")} ->`;
      at = lines.findIndex((line, index) => index > at && line.startsWith(start));
    }
  }
  expect(stdout).toMatch(new RegExp(`Total +${total}\\n`));
});

// Times the coach's commands in the classic game: strategy, solve, review and puzzle.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  assertEqual,
  compareWithEmptyScript,
  EXAMPLE,
  folder,
  pfb,
  report,
  reportRatio,
} from "./measure.mjs";

const slowest = (runs) => runs.reduce((one, other) => (other.ms > one.ms ? other : one));

console.log("The coach, as a multiple of an empty Node script");
const classic = compareWithEmptyScript("strategy --json", { runs: 9 });
assertEqual(JSON.parse(classic.stdout).total, 3145, "The classic total");
reportRatio("strategy, classic", classic, 20);

// Every first guess is equivalent to one of these. Each is tried with every clue that it can get.
const OPENINGS = ["123", "102", "112", "211", "100", "110", "111"];
const { listCandidates, makeRules, parseClue } = await import("../dist/index.js");
const rules = makeRules();
const positions = OPENINGS.flatMap((guess) =>
  ["B", "P", "F", "PP", "PF", "FF", "PPP", "PPF", "PFF"]
    .filter(
      (clue) => listCandidates(rules, [{ guess, clue: parseClue(rules, clue).value }]).length > 0,
    )
    .map((clue) => `solve ${guess}:${clue}`),
);
const { args } = slowest(
  positions.map((args) => ({ args, ms: Math.min(pfb(args).ms, pfb(args).ms) })),
);
reportRatio(
  `${args}, the slowest of ${positions.length}`,
  compareWithEmptyScript(args, { runs: 9 }),
  12,
);

writeFileSync(join(folder, "example.txt"), EXAMPLE);
reportRatio(
  "review of the example game",
  compareWithEmptyScript("review example.txt", { runs: 9 }),
  25,
);

const quick = compareWithEmptyScript("strategy --quick --rules bulls-and-cows --json");
const { total } = JSON.parse(quick.stdout);
reportRatio("strategy --quick, 5040 secrets", quick, 20);
report("  its total, percent over 26274", (total / 26274 - 1) * 100, 1, String(total));

for (const level of ["easy", "medium", "hard"]) {
  const runs = [1, 2, 3].map((seed) =>
    compareWithEmptyScript(`puzzle --count 30 --answers --level ${level} --seed ${seed}`),
  );
  reportRatio(`30 ${level} puzzles with solutions, the slowest of 3 seeds`, slowest(runs), 40);
}

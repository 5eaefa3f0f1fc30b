import { writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  assertEqual,
  compareWithEmptyScript,
  EXAMPLE,
  folder,
  report,
  reportRatio,
} from "./measure.mjs";

const START_UP_LIMIT = 3.5;

console.log("A whole game, as a multiple of an empty Node script");
for (const [name, games, limit] of [
  ["new record", 0, START_UP_LIMIT],
  ["100,000 games in the record", 100_000, null],
]) {
  writeFileSync(join(folder, "games.txt"), `${EXAMPLE}\n`.repeat(games));
  const run = compareWithEmptyScript("--secret 451", {
    input: "\n120\n879\n615\n541\n451\nn\n",
    runs: 61,
  });
  assertEqual(run.stdout.includes("You got it in 5 guesses!"), true, "The win");
  reportRatio(`time, ${name}`, run, limit);
  report(`memory, ${name}`, run.memoryRatio, null);
}
reportRatio(
  "time, 10 digits",
  compareWithEmptyScript("--digits 10", { input: "ten.txt\n1234567890\n", runs: 61 }),
  START_UP_LIMIT,
);

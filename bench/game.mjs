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

/** Every run appends to the record, so each starts from a fresh copy. */
function timeGame(args, input, savedGames) {
  const record = `${EXAMPLE}\n`.repeat(savedGames);
  const beforeRun = () => writeFileSync(join(folder, "games.txt"), record);
  return compareWithEmptyScript(args, { input, runs: 61, beforeRun });
}

console.log("A whole game, as a multiple of an empty Node script");
for (const [name, savedGames, limit] of [
  ["new record", 0, START_UP_LIMIT],
  ["30 games in the record", 30, null],
  ["100,000 games in the record", 100_000, null],
]) {
  const run = timeGame("--secret 451", "\n120\n879\n615\n541\n451\nn\n", savedGames);
  assertEqual(run.stdout.includes("You got it in 5 guesses!"), true, "The win");
  reportRatio(`time, ${name}`, run, limit);
  report(`memory, ${name}`, run.memoryRatio, null);
}
reportRatio("time, 10 digits", timeGame("--digits 10", "\n1234567890\n", 0), START_UP_LIMIT);

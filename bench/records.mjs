import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { EXAMPLE, folder, insist, pfb, report } from "./measure.mjs";

console.log("Reading records");
for (const command of ["check", "stats"]) {
  const [small, large] = [100_000, 1_000_000].map((games) => {
    writeFileSync(join(folder, "many.txt"), `${EXAMPLE}\n`.repeat(games));
    const run = pfb(`${command} many.txt --json`);
    const result = JSON.parse(run.stdout);
    insist(result.played ?? result.files[0].games, games, "The number of games");
    return run;
  });
  report(
    `${command}: time for 1,000,000 games over 100,000`,
    large.ms / small.ms,
    12,
    `${large.ms.toFixed(0)} ms, ${small.ms.toFixed(0)} ms`,
  );
  report(
    `${command}: MB for 1,000,000 games`,
    large.mb,
    200,
    `${small.mb.toFixed(0)} MB for 100,000`,
  );
}

console.log("One long game, where four times the guesses should take four times as long");
const guesses = (count) => Array.from({ length: count }, (_, index) => String(100_000 + index));
const LONG = "--digits 6 --max-guesses 100000";
const play = (count) =>
  pfb(`${LONG} --secret 987654 --file long-${count}.txt`, guesses(count).join("\n"));
const check = (count) => pfb(`check long-${count}.txt`);
for (const [name, run] of Object.entries({ play, check })) {
  const [short, long] = [10_000, 40_000].map(run);
  report(
    `${name}: time for 40,000 guesses over 10,000`,
    long.ms / short.ms,
    5,
    `${long.ms.toFixed(0)} ms`,
  );
}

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

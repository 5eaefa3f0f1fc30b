import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { assertEqual, EXAMPLE, folder, pfb, report } from "./measure.mjs";

console.log("Reading records");
for (const command of ["check", "stats"]) {
  const [small, large] = [100_000, 1_000_000].map((games) => {
    writeFileSync(join(folder, "many.txt"), `${EXAMPLE}\n`.repeat(games));
    const run = pfb(`${command} many.txt --json`);
    const result = JSON.parse(run.stdout);
    assertEqual(result.played ?? result.files[0].games, games, "The number of games");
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
const [short, long] = [10_000, 40_000].map((count) => {
  // Numbers in base 9 have no 9, so each is a Bagel.
  const turns = Array.from(
    { length: count },
    (_, index) => `${(9 ** 5 + index).toString(9)}: Bagel\n`,
  );
  const start = "# rules: --digits 6 --repeats --max-guesses 100000\n999999\n";
  writeFileSync(join(folder, "long.txt"), start + turns.join(""));
  return pfb("check long.txt");
});
report(
  "check: time for 40,000 guesses over 10,000",
  long.ms / short.ms,
  5,
  `${long.ms.toFixed(0)} ms`,
);

console.log("1 MB of text, which should take the same time however it is cut into lines and games");
function checkRepeated(start, unit, end) {
  writeFileSync(join(folder, "wide.txt"), start + unit.repeat(1e6 / unit.length) + end);
  return pfb("check wide.txt").ms;
}
const [narrow, wide] = [24, 2400].map((count) =>
  checkRepeated(EXAMPLE, `Rooms ${"204 ".repeat(count)}are free\n`, ""),
);
report("check: 2,400 numbers on a line over 24", wide / narrow, 1.5, `${wide.toFixed(0)} ms`);
const [manyGames, oneGame] = ["451: Fermi Fermi Fermi\n\n", ""].map((win) =>
  checkRepeated(
    "",
    "120: Pico\nRoom 308\n".repeat(20) + win,
    "120: Pico\n451: Fermi Fermi Fermi\n",
  ),
);
report(
  "check: one game with no secret over many",
  oneGame / manyGames,
  2,
  `${oneGame.toFixed(0)} ms`,
);

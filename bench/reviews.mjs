// Many games at once, by a player who mostly guesses a number that fits, and sometimes any number.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  gameStatus,
  listCandidates,
  makeRules,
  pickSecret,
  playGuess,
  printRecord,
  seededRandom,
  startGame,
} from "../dist/index.js";
import { besideEmpty, folder, insist, pfb, report } from "./measure.mjs";

const rules = makeRules();
const random = seededRandom("reviews");

function play() {
  let played = startGame(rules, pickSecret(rules, random));
  while (gameStatus(played) === "playing") {
    const left = listCandidates(rules, played.turns);
    const any = String(100 + Math.floor(random() * 900));
    played = playGuess(played, random() < 0.3 ? any : left[Math.floor(random() * left.length)]);
  }
  return played;
}

console.log("review --all, on classic games");
const strategy = besideEmpty("strategy", { runs: 7 });
const [small, large] = [1000, 10_000].map((count) => {
  writeFileSync(join(folder, "reviews.txt"), printRecord(Array.from({ length: count }, play)));
  const run = pfb("review reviews.txt --all");
  insist(run.stdout.match(/^Game \d+$/gm).length, count, "The number of reviews");
  return run;
});
report(
  "1,000 games, as a multiple of one strategy",
  small.ms / strategy.ms,
  15,
  `${small.ms.toFixed(0)} ms`,
);
report(
  "10,000 games, as a multiple of 1,000",
  large.ms / small.ms,
  10,
  `${large.ms.toFixed(0)} ms`,
);
report("MB for 1,000 games", small.mb, 300);
report("MB for 10,000 games", large.mb, null);

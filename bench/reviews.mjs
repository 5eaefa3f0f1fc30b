// Times reviews of many games and of one long game. The player mostly guesses a number that fits.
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
import { assertEqual, compareWithEmptyScript, folder, pfb, report } from "./measure.mjs";

const rules = makeRules();
const random = seededRandom("reviews");
const anyGuess = () => String(100 + Math.floor(random() * 900));

function play() {
  let played = startGame(rules, pickSecret(rules, random));
  while (gameStatus(played) === "playing") {
    const left = listCandidates(rules, played.turns);
    const any = anyGuess();
    played = playGuess(played, random() < 0.3 ? any : left[Math.floor(random() * left.length)]);
  }
  return played;
}

console.log("review --all, on classic games");
const strategy = compareWithEmptyScript("strategy", { runs: 7 });
const [small, large] = [1000, 10_000].map((count) => {
  writeFileSync(join(folder, "reviews.txt"), printRecord(Array.from({ length: count }, play)));
  const run = pfb("review reviews.txt --all");
  assertEqual(run.stdout.match(/^Game \d+$/gm).length, count, "The number of reviews");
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

console.log("review, on one long game");
const [short, long] = [250, 1000].map((length) => {
  let game = startGame(rules, "451");
  while (game.turns.length < length) {
    const guess = anyGuess();
    if (guess !== game.secret) game = playGuess(game, guess);
  }
  writeFileSync(join(folder, "long.txt"), printRecord([game]));
  const run = pfb("review long.txt --json");
  assertEqual(
    JSON.parse(run.stdout).games[0].turns.length,
    length,
    "The number of reviewed guesses",
  );
  return run;
});
report("1,000 guesses, as a multiple of 250", long.ms / short.ms, 4, `${long.ms.toFixed(0)} ms`);
report("1,000 guesses, as a multiple of one strategy", long.ms / strategy.ms, 8);

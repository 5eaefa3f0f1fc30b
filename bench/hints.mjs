// Times hints in large games. Each run plays up to one position and asks for all three hints there.
import { makeRules, pickSecret, seededRandom } from "../dist/index.js";
import { compareWithEmptyScript, pfb, report, reportRatio } from "./measure.mjs";

const GAMES = [
  ["--digits 4", { digits: 4 }],
  ["--rules bulls-and-cows", { preset: "bulls-and-cows" }],
  ["--rules mastermind", { preset: "mastermind" }],
  ["--digits 5", { digits: 5 }],
  ["--digits 5 --repeats", { digits: 5, repeats: true }],
  ["--digits 6", { digits: 6 }],
  ["--digits 6 --repeats --leading-zero", { digits: 6, repeats: true, leadingZero: true }],
];

console.log(
  "All three hints, in the slowest of 27 positions, as a multiple of an empty Node script",
);
let peakMb = 0;
for (const [flags, options] of GAMES) {
  const random = seededRandom(flags);
  const draw = () => pickSecret(makeRules(options), random);
  let slowest = { ms: 0 };
  for (let game = 0; game < 3; game++) {
    const args = `${flags} --secret ${draw()} --file hints-${game}.txt`;
    const guesses = Array.from({ length: 8 }, draw);
    for (let turns = 0; turns <= guesses.length; turns++) {
      const input = [...guesses.slice(0, turns), "hint", "hint", "hint", "quit", ""].join("\n");
      const { ms, mb } = pfb(args, input);
      peakMb = Math.max(peakMb, mb);
      if (ms > slowest.ms) slowest = { ms, args, input };
    }
  }
  reportRatio(flags, compareWithEmptyScript(slowest.args, { input: slowest.input }), 40);
}
report("most memory in any of them, MB", peakMb, 512);

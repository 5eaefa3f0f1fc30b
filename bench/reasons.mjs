// Runs the tests' checker over many worked solutions, and measures how short and simple they are.
import { explain, makePuzzles, makeRules, seededRandom } from "../dist/index.js";
import { faultsOf, linesIn, wordsIn } from "../test/support/checker/faults.js";
import { OTHER_RULES, randomGames } from "../test/support/checker/games.js";
import { leavesPremisesOut } from "../test/support/checker/sentences.js";
import { median, report } from "./measure.mjs";

const MAX_MEDIAN_WORDS = { easy: 100, medium: 180, hard: 300 };

function measure(name, rules, positions, { maxWords = null, mayTryAll = false } = {}) {
  const faults = [];
  const solutions = positions.map((turns) => {
    const explanation = explain(rules, turns);
    const clues = turns.map(
      ({ guess, clue }) => `${guess}:${"P".repeat(clue.picos) + "F".repeat(clue.fermis) || "B"}`,
    );
    faults.push(
      ...faultsOf(rules, turns, explanation).map((fault) => `${clues.join(" ")}: ${fault}`),
    );
    return linesIn(explanation.reasons);
  });
  const percentWith = (technique) =>
    (100 * solutions.filter((lines) => lines.some((line) => line.technique === technique)).length) /
    solutions.length;
  const lengths = (lines) => lines.map((line) => wordsIn(line.text));
  const words = solutions.map((lines) => lengths(lines).reduce((sum, count) => sum + count, 0));
  const lines = solutions.flat();
  const abridged = lines.filter((line) => leavesPremisesOut(line.text));

  console.log(`Reasons: ${positions.length} ${name}`);
  report("faults", faults.length, 0);
  for (const fault of faults.slice(0, 5)) console.log(`    ${fault}`);
  report("median words", median(words), maxWords);
  report("words in the longest line", Math.max(...lengths(lines)), 25);
  report(
    "lines in the longest what-if",
    Math.max(...lines.map((line) => line.inner?.length ?? 0)),
    8,
  );
  report(
    "percent of lines that leave their premises unnamed",
    (100 * abridged.length) / lines.length,
    null,
  );
  report("percent with no what-if", 100 - percentWith("what-if"), null);
  report("percent that try all numbers", percentWith("try-all"), mayTryAll ? null : 0);
}

const games = (rules, count) => randomGames(rules, seededRandom("games"), count);

for (const [digits, count] of [
  [3, 600],
  [2, 100],
  [4, 50],
]) {
  const rules = makeRules({ digits });
  for (const level of digits === 2 ? ["easy", "medium"] : Object.keys(MAX_MEDIAN_WORDS)) {
    const puzzles = makePuzzles(rules, seededRandom("reasons"), { level, count });
    const maxWords = digits === 3 ? MAX_MEDIAN_WORDS[level] : null;
    measure(
      `${level} puzzles, ${digits} digits`,
      rules,
      puzzles.map((puzzle) => puzzle.clues),
      { maxWords },
    );
  }
  measure(`played games, ${digits} digits`, rules, games(rules, Math.max(count, 200)));
}
for (const [name, options] of Object.entries(OTHER_RULES)) {
  const rules = makeRules(options);
  measure(`played games, ${name}`, rules, games(rules, rules.digits > 4 ? 30 : 200), {
    mayTryAll: true,
  });
}

import { availableParallelism, totalmem } from "node:os";
import { printClue, writeClue } from "../../game/clue.js";
import { clueFormatOf } from "../../game/clue-formats.js";
import { nameRules } from "../../game/rule-flags.js";
import { countSecrets } from "../../game/secret.js";
import { plural } from "../../game/text.js";
import type { Rules } from "../../game/types.js";
import { findStrategyInParallel, type Progress } from "../../solver/parallel/strategy.js";
import { refuseIfTooLarge, type Strategy } from "../../solver/strategy.js";
import type { StrategyTree } from "../../solver/tree.js";
import { EXIT, UsageError } from "../exit.js";
import { type Arguments, numberFlag, rulesOf } from "../flag-values.js";
import { histogram, sayJson } from "../terminal/format.js";
import { say, withProgress } from "../terminal/output.js";
import { runJob, withSearchThreads } from "../worker/client.js";

/** A game this small is solved before more threads could warm up. */
const MAX_SECRETS_FOR_ONE_THREAD = 1300;
/** Each thread has its own clue table and cache. */
const BYTES_PER_THREAD = 1e9;

export async function strategy(args: Arguments): Promise<number> {
  const rules = rulesOf(args);
  const threads = numberFlag(args, "threads") ?? availableParallelism();
  if (!(threads >= 1)) throw new UsageError("--threads needs a whole number, 1 or more.");
  const found = await search(rules, args.flags.quick === true, threads);
  if (args.flags.json) {
    sayJson(found);
    return EXIT.done;
  }
  say(
    `Rules: ${nameRules(rules)} (${plural(found.secrets, "secret")})`,
    found.exact
      ? "This strategy is proved best."
      : "This strategy comes from a rule of thumb, and may not be the best.",
    `  First guess  ${found.tree.guess}`,
    `  Total        ${found.total}`,
    `  Mean         ${(found.total / found.secrets).toFixed(3)}`,
    `  Worst case   ${found.worst}`,
    "Secrets by number of guesses:",
    ...histogram(found.distribution),
  );
  if (args.flags.tree) {
    say(
      "",
      "After each guess, find your clue one step further in below it.",
      formatTree(rules, found.tree),
    );
  }
  return EXIT.done;
}

function search(rules: Rules, quick: boolean, threads: number): Promise<Strategy> {
  refuseIfTooLarge(rules, quick);
  if (quick || countSecrets(rules) <= MAX_SECRETS_FOR_ONE_THREAD)
    return runJob("findStrategy", rules, { quick });
  const count = Math.min(threads, Math.ceil(totalmem() / BYTES_PER_THREAD));
  return withSearchThreads(rules, count, (pool) => {
    let state = "";
    const result = findStrategyInParallel(rules, pool, (progress) => {
      state = formatProgress(progress);
    });
    return withProgress(result, (seconds) => `Searching: ${seconds} s. ${state}`);
  });
}

function formatProgress({ bestTotal, openingsLeft, groupsLeft }: Progress): string {
  const best = `Best total ${bestTotal === null ? "unknown" : `so far ${bestTotal}`}.`;
  if (openingsLeft === 0) return `${best} Listing the strategy.`;
  return `${best} ${plural(openingsLeft, "opening")} left, ${plural(groupsLeft, "clue")} in this one.`;
}

/** Each line names the guess that it answers, because that one may be many lines above. */
function formatTree(rules: Rules, tree: StrategyTree): string {
  const clues = clueFormatOf(rules)
    .everyClue(rules.digits)
    .map((clue) => ({ key: printClue(clue), words: writeClue(rules, clue) }));
  const lines = [`Guess ${tree.guess}`];
  const addBranches = ({ guess, next }: StrategyTree, indent: string): void => {
    for (const { key, words } of clues.filter(({ key }) => key in next)) {
      const branch = next[key];
      lines.push(
        `${indent}${guess}: ${words} -> ${Object.keys(branch.next).length === 0 ? "it is" : "guess"} ${branch.guess}`,
      );
      addBranches(branch, `${indent}  `);
    }
  };
  addBranches(tree, "  ");
  return lines.join("\n");
}

// A plan for every secret, from the first guess on.
import { Refusal } from "../game/checked.js";
import { countSecrets } from "../game/secret.js";
import { plural, withCommas } from "../game/text.js";
import type { Rules } from "../game/types.js";
import { allSecrets } from "./candidates.js";
import { ExactSolver } from "./exact-solver.js";
import { quickChooser } from "./heuristic.js";
import { allIndexes } from "./packed-numbers.js";
import { buildTree, type Chooser, type TreeWithStats } from "./tree.js";

export interface Strategy extends TreeWithStats {
  readonly secrets: number;
  /** True only for a proven optimum. */
  readonly exact: boolean;
}

export interface StrategyOptions {
  /** Use the rule of thumb, which is fast but proves nothing. */
  readonly quick?: boolean;
  /** Called now and then with the steps of work done so far. It may throw to stop the search. */
  readonly onProgress?: (steps: number) => void;
}

const MOST_EXACT = 5040;
const MOST_CELLS = 52_000_000;
const MOST_QUICK = 200_000;
const STEPS_PER_REPORT = 20_000_000;

/** Throws a Refusal if the game is too large, or cannot always be won within its limit. */
export function findStrategy(
  rules: Rules,
  { quick = false, onProgress }: StrategyOptions = {},
): Strategy {
  const secrets = countSecrets(rules);
  refuseIfTooLarge(rules, quick);
  let steps = 0;
  let reported = 0;
  const onWork = (amount: number): void => {
    steps += amount;
    if (steps - reported < STEPS_PER_REPORT) return;
    reported = steps;
    onProgress?.(Math.round(steps));
  };
  const choose = quick
    ? chooseQuickly(rules, onWork)
    : perfectChooser(rules, makeSolver(rules, onWork));
  const played = buildTree(rules, allSecrets(rules), Array.from(allIndexes(secrets)), choose);
  if (played.worst > (rules.maxGuesses ?? Infinity)) {
    throw new Refusal(
      `The quick strategy needs up to ${played.worst} guesses, which is over the limit. The best one may not.`,
    );
  }
  return { secrets, exact: !quick, ...played };
}

export function refuseIfTooLarge(rules: Rules, quick: boolean): void {
  const secrets = countSecrets(rules);
  if (secrets <= (quick ? MOST_QUICK : MOST_EXACT)) return;
  throw new Refusal(
    `These rules have ${withCommas(secrets)} secrets. The limit is ${withCommas(MOST_EXACT)} for the best strategy, and ${withCommas(MOST_QUICK)} for a quick one (--quick).`,
  );
}

export function noStrategy({ maxGuesses }: Rules): Refusal {
  return new Refusal(`No strategy can always win in ${plural(maxGuesses ?? 0, "guess")}.`);
}

function chooseQuickly(rules: Rules, onWork: (amount: number) => void): Chooser {
  const choose = quickChooser(rules, allSecrets(rules));
  return (group) => {
    onWork(group.length * 1000);
    return choose(group);
  };
}

export function makeSolver(rules: Rules, onWork: (amount: number) => void): ExactSolver {
  const solver = ExactSolver.create(rules, allSecrets(rules), [], MOST_CELLS, onWork);
  if (solver === null) {
    throw new Refusal(
      "These rules allow too many different guesses to search them all. A quick strategy (--quick) still works.",
    );
  }
  return solver;
}

export function perfectChooser(rules: Rules, solver: ExactSolver): Chooser {
  const limit = rules.maxGuesses ?? Infinity;
  return (group, played) => {
    const best = solver.best(group, played, limit - played.length);
    if (best === null) throw noStrategy(rules);
    return best.guess;
  };
}

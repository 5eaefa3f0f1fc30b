// A whole strategy: the guess to make after every possible series of clues.
import { Refusal } from "../game/checked.js";
import { countSecrets } from "../game/secret.js";
import { plural, withCommas } from "../game/text.js";
import type { Rules } from "../game/types.js";
import { allSecrets } from "./candidates.js";
import { ExactSolver } from "./exact-solver.js";
import { heuristicChooser } from "./heuristic.js";
import { buildTree, type Chooser, type TreeWithStats } from "./tree.js";

export interface Strategy extends TreeWithStats {
  readonly secrets: number;
  /** True only for a proven optimum. */
  readonly exact: boolean;
}

export interface StrategyOptions {
  /** Use the heuristic, which is fast but proves nothing. */
  readonly quick?: boolean;
  /** Called now and then with the steps of work done so far. It may throw to stop the search. */
  readonly onProgress?: (steps: number) => void;
}

const MAX_SECRETS_EXACT = 5040;
const MAX_TABLE_CELLS = 52_000_000;
const MAX_SECRETS_QUICK = 200_000;
const STEPS_PER_REPORT = 20_000_000;

/** Throws a Refusal if the game is too large, or cannot always be won within its limit. */
export function findStrategy(
  rules: Rules,
  { quick = false, onProgress }: StrategyOptions = {},
): Strategy {
  refuseIfTooLarge(rules, quick);
  let steps = 0;
  let reported = 0;
  const onWork = (amount: number): void => {
    steps += amount;
    if (steps - reported < STEPS_PER_REPORT) return;
    reported = steps;
    onProgress?.(Math.round(steps));
  };
  const secrets = allSecrets(rules);
  const choose = quick
    ? heuristicChooser(rules, secrets, onWork)
    : optimalChooser(rules, createSolver(rules, onWork));
  const strategy = buildTree(rules, secrets, choose);
  if (strategy.worst > (rules.maxGuesses ?? Infinity)) {
    throw new Refusal(
      `The quick strategy needs up to ${strategy.worst} guesses, which is over the limit. The best one may not.`,
    );
  }
  return { secrets: countSecrets(rules), exact: !quick, ...strategy };
}

export function refuseIfTooLarge(rules: Rules, quick: boolean): void {
  const secrets = countSecrets(rules);
  if (secrets <= (quick ? MAX_SECRETS_QUICK : MAX_SECRETS_EXACT)) return;
  throw new Refusal(
    `These rules have ${withCommas(secrets)} secrets. The limit is ${withCommas(MAX_SECRETS_EXACT)} for the best strategy, and ${withCommas(MAX_SECRETS_QUICK)} for a quick one (--quick).`,
  );
}

export function noStrategyError({ maxGuesses }: Rules): Refusal {
  return new Refusal(`No strategy can always win in ${plural(maxGuesses ?? 0, "guess")}.`);
}

export function createSolver(rules: Rules, onWork?: (amount: number) => void): ExactSolver {
  const solver = ExactSolver.create(rules, allSecrets(rules), [], MAX_TABLE_CELLS, onWork);
  if (solver === null) {
    throw new Refusal(
      "These rules allow too many different guesses to search them all. A quick strategy (--quick) still works.",
    );
  }
  return solver;
}

export function optimalChooser(rules: Rules, solver: ExactSolver): Chooser {
  const limit = rules.maxGuesses ?? Infinity;
  return (group, played) => {
    const best = solver.best(group, played, limit - played.length);
    if (best === null) throw noStrategyError(rules);
    return best.guess;
  };
}

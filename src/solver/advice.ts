// The best guess in a position: by exact search where that is quick enough, and else by heuristic.
import { Refusal } from "../game/checked.js";
import { guessesLeft } from "../game/game.js";
import type { Rules, Turn } from "../game/types.js";
import { listCandidates, refuseLongGame, secretsThatFit, splitByClue } from "./candidates.js";
import { ExactSolver, type PositionSolver } from "./exact-solver.js";
import { heuristicChooser } from "./heuristic.js";
import { allIndexes, type PackedNumbers, sizeOf, textOf } from "./packed-numbers.js";
import { smallGameSolver } from "./small-game.js";
import { buildTree, type TreeWithStats } from "./tree.js";

export interface Advice {
  readonly guess: string;
  /** The guesses needed from here, summed over the secrets that fit. Null if too slow to find. */
  readonly total: number | null;
  /** True only for a proven optimum. */
  readonly exact: boolean;
}

/** The best guess in a position, and how the guess that was played compares with it. */
export interface Evaluation extends Omit<Advice, "exact"> {
  /** "limit-ignored": no guess is sure to win in time, so the totals ignore the limit on guesses. */
  readonly basis: "exact" | "limit-ignored" | "heuristic";
  /** The total with the played guess. If the basis is exact, null means it might not win in time. */
  readonly playedTotal: number | null;
}

// Work is counted, never timed, so a position gets the same answer on every machine.
const MAX_WORK = 110_000_000;
const MAX_TABLE_CELLS = 8_000_000;
const MAX_SECRETS_TO_SEARCH = 1500;
const MAX_SECRETS_TO_SIMULATE = 6000;
const MAX_CACHED = 5000;

class TooMuchWork extends Error {}

const cache = new Map<string, Evaluation>();

/** Throws a Refusal if no number fits the turns. */
export function bestGuess(rules: Rules, turns: readonly Turn[]): Advice {
  const { guess, total, basis } = evaluate(rules, turns);
  return { guess, total, exact: basis === "exact" };
}

/** Compares `played` with the best guess. Pass the guesses `left` if `turns` leaves some out. */
export function evaluate(
  rules: Rules,
  turns: readonly Turn[],
  played?: string,
  left: number = guessesLeft(rules, turns),
): Evaluation {
  refuseLongGame(turns);
  const key = JSON.stringify([rules, turns, left, played]);
  const evaluation = cache.get(key) ?? evaluateUncached(rules, turns, left, played);
  if (cache.size >= MAX_CACHED) cache.clear();
  cache.set(key, evaluation);
  return evaluation;
}

function evaluateUncached(
  rules: Rules,
  turns: readonly Turn[],
  left: number,
  played?: string,
): Evaluation {
  const secrets = secretsThatFit(rules, turns);
  if (sizeOf(secrets) === 0) throw new Refusal("No number fits all of these clues.");
  if (left === 1 && sizeOf(secrets) > 1) {
    // On the last guess, every number that fits is as good as any other.
    const fits = played !== undefined && listCandidates(rules, turns).includes(played);
    const guess = fits ? played : textOf(rules, secrets, 0);
    return { basis: "limit-ignored", guess, total: null, playedTotal: null };
  }
  let evaluation: Evaluation | null = null;
  try {
    const solver = smallGameSolver(rules, turns) ?? workLimitedSolver(rules, secrets, turns);
    evaluation = solver && evaluateExactly(solver, left, played);
  } catch (error) {
    if (!(error instanceof TooMuchWork)) throw error;
  }
  evaluation ??= estimate(rules, secrets, left, played);
  const { total, playedTotal } = evaluation;
  const isAsGood =
    played !== undefined && total !== null && playedTotal !== null && playedTotal <= total;
  return isAsGood ? { ...evaluation, guess: played, total: playedTotal } : evaluation;
}

function evaluateExactly(solver: PositionSolver, left: number, played?: string): Evaluation | null {
  for (const limit of [left, Infinity]) {
    const best = solver.best(limit);
    if (best === null) continue;
    const playedTotal = played === undefined ? null : solver.totalWith(played, limit);
    return { basis: limit === left ? "exact" : "limit-ignored", ...best, playedTotal };
  }
  return null;
}

/** Null if the position is too large to try. The solver throws TooMuchWork if it turns out to be. */
function workLimitedSolver(
  rules: Rules,
  secrets: PackedNumbers,
  turns: readonly Turn[],
): PositionSolver | null {
  if (sizeOf(secrets) > MAX_SECRETS_TO_SEARCH) return null;
  let workLeft = MAX_WORK;
  const earlier = turns.map((turn) => turn.guess);
  const solver = ExactSolver.create(rules, secrets, earlier, MAX_TABLE_CELLS, (amount) => {
    workLeft -= amount;
    if (workLeft < 0) throw new TooMuchWork();
  });
  if (solver === null) return null;
  const all = allIndexes(sizeOf(secrets));
  return {
    best: (limit) => solver.best(all, [], limit),
    totalWith(guess, limit): number | null {
      workLeft += 4 * MAX_WORK; // A poor guess leaves large groups, which take longer to solve.
      return solver.totalWith(all, [], guess, limit);
    },
  };
}

function estimate(rules: Rules, secrets: PackedNumbers, left: number, played?: string): Evaluation {
  const all = allIndexes(sizeOf(secrets));
  const choose = heuristicChooser(rules, secrets);
  const chosen = choose(all);
  const groupSizes = (guess: string): string =>
    Array.from(splitByClue(rules, secrets, guess).values(), (group) => group.length)
      .sort()
      .join();
  // The heuristic looks only at group sizes, so a guess with the same ones is as good.
  const guess = played !== undefined && groupSizes(played) === groupSizes(chosen) ? played : chosen;
  if (all.length > MAX_SECRETS_TO_SIMULATE)
    return { basis: "heuristic", guess, total: null, playedTotal: null };
  const simulate = (first: string): TreeWithStats =>
    buildTree(rules, secrets, (group, before) => (before.length === 0 ? first : choose(group)));
  const { total, worst } = simulate(guess);
  const playedTotal = played === undefined ? null : simulate(played).total;
  // Nothing can beat finding one secret now and each of the others next.
  const isUnbeatable = total === 2 * all.length - 1 && worst <= left;
  const isExact = isUnbeatable && (playedTotal === null || playedTotal <= total + 1);
  return { basis: isExact ? "exact" : "heuristic", guess, total, playedTotal };
}

// The best guess in a position: proved where that is quick enough, and by rule of thumb elsewhere.
import { Refusal } from "../game/checked.js";
import { guessesLeft } from "../game/game.js";
import type { Rules, Turn } from "../game/types.js";
import { listCandidates, refuseLongGame, secretsThatFit, splitByClue } from "./candidates.js";
import { ExactSolver } from "./exact-solver.js";
import { quickChooser } from "./heuristic.js";
import { allIndexes, type PackedNumbers, sizeOf, textOf } from "./packed-numbers.js";
import { isSmallGame, proveInSmallGame } from "./small-game.js";
import { buildTree, type TreeWithStats } from "./tree.js";
import type { Evaluation } from "./weighing.js";

export interface Advice {
  readonly guess: string;
  /** The guesses needed from here, added up over the secrets that fit. Null if that is too slow. */
  readonly total: number | null;
  /** True only for a proven optimum. */
  readonly exact: boolean;
}

// Effort is counted, never timed, so a position gets the same answer on every machine.
const MOST_WORK = 110_000_000;
const MOST_CELLS = 8_000_000;
const MOST_TO_SEARCH = 1500;
const MOST_TO_PLAY_OUT = 6000;
const MOST_REMEMBERED = 5000;

class TooMuchWork extends Error {}

const remembered = new Map<string, Evaluation>();

/** Throws a Refusal if no number fits the turns. */
export function bestGuess(rules: Rules, turns: readonly Turn[]): Advice {
  const { guess, total, basis } = evaluate(rules, turns);
  return { guess, total, exact: basis === "proof" };
}

/** Finds the best guess, and what `played` would cost beside it. Give `left` if `turns` leaves some out. */
export function evaluate(
  rules: Rules,
  turns: readonly Turn[],
  played?: string,
  left: number = guessesLeft(rules, turns),
): Evaluation {
  refuseLongGame(turns);
  const key = JSON.stringify([rules, turns, left, played]);
  const weighing = remembered.get(key) ?? weighAfresh(rules, turns, left, played);
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  remembered.set(key, weighing);
  return weighing;
}

function weighAfresh(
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
    return {
      basis: "past the limit",
      guess: fits ? played : textOf(rules, secrets, 0),
      total: null,
      playedTotal: null,
    };
  }
  let weighing: Evaluation | null = null;
  try {
    if (isSmallGame(rules)) weighing = proveInSmallGame(rules, turns, left, played);
    else if (sizeOf(secrets) <= MOST_TO_SEARCH)
      weighing = prove(rules, secrets, turns, left, played);
  } catch (error) {
    if (!(error instanceof TooMuchWork)) throw error;
  }
  weighing ??= estimate(rules, secrets, left, played);
  const { total, playedTotal } = weighing;
  const isAsGood =
    played !== undefined && total !== null && playedTotal !== null && playedTotal <= total;
  return isAsGood ? { ...weighing, guess: played, total: playedTotal } : weighing;
}

function prove(
  rules: Rules,
  secrets: PackedNumbers,
  turns: readonly Turn[],
  left: number,
  played?: string,
): Evaluation | null {
  let workLeft = MOST_WORK;
  const earlier = turns.map((turn) => turn.guess);
  const solver = ExactSolver.create(rules, secrets, earlier, MOST_CELLS, (amount) => {
    workLeft -= amount;
    if (workLeft < 0) throw new TooMuchWork();
  });
  if (solver === null) return null;
  const all = [...allIndexes(sizeOf(secrets))];
  for (const [basis, limit] of [
    ["proof", left],
    ["past the limit", Infinity],
  ] as const) {
    const best = solver.best(all, [], limit);
    if (best === null) continue;
    // A poor guess leaves large groups, which take longer to finish.
    workLeft += 4 * MOST_WORK;
    return {
      basis,
      ...best,
      playedTotal: played === undefined ? null : solver.totalWith(all, [], played, limit),
    };
  }
  return null;
}

function estimate(
  rules: Rules,
  secrets: PackedNumbers,
  limit: number,
  played?: string,
): Evaluation {
  const all = Array.from(allIndexes(sizeOf(secrets)));
  const choose = quickChooser(rules, secrets);
  const chosen = choose(all);
  const shape = (guess: string): string =>
    [...splitByClue(rules, secrets, all, guess).values()]
      .map((group) => group.length)
      .sort()
      .join();
  // The rule of thumb goes by group sizes, so it has no quarrel with a guess that has the same ones.
  const guess = played !== undefined && shape(played) === shape(chosen) ? played : chosen;
  if (all.length > MOST_TO_PLAY_OUT)
    return { basis: "rule of thumb", guess, total: null, playedTotal: null };
  const playWith = (first: string): TreeWithStats =>
    buildTree(rules, secrets, all, (group, before) =>
      before.length === 0 ? first : choose(group),
    );
  const { total, worst } = playWith(guess);
  const playedTotal = played === undefined ? null : playWith(played).total;
  // Nothing can beat finding one secret now and each of the others next.
  const isUnbeatable = total === 2 * all.length - 1 && worst <= limit;
  const isProof = isUnbeatable && (playedTotal === null || playedTotal <= total + 1);
  return { basis: isProof ? "proof" : "rule of thumb", guess, total, playedTotal };
}

// Finds the best strategy on several threads. Openings (first guesses) are tried one after another.
// The subgames that an opening leaves, and the second guesses of the large ones, run in parallel.
// A tie goes to the earlier guess, as on one thread, so the strategy is the same.
import { countSecrets } from "../../game/secret.js";
import type { Rules } from "../../game/types.js";
import { allSecrets, splitByClue } from "../candidates.js";
import { MAX_SIZE_FOR_TIE_BREAK } from "../exact-solver.js";
import { allIndexes } from "../packed-numbers.js";
import { IMPOSSIBLE } from "../search.js";
import { noStrategyError, type Strategy } from "../strategy.js";
import { buildTree, type Chooser } from "../tree.js";
import { type Choice, type Subgame, subgameKey } from "./jobs.js";
import type { Thread, ThreadPool } from "./pool.js";

export interface Progress {
  /** Null until the first opening has been solved. */
  readonly bestTotal: number | null;
  /** Includes the current one. */
  readonly openingsLeft: number;
  /** The groups of the current opening that are not solved yet. */
  readonly groupsLeft: number;
}

/** One subgame that an opening leaves. */
interface Branch {
  readonly subgame: Subgame;
  /** It rises until it is the total. */
  lowerBound: number;
  /** The best guess of a large subgame, once it is found. */
  guess?: string;
  /** The thread that found the total. Its cache makes the rest of the strategy quick to list. */
  solvedBy?: Thread;
}

export async function findStrategyInParallel(
  rules: Rules,
  pool: ThreadPool,
  onProgress: (progress: Progress) => void,
): Promise<Strategy> {
  const secrets = countSecrets(rules);
  const root: Subgame = { group: allIndexes(secrets), played: [] };
  const openings = await pool.run(0, (thread) => thread("rankGuesses", root, IMPOSSIBLE));
  let best = { total: IMPOSSIBLE, guess: "", branches: [] as Branch[] };
  for (const [index, opening] of openings.entries()) {
    const openingsLeft = openings.slice(index).filter((one) => one.lowerBound < best.total).length;
    if (openingsLeft === 0) break;
    const branches = await Promise.all(
      subgamesAfter(rules, root, opening.text).map(async (subgame) => ({
        subgame,
        lowerBound: await pool.run(0, (thread) => thread("lowerBound", subgame)),
      })),
    );
    branches.sort((one, other) => one.subgame.group.length - other.subgame.group.length);
    const total = (): number => branches.reduce((sum, branch) => sum + branch.lowerBound, secrets);
    let groupsLeft = branches.length;
    const report = (): void =>
      onProgress({ bestTotal: best.guess ? best.total : null, openingsLeft, groupsLeft });
    report();
    await Promise.all(
      branches.map(async (branch) => {
        await solveBranch(pool, branch, () => best.total - total() + branch.lowerBound);
        groupsLeft -= 1;
        report();
      }),
    );
    if (total() < best.total) best = { total: total(), guess: opening.text, branches };
  }
  if (best.guess === "") throw noStrategyError(rules);

  onProgress({ bestTotal: best.total, openingsLeft: 0, groupsLeft: 0 });
  const lists = await Promise.all(best.branches.map((branch) => listChoices(rules, pool, branch)));
  const choices = new Map([[subgameKey(root), best.guess], ...lists.flat()]);
  const choose: Chooser = (group, played) => choices.get(subgameKey({ group, played })) as string;
  return { secrets, exact: true, ...buildTree(rules, allSecrets(rules), choose) };
}

/** Raises the lower bound to the total or to the cutoff, which falls as other branches are solved. */
async function solveBranch(pool: ThreadPool, branch: Branch, cutoff: () => number): Promise<void> {
  const { subgame } = branch;
  const size = subgame.group.length;
  if (size <= MAX_SIZE_FOR_TIE_BREAK) {
    return pool.run(size, async (thread) => {
      const limit = cutoff();
      if (branch.lowerBound >= limit) return;
      branch.lowerBound = (await thread("total", subgame, limit)) ?? limit;
      branch.solvedBy = thread;
    });
  }
  const guesses = await pool.run(0, async (thread) =>
    branch.lowerBound >= cutoff() ? [] : thread("rankGuesses", subgame, cutoff()),
  );
  let best = { total: IMPOSSIBLE, index: -1 };
  const tryGuess = (index: number): Promise<void> =>
    pool.run(size, async (thread) => {
      const limit = Math.min(cutoff(), best.total);
      if (Math.max(branch.lowerBound, guesses[index].lowerBound) >= limit) return;
      const total = await thread("tryGuess", subgame, guesses[index], limit);
      if (total < limit && (total < best.total || (total === best.total && index < best.index))) {
        best = { total, index };
        branch.solvedBy = thread;
      }
    });
  // The first guess goes alone, to give the others a total to beat.
  if (guesses.length > 0) await tryGuess(0);
  await Promise.all([...guesses.keys()].slice(1).map(tryGuess));
  branch.lowerBound = best.total;
  branch.guess = guesses[best.index]?.text;
}

async function listChoices(rules: Rules, pool: ThreadPool, branch: Branch): Promise<Choice[]> {
  const { subgame, guess, solvedBy } = branch;
  const list = (start: Subgame): Promise<Choice[]> =>
    pool.run(0, (thread) => thread("listChoices", start), solvedBy);
  if (guess === undefined) return list(subgame);
  const later = await Promise.all(subgamesAfter(rules, subgame, guess).map(list));
  return [[subgameKey(subgame), guess], ...later.flat()];
}

function subgamesAfter(rules: Rules, { group, played }: Subgame, guess: string): Subgame[] {
  const parts = splitByClue(rules, allSecrets(rules), guess, group).values();
  return Array.from(parts, (part) => ({ group: part, played: [...played, guess] }));
}

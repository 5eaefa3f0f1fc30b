// The first two guesses of the search, shared out between threads. Openings are tried one after
// another. The groups that an opening leaves, and the second guesses of the large ones, are tried
// side by side. A tie goes to the earlier guess, as in a single search, so the strategy is the same.

import { countSecrets } from "../../game/secret.js";
import type { Rules } from "../../game/types.js";
import { allSecrets, splitByClue } from "../candidates.js";
import { MOST_TO_BREAK_TIES } from "../exact-solver.js";
import { NEVER } from "../lower-bounds.js";
import { allIndexes } from "../packed-numbers.js";
import { noStrategy, type Strategy } from "../strategy.js";
import { buildTree } from "../tree.js";
import { keyOf, type Subgame } from "./jobs.js";
import type { Thread, ThreadPool } from "./pool.js";

export interface Progress {
  /** Null until the first opening has been worked out. */
  readonly bestTotal: number | null;
  /** Counts the one in hand. */
  readonly openingsLeft: number;
  /** The groups of that opening that are not settled yet. */
  readonly groupsLeft: number;
}

/** One group that an opening leaves. */
interface Part extends Subgame {
  /** Its floor, and in the end its total. */
  least: number;
  /** The best guess of a large group, once it is found. */
  guess?: string;
  /** The thread that found the total. Its notes make the rest of the strategy quick to list. */
  solvedBy?: Thread;
}

export async function findStrategyInParallel(
  rules: Rules,
  pool: ThreadPool,
  onProgress: (progress: Progress) => void,
): Promise<Strategy> {
  const secrets = countSecrets(rules);
  const start: Subgame = { group: [...allIndexes(secrets)], played: [] };
  const openings = await pool.run(0, (thread) => thread("options", start, NEVER));
  let best = { total: NEVER, guess: "", parts: [] as Part[] };
  for (const [index, { option, guess }] of openings.entries()) {
    if (option.floor >= best.total) break;
    const floors = placesAfter(rules, start, guess).map(async (place) => ({
      ...place,
      least: await pool.run(0, (thread) => thread("floor", place)),
    }));
    const parts = (await Promise.all(floors)).sort(
      (one, other) => one.group.length - other.group.length,
    );
    const total = (): number => parts.reduce((sum, part) => sum + part.least, secrets);
    const openingsLeft = openings
      .slice(index)
      .filter((later) => later.option.floor < best.total).length;
    let groupsLeft = parts.length;
    const report = (): void =>
      onProgress({ bestTotal: best.guess ? best.total : null, openingsLeft, groupsLeft });
    report();
    await Promise.all(
      parts.map(async (part) => {
        await settle(pool, part, () => best.total - total() + part.least);
        groupsLeft -= 1;
        report();
      }),
    );
    if (total() < best.total) best = { total: total(), guess, parts };
  }
  if (best.guess === "") throw noStrategy(rules);

  onProgress({ bestTotal: best.total, openingsLeft: 0, groupsLeft: 0 });
  const choices = new Map([
    [keyOf(start), best.guess],
    ...(await choicesBelow(rules, pool, best.parts)),
  ]);
  const strategy = buildTree(
    rules,
    allSecrets(rules),
    start.group,
    (group, played) => choices.get(keyOf({ group, played })) as string,
  );
  return { secrets, exact: true, ...strategy };
}

/** Raises `least` to the group's total, or to its budget, which shrinks as other groups are settled. */
async function settle(pool: ThreadPool, part: Part, budget: () => number): Promise<void> {
  const place: Subgame = { group: part.group, played: part.played };
  const size = part.group.length;
  const isHopeless = (): boolean => part.least >= budget();
  if (size <= MOST_TO_BREAK_TIES) {
    await pool.run(size, async (thread) => {
      if (isHopeless()) return;
      part.least = await thread("total", place, budget());
      part.solvedBy = thread;
    });
    return;
  }
  const options = await pool.run(0, async (thread) =>
    isHopeless() ? [] : thread("options", place, budget()),
  );
  let best = { total: NEVER, index: -1 };
  const tryOption = (index: number): Promise<void> =>
    pool.run(size, async (thread) => {
      const limit = Math.min(budget(), best.total);
      if (Math.max(part.least, options[index].option.floor) >= limit) return;
      const total = await thread("tryOption", place, options[index].option, limit);
      if (total < limit && (total < best.total || (total === best.total && index < best.index))) {
        best = { total, index };
        part.solvedBy = thread;
      }
    });
  // The first guess goes alone, to give the others a total to beat.
  if (options.length > 0) await tryOption(0);
  await Promise.all([...options.keys()].slice(1).map(tryOption));
  part.least = best.total;
  part.guess = options[best.index]?.guess;
}

async function choicesBelow(
  rules: Rules,
  pool: ThreadPool,
  parts: readonly Part[],
): Promise<[string, string][]> {
  const known = parts.flatMap((part): [string, string][] =>
    part.guess ? [[keyOf(part), part.guess]] : [],
  );
  const found = parts.flatMap(({ group, played, guess, solvedBy }) =>
    (guess ? placesAfter(rules, { group, played }, guess) : [{ group, played }]).map((place) =>
      pool.run(0, (thread) => thread("choices", place), solvedBy),
    ),
  );
  return [...known, ...(await Promise.all(found)).flat()];
}

function placesAfter(rules: Rules, { group, played }: Subgame, guess: string): Subgame[] {
  const groups = splitByClue(rules, allSecrets(rules), group, guess).values();
  return [...groups].map((part) => ({ group: part, played: [...played, guess] }));
}

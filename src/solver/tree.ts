import { printClue } from "../game/clue.js";
import type { Rules } from "../game/types.js";
import { splitByClue } from "./candidates.js";
import type { Group } from "./clue-table.js";
import type { PackedNumbers } from "./packed-numbers.js";
import { scorerOf } from "./scorers.js";

/** Make `guess`, then follow the clue. A win has no branch. */
export interface StrategyTree {
  readonly guess: string;
  readonly next: Readonly<Record<string, StrategyTree>>;
}

/** Picks the guess for the secrets in `group`, which the guesses in `played` have left. */
export type Chooser = (group: Group, played: readonly string[]) => string;

export interface TreeWithStats {
  readonly tree: StrategyTree;
  /** The guesses needed, added up over all the secrets. */
  readonly total: number;
  readonly worst: number;
  /** How many secrets take each number of guesses. */
  readonly distribution: Readonly<Record<string, number>>;
}

/** Plays every secret of the group to the end. */
export function buildTree(
  rules: Rules,
  secrets: PackedNumbers,
  group: Group,
  choose: Chooser,
): TreeWithStats {
  const distribution: Record<string, number> = {};
  let total = 0;
  let worst = 0;
  const grow = (left: Group, played: readonly string[]): StrategyTree => {
    const guess = choose(left, played);
    const depth = played.length + 1;
    const parts = [...splitByClue(rules, secrets, left, guess)].sort(
      ([one], [other]) => one - other,
    );
    total += left.length;
    worst = Math.max(worst, depth);
    if (parts.reduce((sum, [, part]) => sum + part.length, 0) < left.length) {
      distribution[depth] = (distribution[depth] ?? 0) + 1;
    }
    const branches = parts.map(([code, part]) => [
      printClue(scorerOf(rules).decode(code)),
      grow(part, [...played, guess]),
    ]);
    return { guess, next: Object.fromEntries(branches) };
  };
  const tree = grow(group, []);
  return { tree, total, worst, distribution };
}

// Turns a way of choosing guesses into a decision tree, by playing it against every secret.
import { printClue } from "../game/clue.js";
import type { Rules } from "../game/types.js";
import { splitByClue } from "./candidates.js";
import type { Group } from "./clue-table.js";
import { allIndexes, type PackedNumbers, sizeOf } from "./packed-numbers.js";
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
  /** The guesses needed, summed over all the secrets. */
  readonly total: number;
  readonly worst: number;
  /** How many secrets take each number of guesses. */
  readonly distribution: Readonly<Record<string, number>>;
}

export function buildTree(
  rules: Rules,
  secrets: PackedNumbers,
  choose: Chooser,
  rootGroup: Group = allIndexes(sizeOf(secrets)),
): TreeWithStats {
  const { decode } = scorerOf(rules);
  const distribution: Record<string, number> = {};
  let total = 0;
  let worst = 0;
  const grow = (group: Group, played: readonly string[]): StrategyTree => {
    const guess = choose(group, played);
    const depth = played.length + 1;
    const parts = [...splitByClue(rules, secrets, guess, group)].sort(([a], [b]) => a - b);
    total += group.length;
    worst = Math.max(worst, depth);
    const canWin = parts.reduce((sum, [, part]) => sum + part.length, 0) < group.length;
    if (canWin) distribution[depth] = (distribution[depth] ?? 0) + 1;
    const next: Record<string, StrategyTree> = {};
    for (const [code, part] of parts)
      next[printClue(decode(code))] = grow(part, [...played, guess]);
    return { guess, next };
  };
  const tree = grow(rootGroup, []);
  return { tree, total, worst, distribution };
}

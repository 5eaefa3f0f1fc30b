// Compares lists of games, so that a loaded file adds only what is new.
import type { Game } from "../game/game.js";
import { withoutWords } from "../game/rules.js";
import { printGame } from "./print.js";

/** The incoming games that are not held yet. One that was really played twice stays two games. */
export function newGames(held: readonly Game[], incoming: readonly Game[]): Game[] {
  return subtract(incoming, held.map(textOf), textOf);
}

/** Multiset difference: each of `keys` removes one item. */
export function subtract<T>(
  items: readonly T[],
  keys: readonly string[],
  keyOf: (item: T) => string,
): T[] {
  const copies = new Map<string, number>();
  for (const key of keys) copies.set(key, (copies.get(key) ?? 0) + 1);
  return items.filter((item) => {
    const key = keyOf(item);
    const left = copies.get(key) ?? 0;
    copies.set(key, left - 1);
    return left <= 0;
  });
}

/** True if a file still has all its games, though the last of them may have been played on. */
export function containsAllGames(before: readonly Game[], now: readonly Game[]): boolean {
  const [missing, ...more] = newGames(now, before);
  if (missing === undefined) return true;
  if (more.length > 0 || textOf(missing) !== textOf(before[before.length - 1])) return false;
  return newGames(before, now).some((game) => textOf(game).startsWith(textOf(missing)));
}

/** Other clue words do not make it another game. */
function textOf(game: Game): string {
  return printGame({ ...game, rules: withoutWords(game.rules) });
}

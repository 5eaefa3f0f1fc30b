// Putting a loaded file together with the games that are already held.
import type { Game } from "../game/game.js";
import { withoutWords } from "../game/rules.js";
import { printGame } from "./print.js";

/** The incoming games that are not held yet. One that was really played twice stays two games. */
export function newGames(held: readonly Game[], incoming: readonly Game[]): Game[] {
  const copies = new Map<string, number>();
  for (const text of held.map(textOf)) copies.set(text, (copies.get(text) ?? 0) + 1);
  return incoming.filter((game) => {
    const text = textOf(game);
    const left = copies.get(text) ?? 0;
    copies.set(text, left - 1);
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

// Putting a loaded file together with the games that are already held.
import type { Game } from "../game/game.js";
import { printGame } from "./print.js";

/** The incoming games that are not held yet. One that was really played twice stays two games. */
export function newGames(held: readonly Game[], incoming: readonly Game[]): Game[] {
  const copies = new Map<string, number>();
  for (const text of held.map(printGame)) copies.set(text, (copies.get(text) ?? 0) + 1);
  return incoming.filter((game) => {
    const text = printGame(game);
    const left = copies.get(text) ?? 0;
    copies.set(text, left - 1);
    return left <= 0;
  });
}

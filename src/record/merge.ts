import type { Game } from "../game/game.js";
import { printGame } from "./print.js";

/**
 * The incoming games that are not already held. A game that was really played twice stays two
 * games, and one that was saved halfway counts as the game it grew into.
 */
export function gamesToAdd(held: readonly Game[], incoming: readonly Game[]): Game[] {
  const unmatched = new Map<string, number>();
  for (const text of held.map(printGame)) unmatched.set(text, (unmatched.get(text) ?? 0) + 1);
  const claim = (text: string): boolean => {
    const count = unmatched.get(text) ?? 0;
    if (count > 0) unmatched.set(text, count - 1);
    return count > 0;
  };
  const different = incoming.filter((game) => !claim(printGame(game)));

  const grownFrom = new Map<string, string[]>();
  for (const game of held) {
    for (let turns = 1; turns < game.turns.length; turns++) {
      const start = printGame({ ...game, turns: game.turns.slice(0, turns) });
      const grown = grownFrom.get(start) ?? [];
      grownFrom.set(start, grown);
      grown.push(printGame(game));
    }
  }
  return different.filter((game) => !grownFrom.get(printGame(game))?.some(claim));
}

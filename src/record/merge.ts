// Putting a loaded file together with the games that are already held.
import type { Game } from "../game/game.js";
import { printGame } from "./print.js";

export interface Merge {
  /** The incoming games that are new. One that was really played twice stays two games. */
  readonly added: readonly Game[];
  /** Held games that were saved halfway, and have now come in longer. */
  readonly outgrown: ReadonlySet<Game>;
}

export function mergeGames(held: readonly Game[], incoming: readonly Game[]): Merge {
  const whole = (game: Game): string[] => [printGame(game)];
  const onlyHeld = unmatched(held, incoming, whole);
  const added = unmatched(unmatched(incoming, held, whole), onlyHeld, earlierStages);
  const kept = new Set(unmatched(onlyHeld, added, earlierStages));
  return { added, outgrown: new Set(onlyHeld.filter((game) => !kept.has(game))) };
}

/** Is `start` the same game as `game`, or that game at an earlier turn? */
export function isStartOf(start: Game, game: Game): boolean {
  return printGame(game).startsWith(printGame(start));
}

/** The games that no partner answers to. Each partner answers once, to any of its `texts`. */
function unmatched(
  games: readonly Game[],
  partners: readonly Game[],
  texts: (partner: Game) => string[],
): Game[] {
  const waiting = new Map<string, Game[]>();
  for (const partner of partners) {
    for (const text of texts(partner)) {
      const list = waiting.get(text) ?? [];
      waiting.set(text, list);
      list.push(partner);
    }
  }
  const taken = new Set<Game>();
  return games.filter((game) => {
    const list = waiting.get(printGame(game)) ?? [];
    let partner = list.pop();
    while (partner && taken.has(partner)) partner = list.pop();
    if (partner) taken.add(partner);
    return partner === undefined;
  });
}

/** No game of real length is saved halfway more than this many turns in. */
const MOST_STAGES = 50;

function earlierStages(game: Game): string[] {
  return game.turns
    .slice(1, MOST_STAGES)
    .map((_, index) => printGame({ ...game, turns: game.turns.slice(0, index + 1) }));
}

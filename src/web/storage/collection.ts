// The stored games taken together: for the figures, and for saving and loading files.
import { type Game, gameStatus } from "../../game/game.js";
import { mergeGames } from "../../record/merge.js";
import { type Entry, isUnplayed } from "./entries.js";
import type { Store } from "./store.js";

/** Every game worth saving, the oldest first. */
export function savedGames(store: Store): Game[] {
  return gamesOf(store.entries().map(([, entry]) => entry));
}

/** Leaves out the games that can still be resumed: they have not broken a run of wins. */
export function settledGames(store: Store, playingId: string): Game[] {
  const entries = store.entries();
  const newestOfLink = new Map(entries.map(([id, { progress }]) => [progress?.link, id]));
  const isPaused = (id: string, { games, progress }: Entry): boolean =>
    progress?.gaveUp === false &&
    gameStatus(games[0]) === "playing" &&
    (id === playingId || id === newestOfLink.get(progress.link));
  return gamesOf(entries.flatMap(([id, entry]) => (isPaused(id, entry) ? [] : [entry])));
}

/** Gives how many of the games were new. */
export function addGames(store: Store, incoming: readonly Game[]): number {
  const { added, outgrown } = mergeGames(savedGames(store), incoming);
  if (added.length > 0) store.write(store.newId(), { games: added });
  // The shorter version goes only once the longer one is safe.
  for (const [id, { games, progress }] of store.isKeeping ? store.entries() : []) {
    const kept = games.filter((game) => !outgrown.has(game));
    if (progress !== undefined || kept.length === games.length) continue;
    if (kept.length > 0) store.write(id, { games: kept });
    else store.remove(id);
  }
  return added.length;
}

function gamesOf(entries: readonly Entry[]): Game[] {
  return entries.flatMap((entry) => (isUnplayed(entry) ? [] : entry.games));
}

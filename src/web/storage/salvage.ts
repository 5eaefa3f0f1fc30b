// Getting the sound games out of a damaged entry. Its JSON may be broken, so it is read as text.
import { type Game, gameStatus } from "../../game/game.js";
import { readRecord } from "../../record/read.js";
import { freshGame, gamesOfFile, type StoredGame } from "./stored-game.js";
import { timeOfId } from "./version-1.js";

/** The games of an entry, as the text of a record. In JSON, each of their lines ends in \n. */
export function recordIn(entry: string): string {
  const lines = entry
    .split(/"(?:kind|status|progress)"/)[0]
    .split("\\n")
    .slice(0, -1);
  return lines.join("\n").replace(/^.*"/, "");
}

/** A game that may still be open must not count as a defeat. */
export function openGameIn(entry: string): Game | null {
  const { games } = readRecord(recordIn(entry));
  const isOver = /"given up"|"gaveUp":true|"file"/.test(entry);
  return games.length === 1 && gameStatus(games[0]) === "playing" && !isOver ? games[0] : null;
}

export function salvage(id: string, entry: string): StoredGame[] {
  const time = timeOfId(id);
  const open = openGameIn(entry);
  if (open === null) return gamesOfFile(id, readRecord(recordIn(entry)).games, time, time);
  return open.turns.length === 0 ? [] : [freshGame(id, open, "own", time)];
}

// Getting the sound games out of a damaged entry. Its JSON may be broken, so it is read as text.
import { gameStatus } from "../../game/game.js";
import { readRecord } from "../../record/read.js";
import { freshGame, gamesOfFile, type KeptGame } from "./kept-game.js";
import { timeOfId } from "./version-1.js";

/** The games of an entry, as the text of a record. In JSON, each of their lines ends in \n. */
export function recordIn(entry: string): string {
  const lines = entry
    .split(/"(?:kind|status|progress)"/)[0]
    .split("\\n")
    .slice(0, -1);
  return lines.join("\n").replace(/^.*"/, "");
}

export function salvage(id: string, entry: string): KeptGame[] {
  const { games } = readRecord(recordIn(entry));
  const time = timeOfId(id);
  if (games.length !== 1 || gameStatus(games[0]) !== "playing")
    return gamesOfFile(id, games, time, time);
  // Its status is lost, and a game that may be open must not count as a defeat.
  return games[0].turns.length === 0 ? [] : [freshGame(id, games[0], "own", time)];
}

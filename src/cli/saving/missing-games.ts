// Before the game says "saved", it looks: an editor may have put an older copy in a file's place.
import { closeSync, openSync } from "node:fs";
import type { Game } from "../../game/game.js";
import { withPlainNewlines } from "../../record/append.js";
import { printGame, printRecord } from "../../record/print.js";
import { statOrNull } from "../file-names.js";
import { readEnd } from "./file-ends.js";

/** Which of the games that were added after `oldEnd` are not in the file now? */
export function missingGames(path: string, oldEnd: string, games: readonly Game[]): Game[] {
  const copies = new Map<string, number>();
  const count = (text: string, change: number): number => {
    const total = (copies.get(text) ?? 0) + change;
    copies.set(text, total);
    return total;
  };
  for (const text of printedGames(endOf(path, printRecord(games)))) count(text, 1);
  // The same game from another day is no proof.
  for (const text of printedGames(oldEnd)) count(text, -1);
  return games.filter((game) => count(printGame(game), -1) < 0);
}

function printedGames(text: string): string[] {
  const withoutRemarks = `${withPlainNewlines(text)}\n`.replace(/^(?!\d|# rules: ).+\n/gm, "");
  const games = withoutRemarks.match(/^(# rules: .*\n)?\d+\n(\d+: .*\n)*/gm) ?? [];
  return games.map((game) => game.replace("# rules: classic\n", ""));
}

/** Empty if the file is gone, or can no longer be read. */
function endOf(path: string, sought: string): string {
  if (!statOrNull(path)?.isFile()) return "";
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, "r");
    return readEnd(descriptor, sought).text;
  } catch {
    return "";
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

// Adds the games of a file to the store. The file is a record, or a download of set-aside data.

import type { Game } from "../../game/game.js";
import type { Fault } from "../../record/check-game.js";
import { detectEncoding } from "../../record/decode.js";
import { containsAllGames, newGames } from "../../record/merge.js";
import { readRecord } from "../../record/read.js";
import { openGameIn, recordIn } from "./game-format.js";
import type { GameStore } from "./game-store.js";
import { newStoredGame, type StoredGame } from "./stored-game.js";

/** The data that was set aside has one stored entry on each line. Part of its start may be damaged. */
const SET_ASIDE_LINE = /^(\{"version":\d|[^#\n]{0,20}"record":")/m;

interface ImportResult {
  readonly added: number;
  /** An unfinished game has more guesses now. It is not among those added. */
  readonly hasLongerGame: boolean;
  readonly duplicates: number;
  /** False if the browser had no room, so that some last only until the page closes. */
  readonly isSaved: boolean;
  readonly faults: readonly Fault[];
  /** Lines that are not errors, but might have been meant as turns. */
  readonly warnings: readonly Fault[];
}

interface Contents {
  readonly games: readonly Game[];
  readonly open: readonly Game[];
  readonly faults: readonly Fault[];
}

export function importFile(gameStore: GameStore, bytes: Uint8Array, name: string): ImportResult {
  const warnings: Fault[] = [];
  const { games, open, faults } = readContents(bytes, (warning) => warnings.push(warning));
  // A file that has only grown since it was loaded replaces its previous version.
  const previous = gameStore
    .files()
    .find((file) => file.name === name && containsAllGames(gamesOf(file.games), games));
  const before = new Set(previous?.games);
  const others = gameStore.finished().filter((stored) => !before.has(stored));
  const fileGames = newGames(gamesOf(others), games);
  const changed = newGames(gamesOf([...before]), fileGames).length;
  const finished = Math.max(0, fileGames.length - before.size);
  if (changed > 0) gameStore.saveFile(fileGames, name, previous?.id);
  const resumed = newGames(gamesOf(gameStore.unfinished()), open);
  for (const game of resumed)
    gameStore.save(newStoredGame(gameStore.newId(), game, "own", Date.now()));
  return {
    added: finished + resumed.length,
    hasLongerGame: changed > finished,
    duplicates: games.length + open.length - changed - resumed.length,
    isSaved: gameStore.isAllSaved,
    faults,
    warnings,
  };
}

function gamesOf(stored: readonly StoredGame[]): Game[] {
  return stored.map(({ game }) => game);
}

function readContents(bytes: Uint8Array, onWarning: (warning: Fault) => void): Contents {
  const text = new TextDecoder().decode(bytes);
  const isSetAside = detectEncoding(bytes) === "utf-8" && SET_ASIDE_LINE.test(text);
  if (!isSetAside) return { ...readRecord(bytes, undefined, onWarning), open: [] };
  const entries = text.split("\n");
  const over = entries.filter((entry) => openGameIn(entry) === null);
  const open = entries.flatMap((entry) => openGameIn(entry) ?? []);
  if (over.length === 0) return { games: [], open, faults: [] };
  return { ...readRecord(over.map(recordIn).join("\n\n")), open };
}

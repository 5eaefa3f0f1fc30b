// Adds the games of a file to the store. The file is a record, or a download of set-aside data.
import type { Game } from "../../game/game.js";
import type { Fault } from "../../record/check-game.js";
import { containsAllGames, newGames } from "../../record/merge.js";
import { readRecord } from "../../record/read.js";
import { salvageGames } from "./game-format.js";
import { finishedGames, loadedFiles, newId, saveFile, saveGame, unfinishedGames } from "./games.js";
import { newStoredGame, type StoredGame } from "./stored-game.js";

/** The data that was set aside has one stored entry on each line. Part of its start may be damaged. */
const SET_ASIDE_LINE = /^(\{"version":\d|[^#\n]{0,20}"(record|rules)":["{])/m;

interface ImportResult {
  readonly added: number;
  /** An unfinished game has more guesses now. It is not among those added. */
  readonly hasLongerGame: boolean;
  readonly duplicates: number;
  readonly faults: readonly Fault[];
  /** Lines that are not errors, but might have been meant as turns. */
  readonly warnings: readonly Fault[];
}

export function importFile(bytes: Uint8Array, name: string): ImportResult {
  const warnings: Fault[] = [];
  const text = new TextDecoder().decode(bytes);
  const salvaged = SET_ASIDE_LINE.test(text)
    ? text.split("\n").flatMap((line) => salvageGames("", line))
    : [];
  const { games, faults } =
    salvaged.length > 0
      ? { games: gamesOf(salvaged.filter(({ kind }) => kind === "file")), faults: [] }
      : readRecord(bytes, undefined, (warning) => warnings.push(warning));
  const open = gamesOf(salvaged.filter(({ kind }) => kind !== "file"));

  const before = gamesOf(finishedGames.value);
  const changed = newGames(before, games).length;
  // A file that has only grown since it was loaded replaces its previous version.
  const previous = loadedFiles.value.find(
    (file) => file.name === name && containsAllGames(gamesOf(file.games), games),
  );
  const isInOtherFile =
    newGames(
      loadedFiles.value.flatMap((file) => gamesOf(file.games)),
      games,
    ).length < games.length;
  if (changed > 0 || (isInOtherFile && !previous)) saveFile(games, name, previous?.id);
  const resumed = newGames(gamesOf(unfinishedGames.value), open);
  for (const game of resumed) saveGame(newStoredGame(newId(), game, "own", Date.now()));

  const finished = finishedGames.value.length - before.length;
  const duplicates = games.length + open.length - changed - resumed.length;
  return {
    added: finished + resumed.length,
    hasLongerGame: changed > finished,
    duplicates,
    faults,
    warnings,
  };
}

function gamesOf(stored: readonly StoredGame[]): Game[] {
  return stored.map(({ game }) => game);
}

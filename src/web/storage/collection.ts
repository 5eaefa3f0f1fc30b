// Loading a file onto the shelf: a record, or the data that was set aside.
import type { Game } from "../../game/game.js";
import type { Fault } from "../../record/check-game.js";
import { detectEncoding } from "../../record/decode.js";
import { containsAllGames, newGames } from "../../record/merge.js";
import { readRecord } from "../../record/read.js";
import type { GameStore } from "./game-store.js";
import { openGameIn, recordIn } from "./salvage.js";
import { freshGame, type StoredGame } from "./stored-game.js";

/** The data that was set aside has one stored entry on each line. Part of its start may be damaged. */
const STORED_ENTRY = /^(\{"version":\d|[^#\n]{0,20}"record":")/m;

export interface Loaded {
  readonly added: number;
  /** One game that had stopped short goes further now. It is not among those added. */
  readonly hasGoneOn: boolean;
  readonly alreadyHad: number;
  /** False if the browser had no room, so that some last only until the page closes. */
  readonly isKept: boolean;
  readonly faults: readonly Fault[];
  /** Lines that are no faults, but might have been meant as turns. */
  readonly asides: readonly Fault[];
}

interface Contents {
  readonly games: readonly Game[];
  readonly open: readonly Game[];
  readonly faults: readonly Fault[];
}

export function loadGames(shelf: GameStore, bytes: Uint8Array, name: string): Loaded {
  const asides: Fault[] = [];
  const { games, open, faults } = readContents(bytes, (aside) => asides.push(aside));
  // A file that has only grown since it was loaded takes the place of its earlier self.
  const earlier = shelf
    .files()
    .find((file) => file.name === name && containsAllGames(gamesOf(file.games), games));
  const before = new Set(earlier?.games);
  const others = shelf.finished().filter((kept) => !before.has(kept));
  const ofFile = newGames(gamesOf(others), games);
  const changed = newGames(gamesOf([...before]), ofFile).length;
  const finished = Math.max(0, ofFile.length - before.size);
  if (changed > 0) shelf.keepFile(ofFile, name, earlier?.id);
  const resumed = newGames(gamesOf(shelf.open()), open);
  for (const game of resumed) shelf.keep(freshGame(shelf.newId(), game, "own", Date.now()));
  return {
    added: finished + resumed.length,
    hasGoneOn: changed > finished,
    alreadyHad: games.length + open.length - changed - resumed.length,
    isKept: shelf.isKeeping,
    faults,
    asides,
  };
}

function gamesOf(kept: readonly StoredGame[]): Game[] {
  return kept.map(({ game }) => game);
}

function readContents(bytes: Uint8Array, onAside: (aside: Fault) => void): Contents {
  const text = new TextDecoder().decode(bytes);
  const isSetAside = detectEncoding(bytes) === "utf-8" && STORED_ENTRY.test(text);
  if (!isSetAside) return { ...readRecord(bytes, undefined, onAside), open: [] };
  const entries = text.split("\n");
  const over = entries.filter((entry) => openGameIn(entry) === null);
  const open = entries.flatMap((entry) => openGameIn(entry) ?? []);
  if (over.length === 0) return { games: [], open, faults: [] };
  return { ...readRecord(over.map(recordIn).join("\n\n")), open };
}

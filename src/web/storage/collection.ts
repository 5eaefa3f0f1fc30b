// Saving the kept games to a file, and loading a file onto the shelf.
import type { Fault } from "../../record/collect-games.js";
import { newGames } from "../../record/merge.js";
import { readRecord } from "../../record/read.js";
import { recordIn } from "./salvage.js";
import type { Shelf } from "./shelf.js";

export interface Loaded {
  readonly added: number;
  readonly alreadyHad: number;
  /** False if the browser had no room, so that they last only until the page closes. */
  readonly isKept: boolean;
  readonly faults: readonly Fault[];
}

export function loadGames(shelf: Shelf, bytes: Uint8Array): Loaded {
  const text = new TextDecoder().decode(bytes);
  // Data that was set aside has one stored entry on each line.
  const isSetAside = /^.{0,40}\d\\n/m.test(text) || text.includes('"record":');
  const { games, faults } = readRecord(
    isSetAside ? text.split("\n").map(recordIn).join("\n\n") : bytes,
  );
  const added = newGames(
    shelf.finished().map((kept) => kept.game),
    games,
  );
  const isKept = added.length === 0 || shelf.addFile(added);
  return { added: added.length, alreadyHad: games.length - added.length, isKept, faults };
}

// The stored format, version 2. An entry is JSON, and holds one played game or one loaded file.
import * as v from "valibot";
import { type Game, gameStatus } from "../../game/game.js";
import { printRecord } from "../../record/print.js";
import { readRecord } from "../../record/read.js";
import { migrateGameEntry } from "./migrations.js";
import {
  GAME_KINDS,
  gamesOfFile,
  newStoredGame,
  type StoredGame,
  statusOf,
  timeOfId,
} from "./stored-game.js";
import { COUNT, FACTS, factsFitRules } from "./values.js";

const VERSION = 2;
const MAX_ROUND = 1_000_000;
/** The last moment that a Date can hold. */
const MAX_TIME = 8.64e15;
const TIME = v.pipe(COUNT, v.maxValue(MAX_TIME));

const HINT = v.object({
  text: v.string(),
  facts: FACTS,
  because: v.array(v.string()),
  turn: COUNT,
  hasMore: v.boolean(),
});

const FILE_ENTRY = v.object({
  version: v.literal(VERSION),
  record: v.string(),
  kind: v.literal("file"),
  endedAt: TIME,
  order: TIME,
  name: v.optional(v.string(), ""),
});

const GAME_ENTRY = v.object({
  ...v.omit(FILE_ENTRY, ["name"]).entries,
  status: v.string(),
  kind: v.picklist(GAME_KINDS.filter((kind) => kind !== "file")),
  link: v.string(),
  round: v.pipe(COUNT, v.maxValue(MAX_ROUND)),
  startedAt: TIME,
  endedAt: v.nullable(TIME),
  zone: v.optional(v.number()),
  hints: v.array(HINT),
  notes: FACTS,
  isDropped: v.boolean(),
});

const ENTRY = v.variant("kind", [FILE_ENTRY, GAME_ENTRY]);

export function printGameEntry(stored: StoredGame): string {
  const { kind, link, round, startedAt, endedAt, zone, order, hints, notes, isDropped } = stored;
  const record = printRecord([stored.game]);
  return JSON.stringify({
    version: VERSION,
    record,
    status: statusOf(stored),
    kind,
    link,
    round,
    startedAt,
    endedAt,
    zone,
    order,
    hints,
    notes,
    isDropped,
  });
}

export function printFileEntry(games: readonly Game[], name: string, order: number): string {
  const record = printRecord(games);
  return JSON.stringify({
    version: VERSION,
    record,
    kind: "file",
    endedAt: Date.now(),
    order,
    name,
  });
}

/** Null if any part of it cannot be read. */
export function parseEntry(id: string, text: string): StoredGame[] | null {
  try {
    const entry = v.parse(ENTRY, migrateGameEntry(id, JSON.parse(text)));
    const { games, faults } = readRecord(entry.record);
    if (faults.length > 0) return null;
    if (entry.kind === "file")
      return gamesOfFile(id, games, entry.endedAt, entry.order, entry.name);
    if (games.length !== 1) return null;
    const stored = { ...entry, id, game: games[0], gaveUp: entry.status === "given up" };
    const facts = [...stored.notes, ...stored.hints.flatMap((hint) => hint.facts)];
    return statusOf(stored) === entry.status && factsFitRules(stored.game.rules, facts)
      ? [stored]
      : null;
  } catch {
    return null;
  }
}

/** The record in a damaged entry. Its JSON may be broken, so it is cut at each escaped newline. */
export function recordIn(entry: string): string {
  const lines = entry
    .split(/"(?:kind|status|progress)"/)[0]
    .split("\\n")
    .slice(0, -1);
  return lines.join("\n").replace(/^.*"/, "");
}

/** A game that may still be open must not count as a loss. */
export function openGameIn(entry: string): Game | null {
  const { games } = readRecord(recordIn(entry));
  const isOver = /"given up"|"gaveUp":true|"file"/.test(entry);
  return games.length === 1 && gameStatus(games[0]) === "playing" && !isOver ? games[0] : null;
}

/** The games that can still be read in a damaged entry. */
export function recoverGames(id: string, entry: string): StoredGame[] {
  const time = timeOfId(id);
  const open = openGameIn(entry);
  if (open === null) return gamesOfFile(id, readRecord(recordIn(entry)).games, time, time);
  return open.turns.length === 0 ? [] : [newStoredGame(id, open, "own", time)];
}

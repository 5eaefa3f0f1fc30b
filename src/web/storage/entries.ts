// The stored format, version 2. An entry is JSON, and holds one played game or one loaded file.

import * as v from "valibot";
import type { Game } from "../../game/game.js";
import { printRecord } from "../../record/print.js";
import { readRecord } from "../../record/read.js";
import { COUNT, FACTS, fitRules } from "./schemas.js";
import { gamesOfFile, KINDS, type StoredGame, statusOf } from "./stored-game.js";
import { fromVersion1, VERSION_1 } from "./version-1.js";

const VERSION = 2;
const MOST_ROUNDS = 1_000_000;
/** The last moment that a Date can hold. */
const END_OF_TIME = 8.64e15;
const TIME = v.pipe(COUNT, v.maxValue(END_OF_TIME));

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
  kind: v.picklist(KINDS.filter((kind) => kind !== "file")),
  link: v.string(),
  round: v.pipe(COUNT, v.maxValue(MOST_ROUNDS)),
  startedAt: TIME,
  endedAt: v.nullable(TIME),
  zone: v.optional(v.number()),
  hints: v.array(HINT),
  notes: FACTS,
  isDropped: v.boolean(),
});

const ENTRY = v.variant("kind", [FILE_ENTRY, GAME_ENTRY]);

export function printGameEntry(kept: StoredGame): string {
  const { kind, link, round, startedAt, endedAt, zone, order, hints, notes, isDropped } = kept;
  const record = printRecord([kept.game]);
  return JSON.stringify({
    version: VERSION,
    record,
    status: statusOf(kept),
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
    const json: unknown = JSON.parse(text);
    const entry = v.parse(ENTRY, v.is(VERSION_1, json) ? fromVersion1(id, json) : json);
    const { games, faults } = readRecord(entry.record);
    if (faults.length > 0) return null;
    if (entry.kind === "file")
      return gamesOfFile(id, games, entry.endedAt, entry.order, entry.name);
    if (games.length !== 1) return null;
    const kept = { ...entry, id, game: games[0], gaveUp: entry.status === "given up" };
    const facts = [...kept.notes, ...kept.hints.flatMap((hint) => hint.facts)];
    return statusOf(kept) === entry.status && fitRules(kept.game.rules, facts) ? [kept] : null;
  } catch {
    return null;
  }
}

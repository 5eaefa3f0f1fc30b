// The stored format. An entry is JSON with a version, and its games are the text of a record.
import type { Game } from "../../game/game.js";
import { printRecord } from "../../record/print.js";
import { readRecord } from "../../record/read.js";

const VERSION = 1;

/** A note on a digit: it is out, it is in, or it is in this place, counted from 1 on the left. */
export type Mark = "out" | "in" | number;
export type Notes = Readonly<Record<string, Mark | undefined>>;

/** What a record does not say about a game that is played on the page. */
export interface Progress {
  /** The link that the game came from, or "". */
  readonly link: string;
  /** Under a seed: how many of its secrets came before this one. */
  readonly round: number;
  readonly gaveUp: boolean;
  readonly notes: Notes;
}

/** One game with its progress, or the games of one loaded file. */
export interface Entry {
  readonly games: readonly Game[];
  readonly progress?: Progress;
}

export function isUnplayed({ games, progress }: Entry): boolean {
  return progress !== undefined && !progress.gaveUp && games[0].turns.length === 0;
}

export function printEntry({ games, progress }: Entry): string {
  return JSON.stringify({ version: VERSION, record: printRecord(games), progress });
}

/** Null if any part of it cannot be read. */
export function parseEntry(text: string): Entry | null {
  try {
    const { version, record, progress } = JSON.parse(text) as Record<string, unknown>;
    if (version !== VERSION || typeof record !== "string") return null;
    const { games, faults } = readRecord(record);
    if (faults.length > 0) return null;
    if (progress === undefined) return { games };
    return games.length === 1 && isProgress(progress, games[0]) ? { games, progress } : null;
  } catch {
    return null;
  }
}

function isProgress(value: unknown, { rules }: Game): value is Progress {
  const { link, round, gaveUp, notes } = value as Record<string, unknown>;
  const isCount = (count: unknown, least: number, most: number): boolean =>
    typeof count === "number" && Number.isInteger(count) && count >= least && count <= most;
  const isMark = (mark: unknown): boolean =>
    mark === "out" || mark === "in" || isCount(mark, 1, rules.digits);
  return (
    typeof link === "string" &&
    isCount(round, 0, 1e6) &&
    typeof gaveUp === "boolean" &&
    Object.values(notes as object).every(isMark)
  );
}

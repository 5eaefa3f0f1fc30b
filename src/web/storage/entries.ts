// The stored format. An entry is JSON with a version, and its games are the text of a record.
import type { Game } from "../../game/game.js";
import { claimsOf, type Fact } from "../../logic/facts.js";
import { printRecord } from "../../record/print.js";
import { readRecord } from "../../record/read.js";
import { fromVersion1 } from "./version-1.js";

const VERSION = 2;

/** What a record does not say about a game that is played on the page. */
export interface Progress {
  /** The link that the game came from, or "". */
  readonly link: string;
  /** Under a seed: how many of its secrets came before this one. */
  readonly round: number;
  readonly gaveUp: boolean;
  readonly notes: readonly Fact[];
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
    const stored = JSON.parse(text) as Record<string, unknown>;
    const { version, record, progress } = stored.version === 1 ? fromVersion1(stored) : stored;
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
  const isFact = ({ digit, status, place }: Fact): boolean =>
    claimsOf(rules).some(
      (fact) => fact.digit === digit && fact.status === status && fact.place === place,
    );
  return (
    typeof link === "string" &&
    typeof round === "number" &&
    Number.isInteger(round) &&
    round >= 0 &&
    round <= 1e6 &&
    typeof gaveUp === "boolean" &&
    Array.isArray(notes) &&
    notes.every(isFact)
  );
}

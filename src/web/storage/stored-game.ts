// A game as the page keeps it.
import { type Game, gameStatus } from "../../game/game.js";
import type { Fact } from "../../logic/facts.js";
import type { Session } from "../../session/playing.js";

import { inWords } from "./chosen-rules.js";

export const KINDS = ["own", "hidden", "daily", "class", "challenge", "file"] as const;
/** Where the number came from. A "hidden" one was typed by a leader, a "class" one is from a seed. */
export type Kind = (typeof KINDS)[number];

export type Status = "open" | "won" | "lost" | "given up";

export interface StoredGame extends Omit<Session, "knowsRepeats"> {
  readonly id: string;
  readonly kind: Kind;
  /** The link that gives this number, or "". A daily number has the link of its date. */
  readonly link: string;
  readonly notes: readonly Fact[];
  /** In milliseconds, by the player's clock. For a loaded game, both are when it was loaded. */
  readonly startedAt: number;
  readonly endedAt: number | null;
  /** Where it ended, the clock was this many minutes behind UTC. Older games lack it. */
  readonly zone?: number;
  /** Sorts games by when they ended, or were last played. Unlike a clock, it never goes back. */
  readonly order: number;
  /** A dropped daily number is only put out of sight, because it cannot be started afresh. */
  readonly isDropped: boolean;
  /** Only a loaded game has this. It is "" if the name is not known. */
  readonly fileName?: string;
}

export function statusOf({ game, gaveUp }: Pick<StoredGame, "game" | "gaveUp">): Status {
  const status = gameStatus(game);
  if (status !== "playing") return status;
  return gaveUp ? "given up" : "open";
}

/** Nobody has done anything in it, not even chosen its number, so there is nothing to lose. */
export function isBlank(kept: StoredGame): boolean {
  const { game, notes, hints, kind } = kept;
  const isUntouched = game.turns.length + notes.length + hints.length === 0;
  return isUntouched && statusOf(kept) === "open" && kind !== "hidden";
}

/** No game gets to this turn, so a hint that is moved there is not shown, but still counts. */
const PUT_AWAY = Number.MAX_SAFE_INTEGER;

/** The same game in other clue words. Its hints are in the old ones, which may now mean the opposite. */
export function reworded(kept: StoredGame, words: string | undefined): StoredGame {
  const { game } = kept;
  const rules = inWords(game.rules, words);
  if (rules.words === game.rules.words) return kept;
  const hints = kept.hints.map((hint) =>
    hint.turn === game.turns.length ? { ...hint, turn: PUT_AWAY, facts: [] } : hint,
  );
  return { ...kept, game: { ...game, rules }, hints };
}

export function freshGame(id: string, game: Game, kind: Kind, time: number): StoredGame {
  return {
    id,
    game,
    kind,
    link: "",
    round: 0,
    gaveUp: false,
    hints: [],
    notes: [],
    startedAt: time,
    endedAt: null,
    order: time,
    isDropped: false,
  };
}

/** A record holds only games that are over, so one that stops short was given up. */
export function gamesOfFile(
  id: string,
  games: readonly Game[],
  time: number,
  order: number,
  fileName = "",
): StoredGame[] {
  return games.map((game, index) => ({
    ...freshGame(`${id}/${index}`, game, "file", time),
    gaveUp: gameStatus(game) === "playing",
    endedAt: time,
    order,
    fileName,
  }));
}

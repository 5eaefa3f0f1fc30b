// A game as the page stores it: the game itself, where it came from, and when it was played.

import { attempt } from "../../game/checked.js";
import { type Game, gameStatus } from "../../game/game.js";
import { makeRules, withoutWords } from "../../game/rules.js";
import type { Rules } from "../../game/types.js";
import type { Fact } from "../../logic/facts.js";
import type { Session } from "../../session/playing.js";

export const GAME_KINDS = ["own", "hidden", "daily", "class", "challenge", "file"] as const;
/** Where the number came from. A "hidden" one was typed by a leader, a "class" one is from a seed. */
export type GameKind = (typeof GAME_KINDS)[number];

export type StoredStatus = "open" | "won" | "lost" | "given up";

export interface StoredGame extends Omit<Session, "knowsRepeats"> {
  readonly id: string;
  readonly kind: GameKind;
  /** The link that gives this number, or "". A daily number has the link of its date. */
  readonly link: string;
  readonly notes: readonly Fact[];
  /** In milliseconds, by the player's clock. For a loaded game, both are when it was loaded. */
  readonly startedAt: number;
  readonly endedAt: number | null;
  /** How many minutes the clock was behind UTC at the end. Games from before 7790b47 lack it. */
  readonly zone?: number;
  /** Sorts games by when they ended, or were last played. Unlike a clock, it never goes back. */
  readonly order: number;
  /** A discarded daily game is only hidden, because it cannot be started again. */
  readonly isDropped: boolean;
  /** Only a loaded game has this. It is "" if the name is not known. */
  readonly fileName?: string;
}

export function statusOf({ game, gaveUp }: Pick<StoredGame, "game" | "gaveUp">): StoredStatus {
  const status = gameStatus(game);
  if (status !== "playing") return status;
  return gaveUp ? "given up" : "open";
}

/** Nobody has done anything in it, not even chosen its number, so there is nothing to lose. */
export function isBlank(stored: StoredGame): boolean {
  const { game, notes, hints, kind } = stored;
  const isUntouched = game.turns.length + notes.length + hints.length === 0;
  return isUntouched && statusOf(stored) === "open" && kind !== "hidden";
}

/** Whether the first is the same game as the second, and has been played at least as far. */
export function continues(later: StoredGame, earlier: StoredGame): boolean {
  const [turns, earlierTurns] = [later.game.turns, earlier.game.turns];
  if (
    later.game.secret !== earlier.game.secret ||
    earlierTurns.some(({ guess }, index) => guess !== turns[index]?.guess)
  )
    return false;
  if (statusOf(earlier) !== "open")
    return statusOf(later) === statusOf(earlier) && turns.length === earlierTurns.length;
  const hasMoreWork = !isBlank(later) && later.order >= earlier.order;
  return (
    turns.length > earlierTurns.length ||
    statusOf(later) !== "open" ||
    hasMoreWork ||
    isBlank(earlier)
  );
}

export function isOwn({ kind }: StoredGame): boolean {
  return kind === "own" || kind === "hidden";
}

/** The date of a daily game, such as "2026-12-25". */
export function dayOf({ link }: StoredGame): string {
  return link.slice("seed=".length);
}

/** An id begins with the time at which it was made. */
export function timeOfId(id: string): number {
  return Number(/^\d{1,15}/.exec(id)?.[0] ?? 0);
}

/** Bulls and cows cannot give a clue for each digit, so such rules keep the default words. */
export function withClueWords(rules: Rules, words: string | undefined): Rules {
  const changed = attempt(() => makeRules({ ...rules, words }));
  return changed.ok ? changed.value : withoutWords(rules);
}

/** No game gets to this turn, so a hint that is moved there is not shown, but still counts. */
const HIDDEN_HINT_TURN = Number.MAX_SAFE_INTEGER;

/** Hides this turn's hints, because they use the old words, which may now mean the opposite. */
export function changeClueWords(stored: StoredGame, words: string | undefined): StoredGame {
  const { game } = stored;
  const rules = withClueWords(game.rules, words);
  if (rules.words === game.rules.words) return stored;
  const hints = stored.hints.map((hint) =>
    hint.turn === game.turns.length ? { ...hint, turn: HIDDEN_HINT_TURN, facts: [] } : hint,
  );
  return { ...stored, game: { ...game, rules }, hints };
}

export function newStoredGame(id: string, game: Game, kind: GameKind, time: number): StoredGame {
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

/** A record holds only games that are over, so an unfinished one was given up. */
export function gamesOfFile(
  id: string,
  games: readonly Game[],
  time: number,
  order: number,
  fileName = "",
): StoredGame[] {
  return games.map((game, index) => ({
    ...newStoredGame(`${id}/${index}`, game, "file", time),
    gaveUp: gameStatus(game) === "playing",
    endedAt: time,
    order,
    fileName,
  }));
}

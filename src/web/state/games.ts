// The games in the store. Each has an entry of its own, so tabs never overwrite each other's.
import { batch, computed, signal } from "@preact/signals";
import type { Game } from "../../game/game.js";
import { dailySeed } from "../../game/random.js";
import { newGames } from "../../record/merge.js";
import { firstResults } from "../../session/streak.js";
import {
  GAME_PREFIX,
  parseEntry,
  printFileEntry,
  printGameEntry,
  salvageGames,
} from "./game-format.js";
import { mergeEntry } from "./merge.js";
import { entriesUnder, SET_ASIDE_PREFIX, setAside, setEntry, store } from "./store.js";
import { dayOf, isBlank, type StoredGame, statusOf } from "./stored-game.js";

export interface LoadedFile {
  readonly id: string;
  readonly name: string;
  readonly games: readonly StoredGame[];
}

interface Parsed {
  readonly id: string;
  readonly text: string;
  readonly games: readonly StoredGame[];
  readonly isDamaged: boolean;
}

const cache = new Map<string, Parsed>();

function parse(id: string, text: string): Parsed {
  const known = cache.get(id);
  if (known?.text === text) return known;
  const games = parseEntry(id, text);
  // The entry itself stays too, because a newer page may be able to read it.
  if (games === null) queueMicrotask(() => setAside(id, text));
  const parsed = { id, text, games: games ?? salvageGames(id, text), isDamaged: games === null };
  cache.set(id, parsed);
  return parsed;
}

const byOrder = (one: StoredGame, other: StoredGame): number => one.order - other.order;
const entries = computed(() =>
  entriesUnder(GAME_PREFIX)
    .sort()
    .map(([id, text]) => parse(id, text)),
);

export const today = computed(() => dailySeed(store.now.value));

/** The games that were played here, in the order in which they ended or were last played. */
export const playedGames = computed(() =>
  entries.value.flatMap(({ games }) => (games[0]?.kind === "file" ? [] : games)).sort(byOrder),
);

export const loadedFiles = computed((): LoadedFile[] =>
  entries.value.flatMap(({ id, games }) =>
    games[0]?.fileName === undefined ? [] : { id, name: games[0].fileName, games },
  ),
);

/** Each file is stored whole, and a game that several hold is counted once. */
export const finishedGames = computed(() => {
  const finished = playedGames.value.filter((stored) => statusOf(stored) !== "open");
  for (const file of loadedFiles.value) {
    const fresh = new Set(
      newGames(
        finished.map(({ game }) => game),
        file.games.map(({ game }) => game),
      ),
    );
    for (const stored of file.games) if (fresh.has(stored.game)) finished.push(stored);
  }
  return finished.sort(byOrder);
});

/** Leaves out games that nobody has started, or that were thrown away. */
export const unfinishedGames = computed(() =>
  playedGames.value.filter(
    (stored) => statusOf(stored) === "open" && !isBlank(stored) && !stored.isDropped,
  ),
);

export const dailyGames = computed(() => {
  const all = playedGames.value.filter(({ kind }) => kind === "daily");
  // A merge keeps two versions of a game by adding "+" to its id. It must not cost a win.
  const baseId = ({ id }: StoredGame): string => id.replace(/\++$/, "");
  const won = new Set(all.filter((stored) => statusOf(stored) === "won").map(baseId));
  const daily = all.filter((stored) => statusOf(stored) === "won" || !won.has(baseId(stored)));
  // Of two unfinished games for one day, the one with work in it comes first.
  daily.sort((one, other) => Number(isBlank(one)) - Number(isBlank(other)));
  return firstResults(daily.map((stored) => [dayOf(stored), stored]));
});

/** A daily game that was played on two devices is kept twice, but only its standing result counts. */
export const scoredGames = computed(() =>
  finishedGames.value.filter(
    (stored) => stored.kind !== "daily" || dailyGames.value.get(dayOf(stored)) === stored,
  ),
);

export function findGame(id: string | undefined): StoredGame | undefined {
  return playedGames.value.find((stored) => stored.id === id);
}

export function hasEntry(id: string): boolean {
  return store.shared.value.has(GAME_PREFIX + id);
}

export function newId(): string {
  return `${String(nextOrder()).padStart(14, "0")}-${Math.random().toString(36).slice(2, 10)}`;
}

/** A game that is over keeps its time and its place in the order. */
export function saveGame(stored: StoredGame): void {
  const now = new Date();
  const end = statusOf(stored) !== "open" && {
    endedAt: now.getTime(),
    zone: now.getTimezoneOffset(),
  };
  const stamped = stored.endedAt === null ? { ...stored, ...end, order: nextOrder() } : stored;
  batch(() => {
    store.now.value = now;
    replaceEntry(stored.id, printGameEntry(stamped));
  });
}

/** With the id of a file that was loaded before, it takes that one's place. */
export function saveFile(games: readonly Game[], name: string, id = newId()): void {
  replaceEntry(id, printFileEntry(games, name, nextOrder()));
}

/** For an unfinished game, which then counts as neither a win nor a loss. */
export function discardGame(stored: StoredGame): void {
  if (stored.kind === "daily" && !isBlank(stored)) saveGame({ ...stored, isDropped: true });
  else replaceEntry(stored.id);
}

export function removeFile({ id }: LoadedFile): void {
  replaceEntry(id);
}

/** A game that an earlier release could not read may be readable now, and then it comes back. */
export function recoverSetAsideGames(): void {
  for (const [name, text] of entriesUnder(SET_ASIDE_PREFIX)) {
    const [id] = name.split("#");
    if (parseEntry(id, text) === null) continue;
    const merged = new Map(store.shared.peek());
    mergeEntry(merged, GAME_PREFIX + id, text);
    store.shared.value = merged;
    // The copy is the only safe one until the game has been saved.
    if (store.unsaved.peek().length === 0) setEntry("shared", SET_ASIDE_PREFIX + name);
  }
}

/** The entries that were in a download, as they were then. */
const downloaded = signal<ReadonlySet<string>>(new Set());

export function markDownloaded(isWanted: (stored: StoredGame) => boolean): void {
  downloaded.value = new Set(
    entries.value.filter(({ games }) => games.every(isWanted)).map(({ text }) => text),
  );
}

/** Closing the page now would lose a move that was neither stored nor downloaded. */
export const wouldLoseGames = computed(() =>
  entries.value.some(
    ({ id, text, games }) =>
      store.unsaved.value.includes(GAME_PREFIX + id) &&
      !downloaded.value.has(text) &&
      !games.every(isBlank),
  ),
);

function nextOrder(): number {
  return entries
    .peek()
    .reduce((order, { games }) => Math.max(order, (games[0]?.order ?? 0) + 1), Date.now());
}

function replaceEntry(id: string, text?: string): void {
  const old = entries.peek().find((entry) => entry.id === id);
  if (old?.isDamaged) setAside(id, old.text);
  setEntry("shared", GAME_PREFIX + id, text);
}

// All stored games. Each entry has a key of its own, and is read again whenever it is needed, so
// tabs never overwrite each other's games.

import type { Game } from "../../game/game.js";
import { STORAGE } from "./browser-storage.js";
import { parseEntry, printFileEntry, printGameEntry, recoverGames } from "./game-format.js";
import { isBlank, type StoredGame, statusOf } from "./stored-game.js";

const PREFIX = "pico-fermi-bagel:";
const SET_ASIDE = "pico-fermi-bagel-set-aside:";

export interface LoadedFile {
  readonly id: string;
  readonly name: string;
  readonly games: readonly StoredGame[];
}

export class GameStore {
  /** True if this visit was the first to meet data that it cannot read. */
  hasSetAside = false;
  readonly #cache = new Map<string, { text: string; games: readonly StoredGame[] }>();
  readonly #exportedTexts = new Set<string | null>();
  /** The entries that could not be read, by their text. The id is null once they are set aside. */
  readonly #damaged = new Map<string, string | null>();

  constructor(readonly storage = STORAGE.browser) {}

  get isAllSaved(): boolean {
    return this.#unsavedIds().length === 0;
  }

  /** True if closing the page now would lose a move that was neither stored nor downloaded. */
  get wouldLoseGames(): boolean {
    return this.#unsavedIds().some(
      (id) =>
        !this.#exportedTexts.has(this.storage.get(PREFIX + id)) && !this.#read(id).every(isBlank),
    );
  }

  /** The player has downloaded the finished games. */
  markExported(): void {
    for (const id of this.#unsavedIds()) {
      if (this.#read(id).every((stored) => statusOf(stored) !== "open"))
        this.#exportedTexts.add(this.storage.get(PREFIX + id));
    }
  }

  /** In the order in which they ended, or were last played. */
  all(): StoredGame[] {
    return this.storage
      .ids(PREFIX)
      .sort()
      .flatMap((id) => this.#read(id))
      .sort((one, other) => one.order - other.order);
  }

  finished(): StoredGame[] {
    return this.all().filter((stored) => statusOf(stored) !== "open");
  }

  /** Leaves out games that nobody has started or that were discarded. */
  unfinished(): StoredGame[] {
    return this.all().filter(
      (stored) => statusOf(stored) === "open" && !isBlank(stored) && !stored.isDropped,
    );
  }

  files(): LoadedFile[] {
    return this.storage
      .ids(PREFIX)
      .sort()
      .flatMap((id) => {
        const games = this.#read(id);
        const name = games[0]?.fileName;
        return name === undefined ? [] : [{ id, name, games }];
      });
  }

  get(id: string): StoredGame | undefined {
    return this.#read(id.split("/")[0]).find((stored) => stored.id === id);
  }

  newId(): string {
    return `${String(this.#nextOrder()).padStart(14, "0")}-${Math.random().toString(36).slice(2, 10)}`;
  }

  /** A game that is over keeps its time and its place in the order. */
  save(stored: StoredGame): void {
    const now = new Date();
    const end = statusOf(stored) !== "open" && {
      endedAt: now.getTime(),
      zone: now.getTimezoneOffset(),
    };
    const stamped =
      stored.endedAt === null ? { ...stored, ...end, order: this.#nextOrder() } : stored;
    this.#write(stored.id, printGameEntry(stamped));
  }

  /** With the id of a file that was loaded before, it takes that one's place. */
  saveFile(games: readonly Game[], name: string, id = this.newId()): void {
    this.#write(id, printFileEntry(games, name, this.#nextOrder()));
  }

  /** Only an unfinished game can be discarded. It counts as neither a win nor a loss. */
  discard(id: string): void {
    const stored = this.get(id);
    if (stored === undefined || statusOf(stored) !== "open") return;
    if (stored.kind === "daily" && !isBlank(stored)) this.save({ ...stored, isDropped: true });
    else this.remove(id);
  }

  remove(id: string): void {
    this.setAside();
    this.storage.remove(PREFIX + id);
  }

  /** Copies what cannot be read. The entry itself stays too: a newer page may be able to read it. */
  setAside(): void {
    this.all();
    for (const [text, id] of this.#damaged) {
      if (id === null) continue;
      const isNew = this.storage.get(SET_ASIDE + id) !== text;
      this.hasSetAside ||= isNew;
      if (!isNew || this.storage.trySet(SET_ASIDE + id, text)) this.#damaged.set(text, null);
    }
  }

  setAsideTexts(): string[] {
    // With storage full there may be no copy, but the entry itself is still there.
    const copies = this.storage
      .ids(SET_ASIDE)
      .flatMap((id) => this.storage.get(SET_ASIDE + id) ?? []);
    return [...new Set([...copies, ...this.#damaged.keys()])];
  }

  #unsavedIds(): string[] {
    return this.storage.ids(PREFIX).filter((id) => this.storage.unsavedKeys.includes(PREFIX + id));
  }

  #nextOrder(): number {
    return Math.max(Date.now(), (this.all().at(-1)?.order ?? 0) + 1);
  }

  #read(id: string): readonly StoredGame[] {
    const text = this.storage.get(PREFIX + id);
    if (text === null) return [];
    const cached = this.#cache.get(id);
    if (cached?.text === text) return cached.games;
    const parsed = parseEntry(id, text);
    if (parsed === null) this.#damaged.set(text, id);
    const games = parsed ?? recoverGames(id, text);
    this.#cache.set(id, { text, games });
    return games;
  }

  #write(id: string, text: string): void {
    this.setAside();
    this.storage.set(PREFIX + id, text);
  }
}

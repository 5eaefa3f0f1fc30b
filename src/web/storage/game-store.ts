// All the kept games. Each entry has a key of its own, and is read again whenever it is needed, so
// tabs never write over each other.
import type { Game } from "../../game/game.js";
import { parseEntry, printFileEntry, printGameEntry } from "./entries.js";
import { salvage } from "./salvage.js";
import { STORES } from "./store.js";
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
  readonly #parsed = new Map<string, { text: string; games: readonly StoredGame[] }>();
  readonly #inAFile = new Set<string | null>();
  /** The entries that could not be read, by their text. The id is null once they are set aside. */
  readonly #damaged = new Map<string, string | null>();

  constructor(readonly store = STORES.browser) {}

  get isKeeping(): boolean {
    return this.#unkept().length === 0;
  }

  /** True if closing the page now would lose a move that is in no file either. */
  get wouldLoseGames(): boolean {
    return this.#unkept().some(
      (id) => !this.#inAFile.has(this.store.get(PREFIX + id)) && !this.#read(id).every(isBlank),
    );
  }

  /** The player has downloaded the finished games. */
  noteSaved(): void {
    for (const id of this.#unkept()) {
      if (this.#read(id).every((kept) => statusOf(kept) !== "open"))
        this.#inAFile.add(this.store.get(PREFIX + id));
    }
  }

  /** In the order in which they ended, or were last played. */
  all(): StoredGame[] {
    return this.store
      .ids(PREFIX)
      .sort()
      .flatMap((id) => this.#read(id))
      .sort((one, other) => one.order - other.order);
  }

  finished(): StoredGame[] {
    return this.all().filter((kept) => statusOf(kept) !== "open");
  }

  /** The open games that a player would miss. */
  open(): StoredGame[] {
    return this.all().filter(
      (kept) => statusOf(kept) === "open" && !isBlank(kept) && !kept.isDropped,
    );
  }

  files(): LoadedFile[] {
    return this.store
      .ids(PREFIX)
      .sort()
      .flatMap((id) => {
        const games = this.#read(id);
        const name = games[0]?.fileName;
        return name === undefined ? [] : [{ id, name, games }];
      });
  }

  get(id: string): StoredGame | undefined {
    return this.#read(id.split("/")[0]).find((kept) => kept.id === id);
  }

  newId(): string {
    return `${String(this.#nextOrder()).padStart(14, "0")}-${Math.random().toString(36).slice(2, 10)}`;
  }

  /** A game that is over keeps its time and its place in the order. */
  keep(kept: StoredGame): void {
    const now = new Date();
    const end = statusOf(kept) !== "open" && {
      endedAt: now.getTime(),
      zone: now.getTimezoneOffset(),
    };
    const stamped = kept.endedAt === null ? { ...kept, ...end, order: this.#nextOrder() } : kept;
    this.#write(kept.id, printGameEntry(stamped));
  }

  /** With the id of a file that was loaded before, it takes that one's place. */
  keepFile(games: readonly Game[], name: string, id = this.newId()): void {
    this.#write(id, printFileEntry(games, name, this.#nextOrder()));
  }

  /** Only an open game can be dropped. It counts for nothing. */
  drop(id: string): void {
    const kept = this.get(id);
    if (kept === undefined || statusOf(kept) !== "open") return;
    if (kept.kind === "daily" && !isBlank(kept)) this.keep({ ...kept, isDropped: true });
    else this.remove(id);
  }

  remove(id: string): void {
    this.setAside();
    this.store.remove(PREFIX + id);
  }

  /** Copies what cannot be read. The entry itself stays too: a newer page may be able to read it. */
  setAside(): void {
    this.all();
    for (const [text, id] of this.#damaged) {
      if (id === null) continue;
      const isNews = this.store.get(SET_ASIDE + id) !== text;
      this.hasSetAside ||= isNews;
      if (!isNews || this.store.setIfRoom(SET_ASIDE + id, text)) this.#damaged.set(text, null);
    }
  }

  setAsideTexts(): string[] {
    // With storage full there may be no copy, but the entry itself is still there.
    const copies = this.store.ids(SET_ASIDE).flatMap((id) => this.store.get(SET_ASIDE + id) ?? []);
    return [...new Set([...copies, ...this.#damaged.keys()])];
  }

  #unkept(): string[] {
    return this.store.ids(PREFIX).filter((id) => this.store.unkept.includes(PREFIX + id));
  }

  #nextOrder(): number {
    return Math.max(Date.now(), (this.all().at(-1)?.order ?? 0) + 1);
  }

  #read(id: string): readonly StoredGame[] {
    const text = this.store.get(PREFIX + id);
    if (text === null) return [];
    const known = this.#parsed.get(id);
    if (known?.text === text) return known.games;
    const sound = parseEntry(id, text);
    if (sound === null) this.#damaged.set(text, id);
    const games = sound ?? salvage(id, text);
    this.#parsed.set(id, { text, games });
    return games;
  }

  #write(id: string, text: string): void {
    this.setAside();
    this.store.set(PREFIX + id, text);
  }
}

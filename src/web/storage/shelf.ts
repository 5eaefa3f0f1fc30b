// All the kept games. Each entry has a key of its own, and is read again whenever it is needed, so
// tabs never write over each other.
import type { Game } from "../../game/game.js";
import { askToPersist, storedIds, tryStorage } from "./browser-storage.js";
import { parseEntry, printFileEntry, printGameEntry } from "./entries.js";
import { isBlank, type KeptGame, statusOf } from "./kept-game.js";
import { salvage } from "./salvage.js";

const PREFIX = "pico-fermi-bagel:";
const SET_ASIDE = "pico-fermi-bagel-set-aside:";

interface Parsed {
  readonly text: string;
  /** Of an entry that is not sound, those that could be salvaged. */
  readonly games: readonly KeptGame[];
  readonly isSound: boolean;
}

export class Shelf {
  /** True if this visit was the first to meet data that it cannot read. */
  hasSetAside = false;
  onChange: () => void = () => {};
  /** What the browser would not take. It lasts until the page is closed. */
  readonly #unkept = new Map<string, string>();
  readonly #parsed = new Map<string, Parsed>();
  readonly #inAFile = new Set<string>();
  readonly #damaged = new Set<string>();

  get isKeeping(): boolean {
    return this.#unkept.size === 0;
  }

  /** True if closing the page now would lose a move that is in no file either. */
  get wouldLoseGames(): boolean {
    return [...this.#unkept].some(
      ([id, text]) => !this.#inAFile.has(text) && !this.#read(id).every(isBlank),
    );
  }

  /** The player has downloaded the finished games. */
  noteSaved(): void {
    for (const [id, text] of this.#unkept) {
      if (this.#read(id).every((kept) => statusOf(kept) !== "open")) this.#inAFile.add(text);
    }
  }

  /** In the order in which they ended, or were last played. */
  all(): KeptGame[] {
    return this.#ids()
      .flatMap((id) => this.#read(id))
      .sort((one, other) => one.order - other.order);
  }

  finished(): KeptGame[] {
    return this.all().filter((kept) => statusOf(kept) !== "open");
  }

  /** The open games that a player would miss. */
  open(): KeptGame[] {
    return this.all().filter(
      (kept) => statusOf(kept) === "open" && !isBlank(kept) && !kept.isDropped,
    );
  }

  get(id: string): KeptGame | undefined {
    return this.#read(id.split("/")[0]).find((kept) => kept.id === id);
  }

  newId(): string {
    return `${String(this.#nextOrder()).padStart(14, "0")}-${Math.random().toString(36).slice(2, 10)}`;
  }

  /** A game that is over keeps its time and its place in the order. */
  keep(kept: KeptGame): void {
    const endedAt = statusOf(kept) === "open" ? null : Date.now();
    const stamped = kept.endedAt === null ? { ...kept, endedAt, order: this.#nextOrder() } : kept;
    this.#write(kept.id, printGameEntry(stamped));
    if (endedAt !== null) askToPersist();
  }

  addFile(games: readonly Game[]): void {
    this.#write(this.newId(), printFileEntry(games, Date.now(), this.#nextOrder()));
    askToPersist();
  }

  /** Only an open game can be dropped. It counts for nothing. */
  drop(id: string): void {
    const kept = this.get(id);
    if (kept === undefined || statusOf(kept) !== "open") return;
    if (kept.kind === "daily" && !isBlank(kept)) {
      this.keep({ ...kept, isDropped: true });
      return;
    }
    this.#unkept.delete(id);
    tryStorage((storage) => storage.removeItem(PREFIX + id));
    this.onChange();
  }

  setAsideTexts(): string[] {
    // With storage full there may be no copy, but the entry itself is still there.
    const copies = storedIds(SET_ASIDE).flatMap(
      (id) => tryStorage((storage) => storage.getItem(SET_ASIDE + id)) ?? [],
    );
    return [...new Set([...copies, ...this.#damaged])];
  }

  #ids(): string[] {
    return [...new Set([...storedIds(PREFIX), ...this.#unkept.keys()])].sort();
  }

  #nextOrder(): number {
    return Math.max(Date.now(), (this.all().at(-1)?.order ?? 0) + 1);
  }

  #read(id: string): readonly KeptGame[] {
    const text = this.#unkept.get(id) ?? tryStorage((storage) => storage.getItem(PREFIX + id));
    if (text === null) return [];
    let known = this.#parsed.get(id);
    if (known?.text !== text) {
      const games = parseEntry(id, text);
      if (games === null) this.#damaged.add(text);
      known = { text, games: games ?? salvage(id, text), isSound: games !== null };
      this.#parsed.set(id, known);
    }
    if (!known.isSound) this.#setAside(id, text);
    return known.games;
  }

  #write(id: string, text: string): void {
    this.#unkept.set(id, text);
    // Earlier failures are tried again too, in case there is room now.
    for (const [waiting, entry] of this.#unkept) {
      if (tryStorage((storage) => storage.setItem(PREFIX + waiting, entry)) !== null)
        this.#unkept.delete(waiting);
    }
    this.onChange();
  }

  /** The entry itself stays too: a newer page may be able to read it. */
  #setAside(id: string, text: string): void {
    // Only the tab that makes the copy tells the player, so it must be one that can be seen.
    if (globalThis.document?.hidden) return;
    if (tryStorage((storage) => storage.getItem(SET_ASIDE + id)) === text) return;
    this.hasSetAside = true;
    tryStorage((storage) => storage.setItem(SET_ASIDE + id, text));
  }
}

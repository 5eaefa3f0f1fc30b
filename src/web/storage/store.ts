// The browser's storage. Each entry has a key of its own, so tabs never write over each other.
import { type Entry, parseEntry, printEntry } from "./entries.js";

const PREFIX = "pico-fermi-bagel:";
const SET_ASIDE = "pico-fermi-bagel-set-aside:";

export class Store {
  /** True if this visit was the first to meet data that it cannot read. */
  hasSetAside = false;
  /** What the browser would not take. It lasts until the page is closed. */
  private readonly unkept = new Map<string, string>();
  private readonly parsed = new Map<string, { text: string; entry: Entry | null }>();
  private newestTime = 0;

  get isKeeping(): boolean {
    return this.unkept.size === 0;
  }

  /** Ids sort by age. */
  newId(): string {
    this.newestTime = Math.max(this.newestTime + 1, Date.now());
    return `${String(this.newestTime).padStart(14, "0")}-${Math.random().toString(36).slice(2, 10)}`;
  }

  /** Every entry that can be read, the oldest first. */
  entries(): [id: string, entry: Entry][] {
    const ids = new Set([...storedIds(PREFIX), ...this.unkept.keys()]);
    return [...ids].sort().flatMap((id): [string, Entry][] => {
      const entry = this.read(id);
      return entry ? [[id, entry]] : [];
    });
  }

  /** Undefined if there is no such entry, and null if it cannot be read. */
  read(id: string): Entry | null | undefined {
    const text = this.unkept.get(id) ?? tryStorage((storage) => storage.getItem(PREFIX + id));
    if (text === null) return undefined;
    const known = this.parsed.get(id);
    const entry = known?.text === text ? known.entry : parseEntry(text);
    this.parsed.set(id, { text, entry });
    if (entry === null) this.setAside(id, text);
    return entry;
  }

  write(id: string, entry: Entry): void {
    this.unkept.set(id, printEntry(entry));
    // Earlier failures are tried again too, in case there is room now.
    for (const [waiting, text] of this.unkept) {
      if (tryStorage((storage) => storage.setItem(PREFIX + waiting, text)) !== null)
        this.unkept.delete(waiting);
    }
  }

  remove(id: string): void {
    this.unkept.delete(id);
    tryStorage((storage) => storage.removeItem(PREFIX + id));
  }

  setAsideTexts(): string[] {
    return storedIds(SET_ASIDE).map(
      (id) => tryStorage((storage) => storage.getItem(SET_ASIDE + id)) ?? "",
    );
  }

  /** The entry itself stays too: a newer version of the page may be able to read it. */
  private setAside(id: string, text: string): void {
    if (tryStorage((storage) => storage.getItem(SET_ASIDE + id)) === text) return;
    this.hasSetAside = true;
    tryStorage((storage) => storage.setItem(SET_ASIDE + id, text));
  }
}

function storedIds(prefix: string): string[] {
  const keys = tryStorage((storage) => Object.keys(storage)) ?? [];
  return keys.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
}

/** Null where storage is switched off or full. */
function tryStorage<T>(use: (storage: Storage) => T): T | null {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

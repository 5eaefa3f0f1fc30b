// localStorage and sessionStorage, which may be switched off or full. A write that fails waits in
// memory and is retried, so the page works as before until it is closed.
import { useLayoutEffect, useReducer } from "preact/hooks";

interface PendingWrite {
  readonly text: string;
  /** What was stored when the write failed. Anything else is newer, and from another tab. */
  readonly replaces: string | null;
}

export class BrowserStorage {
  readonly #pending = new Map<string, PendingWrite>();
  readonly #listeners = new Set<() => void>();

  constructor(private readonly area: "localStorage" | "sessionStorage") {}

  get(key: string): string | null {
    const stored = this.#stored(key);
    const pending = this.#pending.get(key);
    return pending?.replaces === stored ? pending.text : stored;
  }

  /** What follows the prefix, for each key that has it. */
  ids(prefix: string): string[] {
    const keys = new Set([...(this.#tryStorage(Object.keys) ?? []), ...this.#pending.keys()]);
    return [...keys].filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
  }

  /** The keys whose text would be lost if the page were closed now. */
  get unsavedKeys(): string[] {
    return [...this.#pending.keys()];
  }

  set(key: string, text: string): void {
    this.#pending.set(key, { text, replaces: this.#stored(key) });
    this.sync();
  }

  /** Writes without retrying. Returns whether it worked. */
  trySet(key: string, text: string): boolean {
    return this.#tryStorage((storage) => storage.setItem(key, text)) !== null;
  }

  remove(key: string): void {
    this.#pending.delete(key);
    this.#tryStorage((storage) => storage.removeItem(key));
    this.sync();
  }

  /** Call after any change, here or in another tab. It retries pending writes, and notifies. */
  sync(): void {
    for (const [key, { text, replaces }] of this.#pending) {
      if (replaces !== this.#stored(key) || this.trySet(key, text)) this.#pending.delete(key);
    }
    for (const listener of this.#listeners) listener();
  }

  /** Returns the function that unsubscribes. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  #stored(key: string): string | null {
    return this.#tryStorage((storage) => storage.getItem(key));
  }

  #tryStorage<T>(work: (storage: Storage) => T): T | null {
    try {
      return work(globalThis[this.area]);
    } catch {
      return null;
    }
  }
}

export const STORAGE = {
  /** Lasts from visit to visit, and all tabs share it. */
  browser: new BrowserStorage("localStorage"),
  /** Belongs to this tab, and lasts through a reload. */
  tab: new BrowserStorage("sessionStorage"),
};

/** Renders the component again whenever the storage changes. */
export function useStorage(storage: BrowserStorage): BrowserStorage {
  const [, rerender] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => storage.subscribe(rerender), [storage]);
  return storage;
}

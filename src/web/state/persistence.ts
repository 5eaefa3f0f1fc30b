// Keeps the store and the browser's storage in step, and so follows other tabs. Storage may be off
// or full. A change that cannot be saved stays in the store, and is tried again at the next chance.
import { batch, untracked } from "@preact/signals";
import { mergeEntry } from "./merge.js";
import { APP_PREFIX, type Entries, type Scope, SET_ASIDE_PREFIX, store } from "./store.js";

const AREAS = { shared: "localStorage", tab: "sessionStorage" } as const;

/** What each storage held when it was last seen. A difference from this is a change, ours or theirs. */
const lastSeen: Record<Scope, Entries> = { shared: new Map(), tab: new Map() };
const unsaved: Record<Scope, string[]> = { shared: [], tab: [] };

export function startPersistence(): void {
  syncAll();
  for (const scope of ["shared", "tab"] as const)
    store[scope].subscribe(() => untracked(() => sync(scope)));
  // A tab that was asleep has missed what the others did.
  for (const eventName of ["storage", "focus", "visibilitychange", "pageshow"])
    addEventListener(eventName, syncAll);
  setInterval(syncAll, 60_000);
}

export function syncAll(): void {
  batch(() => {
    store.now.value = new Date();
    sync("shared");
    sync("tab");
  });
}

function sync(scope: Scope): void {
  const [mine, base] = [store[scope].peek(), lastSeen[scope]];
  const theirs = withStorage(scope, readAll) ?? new Map(base);
  const merged = new Map(theirs);
  for (const key of new Set([...mine.keys(), ...base.keys()])) {
    const text = mine.get(key);
    if (text === base.get(key)) continue;
    const isConflict = theirs.get(key) !== base.get(key);
    // Work always outlives a removal.
    if (text === undefined) {
      if (!isConflict) merged.delete(key);
    } else if (isConflict) {
      merged.set(key, text);
      const other = theirs.get(key);
      if (other !== undefined) mergeEntry(merged, key, other);
    } else merged.set(key, text);
  }

  unsaved[scope] = save(scope, merged, theirs);
  lastSeen[scope] = theirs;
  const keys = [...unsaved.shared, ...unsaved.tab];
  if (keys.join() !== store.unsaved.peek().join()) store.unsaved.value = keys;
  if (merged.size !== mine.size || [...merged].some(([key, text]) => mine.get(key) !== text))
    store[scope].value = merged;
}

/** Brings `stored` and the storage up to date as far as it can, and gives the keys that were refused. */
function save(scope: Scope, wanted: Entries, stored: Map<string, string>): string[] {
  const changed = [...new Set([...stored.keys(), ...wanted.keys()])].filter(
    (key) => wanted.get(key) !== stored.get(key),
  );
  const isCopy = (key: string): boolean => key.startsWith(SET_ASIDE_PREFIX);
  const copies = scope === "shared" ? wanted : store.shared.peek();
  const refused: string[] = [];
  for (const key of [...changed.filter(isCopy), ...changed.filter((one) => !isCopy(one))]) {
    const text = wanted.get(key);
    // Damaged data is not overwritten until its copy is safe.
    const isOnlyCopy = (scope === "shared" ? refused : unsaved.shared).some(
      (copy) => isCopy(copy) && copies.get(copy) === stored.get(key),
    );
    const write = (storage: Storage): void =>
      text === undefined ? storage.removeItem(key) : storage.setItem(key, text);
    if (isOnlyCopy || withStorage(scope, write) === null) refused.push(key);
    else if (text === undefined) stored.delete(key);
    else stored.set(key, text);
  }
  return refused;
}

function readAll(storage: Storage): Map<string, string> {
  const keys = Object.keys(storage).filter((key) => key.startsWith(APP_PREFIX));
  return new Map(keys.map((key) => [key, storage.getItem(key) ?? ""]));
}

function withStorage<T>(scope: Scope, work: (storage: Storage) => T): T | null {
  try {
    return work(globalThis[AREAS[scope]]);
  } catch {
    return null;
  }
}

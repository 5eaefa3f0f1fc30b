// The browser's two stores. Either may be switched off or full, and then these give null.

/** Lasts from visit to visit, and all tabs share it. */
export function tryStorage<T>(use: (storage: Storage) => T): T | null {
  return attempt(() => use(localStorage));
}

/** Belongs to this tab, and lasts through a reload. */
export function tryTabStorage<T>(use: (storage: Storage) => T): T | null {
  return attempt(() => use(sessionStorage));
}

/** What follows the prefix, for each key that has it. */
export function storedIds(prefix: string): string[] {
  const keys = tryStorage((storage) => Object.keys(storage)) ?? [];
  return keys.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
}

let hasAsked = false;

/** A browser may clear out sites that it thinks unimportant. Some ask the player, so ask only once. */
export function askToPersist(): void {
  if (!hasAsked) attempt(() => navigator.storage.persist().catch(() => false));
  hasAsked = true;
}

function attempt<T>(work: () => T): T | null {
  try {
    return work();
  } catch {
    return null;
  }
}

// Which lessons the player has finished. The games have their own keys, and never see this one.
const KEY = "pico-fermi-bagel-path";
const VERSION = 1;

function readStored(): { version?: unknown; done?: unknown } {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

/** The names of their techniques. None, if storage is off or damaged. */
export function readDone(): string[] {
  const { version, done } = readStored();
  if (version !== VERSION || !Array.isArray(done)) return [];
  return done.filter((name) => typeof name === "string");
}

/** Adds to what is stored, since another tab may have got further. Gives all that is done. */
export function addDone(techniques: readonly string[]): string[] {
  const done = [...new Set([...readDone(), ...techniques])];
  const { version } = readStored();
  const isFromNewerPage = typeof version === "number" && version > VERSION;
  try {
    if (!isFromNewerPage) localStorage.setItem(KEY, JSON.stringify({ version: VERSION, done }));
  } catch {
    // Storage is off or full, so the ticks last until the page is closed.
  }
  return done;
}

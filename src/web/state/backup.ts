// Back up and Restore: everything that the page stores, as one file.
import * as v from "valibot";
import { accept, type Checked, refuse } from "../../game/checked.js";
import { isReadable, mergeEntry } from "./merge.js";
import { migrateClassroom } from "./migrations/classroom.js";
import { APP_PREFIX, store } from "./store.js";

const FORMAT = "pico-fermi-bagel backup";
const VERSION = 1;
const HEADER = v.object({ format: v.literal(FORMAT), version: v.number() });
const BACKUP = v.object({
  ...HEADER.entries,
  version: v.literal(VERSION),
  entries: v.record(v.pipe(v.string(), v.startsWith(APP_PREFIX)), v.string()),
});

export interface Restored {
  readonly isChanged: boolean;
  /** How many of the file's entries could not be read, and were set aside. */
  readonly damaged: number;
}

export function printBackup(): string {
  const entries = Object.fromEntries([...store.shared.value].sort());
  return JSON.stringify(
    { format: FORMAT, version: VERSION, savedAt: new Date().toISOString(), entries },
    null,
    1,
  );
}

export function isBackup(text: string): boolean {
  return text.includes(`"${FORMAT}"`);
}

/** Adds to what is here, and takes nothing away. A file that is refused changes nothing. */
export function restoreBackup(text: string): Checked<Restored> {
  if (!isBackup(text))
    return refuse(
      'That file is not a backup of this game. Choose one that was made with "Back up". For a text file of games, use "Load".',
    );
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text).output;
  if (v.is(HEADER, json) && json.version > VERSION)
    return refuse(
      "That backup is from a newer version of the game. Update this page, and try again.",
    );
  if (!v.is(BACKUP, json))
    return refuse(
      "That backup is damaged, or was cut short. Nothing was changed. Make a new one, and try again.",
    );

  const before = store.shared.value;
  const merged = new Map(before);
  const damaged = Object.entries(json.entries).filter(([key, entry]) => !isReadable(key, entry));
  for (const [key, entry] of Object.entries(json.entries)) mergeEntry(merged, key, entry);
  store.shared.value = merged;
  migrateClassroom();
  return accept({
    isChanged: [...store.shared.value].some(([key, entry]) => before.get(key) !== entry),
    damaged: damaged.length,
  });
}

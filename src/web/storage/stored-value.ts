// Reads and writes a named value, such as the house rules, as versioned JSON. values.ts lists them.
import * as v from "valibot";
import { STORAGE, useStorage } from "./browser-storage.js";

export interface StoredValue<T> {
  /** The key is "pico-fermi-bagel-" and this. */
  readonly name: string;
  readonly scope: keyof typeof STORAGE;
  /** A schema that throws counts as one that does not match. */
  readonly schema: v.GenericSchema<unknown, T>;
  /** The value while nothing valid is stored. */
  readonly initial: T;
}

type Schema<T> = StoredValue<T>["schema"];

/** A value that all tabs share, and that lasts from visit to visit. */
export function localValue<T>(
  name: string,
  schema: Schema<T>,
  initial: NoInfer<T>,
): StoredValue<T> {
  return { name, scope: "browser", schema, initial };
}

/** A value that no other tab should see. It survives a reload. */
export function tabValue<T>(name: string, schema: Schema<T>, initial: NoInfer<T>): StoredValue<T> {
  return { name, scope: "tab", schema, initial };
}

const PREFIX = "pico-fermi-bagel-";
const VERSION = 1;
const NEWER_VERSION = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ version: v.pipe(v.number(), v.gtValue(VERSION)) }),
);
/** Each value with the text that it came from, so that a text is parsed only once. */
const cache = new Map<string, { text: string | null; value: unknown }>();

export function readValue<T>(definition: StoredValue<T>): T {
  const { name, scope } = definition;
  const text = STORAGE[scope].get(PREFIX + name);
  const cached = cache.get(scope + name);
  if (cached?.text === text) return cached.value as T;
  const value = parseStored(definition, text);
  cache.set(scope + name, { text, value });
  return value;
}

export function writeValue<T>({ name, scope }: StoredValue<T>, value: T): void {
  const storage = STORAGE[scope];
  const old = storage.get(PREFIX + name);
  const text = JSON.stringify({ version: VERSION, value });
  // What a newer page stored stays, and this value lasts only until the page is closed.
  const isFromNewerPage = v.safeParse(NEWER_VERSION, old).success;
  cache.set(scope + name, { text: isFromNewerPage ? old : text, value });
  if (isFromNewerPage) storage.sync();
  else if (text !== old) storage.set(PREFIX + name, text);
}

/** Like useState, but it also follows changes in other tabs. */
export function useStoredValue<T>(definition: StoredValue<T>): [T, (value: T) => void] {
  useStorage(STORAGE[definition.scope]);
  return [readValue(definition), (value) => writeValue(definition, value)];
}

function parseStored<T>({ schema, initial }: StoredValue<T>, text: string | null): T {
  try {
    const stored = v.object({ version: v.literal(VERSION), value: schema });
    return v.parse(stored, JSON.parse(text ?? "")).value;
  } catch {
    return initial;
  }
}

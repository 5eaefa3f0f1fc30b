// The page's state. Screens read it and are drawn again when it changes, and persistence.ts keeps it
// in step with the browser's storage. values.ts and games.ts say what its entries mean.
import { signal } from "@preact/signals";
import * as v from "valibot";

/** Each key with its text, just as it is stored. */
export type Entries = ReadonlyMap<string, string>;

export const store = {
  /** Lasts from visit to visit, and all tabs share it. */
  shared: signal<Entries>(new Map()),
  /** Belongs to this tab, and lasts through a reload. */
  tab: signal<Entries>(new Map()),
  /** The keys whose changes the browser has refused to store. */
  unsaved: signal<readonly string[]>([]),
  /** This visit has found data that it cannot read. */
  hasSetAside: signal(false),
  /** It moves every minute, so that a page that stays open sees midnight. */
  now: signal(new Date()),
};

export type Scope = "shared" | "tab";

export const APP_PREFIX = "pico-fermi-bagel";
export const VALUE_PREFIX = `${APP_PREFIX}-`;
export const SET_ASIDE_PREFIX = `${APP_PREFIX}-set-aside:`;
const VERSION = 1;

/** Without a text, it removes the entry. */
export function setEntry(scope: Scope, key: string, text?: string): void {
  const entries = new Map(store[scope].peek());
  if (entries.get(key) === text) return;
  if (text === undefined) entries.delete(key);
  else entries.set(key, text);
  store[scope].value = entries;
}

export function entriesUnder(prefix: string): [rest: string, text: string][] {
  return [...store.shared.value].flatMap(([key, text]) =>
    key.startsWith(prefix) ? [[key.slice(prefix.length), text]] : [],
  );
}

/** Keeps a copy of an entry that cannot be read, which the player can download. */
export function setAside(name: string, text: string): void {
  const key = keyOfCopy(store.shared.peek(), name, text);
  if (store.shared.peek().has(key)) return;
  setEntry("shared", key, text);
  store.hasSetAside.value = true;
}

/** Where this text is set aside already, or else a key that is free. */
export function keyOfCopy(entries: Entries, name: string, text: string): string {
  let key = SET_ASIDE_PREFIX + name;
  for (let copy = 2; entries.has(key) && entries.get(key) !== text; copy++)
    key = `${SET_ASIDE_PREFIX}${name}#${copy}`;
  return key;
}

/** A named value, such as the house rules. It is stored as versioned JSON. */
export interface StoredValue<T> {
  readonly name: string;
  readonly scope: Scope;
  /** A schema that throws counts as one that does not match. */
  readonly schema: v.GenericSchema<unknown, T>;
  /** The value while nothing valid is stored. */
  readonly initial: T;
  /** Gives what can still be used of a value that does not match. */
  salvage?(damaged: unknown): T;
  /** Joins this browser's value with another tab's or a backup's. Without it, this browser's stays. */
  merge?(mine: T, theirs: T): T;
}

type Schema<T> = StoredValue<T>["schema"];

export function sharedValue<T>(
  name: string,
  schema: Schema<T>,
  initial: NoInfer<T>,
): StoredValue<T> {
  return { name, scope: "shared", schema, initial };
}

export function tabValue<T>(name: string, schema: Schema<T>, initial: NoInfer<T>): StoredValue<T> {
  return { name, scope: "tab", schema, initial };
}

/** A list in which one damaged item does not cost the others. */
export function sharedList<T>(name: string, item: v.GenericSchema<T>): StoredValue<readonly T[]> {
  const salvage = (damaged: unknown): T[] =>
    Array.isArray(damaged) ? damaged.filter((each) => v.is(item, each)) : [];
  return { ...sharedValue<readonly T[]>(name, v.array(item), []), salvage };
}

/** Each value with the text that it came from, so that a text is parsed only once. */
const parsed = new Map<string, { text: string; value: unknown }>();

export function readValue<T>(definition: StoredValue<T>): T {
  const { name, initial } = definition;
  const scope = scopeOf(definition);
  const text = store[scope].value.get(VALUE_PREFIX + name);
  if (text === undefined) return initial;
  const known = parsed.get(scope + name);
  if (known?.text === text) return known.value as T;
  const { value, isDamaged } = parseValue(definition, text);
  // The state must not change while a screen is being drawn from it.
  if (isDamaged) queueMicrotask(() => setAside(name, text));
  parsed.set(scope + name, { text, value });
  return value;
}

export function writeValue<T>(definition: StoredValue<T>, value: T): void {
  const { name } = definition;
  const scope = scopeOf(definition);
  const old = store[scope].peek().get(VALUE_PREFIX + name);
  if (old !== undefined && parseValue(definition, old).isDamaged) setAside(name, old);
  setEntry(scope, VALUE_PREFIX + name, printValue(value));
}

export function removeValue(definition: StoredValue<unknown>): void {
  setEntry(scopeOf(definition), VALUE_PREFIX + definition.name);
}

/** The rest of each shared value's name that starts like this. */
export function namesUnder(start: string): string[] {
  return entriesUnder(VALUE_PREFIX + start).map(([rest]) => rest);
}

/** For a screen, like useState. */
export function useStoredValue<T>(definition: StoredValue<T>): [T, (value: T) => void] {
  return [readValue(definition), (value) => writeValue(definition, value)];
}

export function printValue(value: unknown): string {
  return JSON.stringify({ version: VERSION, value });
}

export function parseValue<T>(
  { schema, initial, salvage }: StoredValue<T>,
  text: string,
): { value: T; isDamaged: boolean } {
  let json: unknown;
  try {
    json = v.parse(
      v.object({ version: v.literal(VERSION), value: v.unknown() }),
      JSON.parse(text),
    ).value;
    return { value: v.parse(schema, json), isDamaged: false };
  } catch {
    return { value: salvage?.(json) ?? initial, isDamaged: true };
  }
}

/** What a newer page stored must stay as it is, so this page keeps its own value in the tab. */
function scopeOf({ name, scope }: StoredValue<unknown>): Scope {
  return isFromNewerPage(store.shared.value.get(VALUE_PREFIX + name) ?? "") ? "tab" : scope;
}

export function isFromNewerPage(valueText: string): boolean {
  return Number(/^\{"version":(\d+)/.exec(valueText)?.[1]) > VERSION;
}

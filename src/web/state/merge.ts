// Joins two versions of one entry: from two tabs, or from this browser and a backup. Merging the
// same thing again changes nothing.
import { GAME_PREFIX, parseEntry } from "./game-format.js";
import {
  parseValue,
  printValue,
  SET_ASIDE_PREFIX,
  type StoredValue,
  VALUE_PREFIX,
} from "./store.js";
import { continues } from "./stored-game.js";
import { definitionOf } from "./values.js";

/** Where the two cannot be joined, a game or set-aside data is kept twice, and a value stays as it is. */
export function mergeEntry(entries: Map<string, string>, key: string, incoming: string): void {
  const held = entries.get(key);
  if (held === undefined) entries.set(key, incoming);
  else if (held === incoming) return;
  else if (key.startsWith(GAME_PREFIX)) mergeGames(entries, key, held, incoming);
  else if (key.startsWith(SET_ASIDE_PREFIX)) mergeEntry(entries, `${key}+`, incoming);
  else {
    const definition = definitionOf(key.slice(VALUE_PREFIX.length));
    if (definition) entries.set(key, mergeValues(definition, held, incoming));
  }
}

function mergeGames(
  entries: Map<string, string>,
  key: string,
  held: string,
  incoming: string,
): void {
  const [mine, theirs] = [held, incoming].map((text) =>
    parseEntry(key.slice(GAME_PREFIX.length), text),
  );
  const holdsAll = (one: typeof mine, other: typeof mine): boolean =>
    other?.every((game, index) => one?.[index] && continues(one[index], game)) === true;
  if (holdsAll(mine, theirs)) return;
  if (holdsAll(theirs, mine)) entries.set(key, incoming);
  else mergeEntry(entries, `${key}+`, incoming);
}

function mergeValues<T>(definition: StoredValue<T>, held: string, incoming: string): string {
  const [mine, theirs] = [held, incoming].map((text) => parseValue(definition, text));
  if (mine.isDamaged || theirs.isDamaged || !definition.merge) return held;
  const merged = printValue(definition.merge(mine.value, theirs.value));
  return merged === printValue(mine.value) ? held : merged;
}

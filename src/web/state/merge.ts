// Joins two versions of one entry: from two tabs, or from this browser and a backup. Merging the
// same thing again changes nothing.
import { classroomDefinitionOf } from "./classroom-values.js";
import { GAME_PREFIX, parseEntry } from "./game-format.js";
import {
  isFromNewerPage,
  keyOfCopy,
  parseValue,
  printValue,
  SET_ASIDE_PREFIX,
  type StoredValue,
  VALUE_PREFIX,
} from "./store.js";
import { continues } from "./stored-game.js";
import { definitionOf } from "./values.js";

/** Where the two cannot be joined, a game is kept twice, and a value stays as it is. Damage is set aside. */
export function mergeEntry(entries: Map<string, string>, key: string, incoming: string): void {
  const held = entries.get(key);
  if (key.startsWith(SET_ASIDE_PREFIX)) {
    const [name] = key.slice(SET_ASIDE_PREFIX.length).split("#");
    entries.set(held === undefined ? key : keyOfCopy(entries, name, incoming), incoming);
    return;
  }
  const keepCopy = (text: string): unknown =>
    entries.set(keyOfCopy(entries, nameOf(key), text), text);
  const isSound = isReadable(key, incoming);
  if (!isSound) keepCopy(incoming);
  if (held === undefined) entries.set(key, incoming);
  else if (held === incoming || !isSound) return;
  else if (key.startsWith(GAME_PREFIX)) mergeGames(entries, key, held, incoming);
  else if (isReadable(key, held)) entries.set(key, mergeValues(key, held, incoming) ?? held);
  else if (!isFromNewerPage(held)) {
    keepCopy(held);
    entries.set(key, mergeValues(key, held, incoming) ?? incoming);
  }
}

export function isReadable(key: string, text: string): boolean {
  if (key.startsWith(GAME_PREFIX)) return parseEntry(nameOf(key), text) !== null;
  const definition = definitionAt(key);
  return definition === undefined || !parseValue(definition, text).isDamaged;
}

function definitionAt(key: string): StoredValue<unknown> | undefined {
  return definitionOf(nameOf(key)) ?? classroomDefinitionOf(nameOf(key));
}

function nameOf(key: string): string {
  return key.slice((key.startsWith(GAME_PREFIX) ? GAME_PREFIX : VALUE_PREFIX).length);
}

function mergeGames(
  entries: Map<string, string>,
  key: string,
  held: string,
  incoming: string,
): void {
  const [mine, theirs] = [held, incoming].map((text) => parseEntry(nameOf(key), text));
  const holdsAll = (one: typeof mine, other: typeof mine): boolean =>
    other?.every((game, index) => one?.[index] && continues(one[index], game)) === true;
  if (holdsAll(mine, theirs)) return;
  if (holdsAll(theirs, mine)) entries.set(key, incoming);
  else mergeEntry(entries, `${key}+`, incoming);
}

/** Undefined for a value that has no way to be joined. */
function mergeValues(key: string, held: string, incoming: string): string | undefined {
  const definition = definitionAt(key);
  if (!definition?.merge) return undefined;
  const [mine, theirs] = [held, incoming].map((text) => parseValue(definition, text));
  const merged = printValue(definition.merge(mine.value, theirs.value));
  return merged === printValue(mine.value) && !mine.isDamaged ? held : merged;
}

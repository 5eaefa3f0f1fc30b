// The stored format of games, version 3. An entry is JSON, and holds one played game or one loaded file.
import * as v from "valibot";
import { valueOrThrow } from "../../game/checked.js";
import { scoreGuess } from "../../game/clue.js";
import { type Game, gameStatus } from "../../game/game.js";
import { CLASSIC } from "../../game/rules.js";
import type { Rules } from "../../game/types.js";
import { validateSecret } from "../../game/validate.js";
import { gamesInOldEntry, migrateGameEntry } from "./migrations/games.js";
import { APP_PREFIX } from "./store.js";
import {
  GAME_KINDS,
  gamesOfFile,
  newStoredGame,
  type StoredGame,
  statusOf,
  timeOfId,
} from "./stored-game.js";
import { COUNT, FACTS, factsFitRules, RULES } from "./values.js";

export const GAME_PREFIX = `${APP_PREFIX}:`;
const VERSION = 3;
const MAX_ROUND = 1_000_000;
/** The last moment that a Date can hold. */
const TIME = v.pipe(COUNT, v.maxValue(8.64e15));

const GAME_FIELDS = {
  rules: RULES,
  secret: v.string(),
  guesses: v.array(v.pipe(v.string(), v.digits())),
};
const GAME = v.object(GAME_FIELDS);
const HINT = v.object({
  text: v.string(),
  facts: FACTS,
  because: v.array(v.string()),
  turn: COUNT,
  hasMore: v.boolean(),
});

const FILE_ENTRY = v.object({
  version: v.literal(VERSION),
  kind: v.literal("file"),
  games: v.array(GAME),
  endedAt: TIME,
  order: TIME,
  name: v.optional(v.string(), ""),
});

const GAME_ENTRY = v.object({
  version: v.literal(VERSION),
  ...GAME_FIELDS,
  status: v.string(),
  kind: v.picklist(GAME_KINDS.filter((kind) => kind !== "file")),
  link: v.string(),
  round: v.pipe(COUNT, v.maxValue(MAX_ROUND)),
  startedAt: TIME,
  endedAt: v.nullable(TIME),
  zone: v.optional(v.number()),
  order: TIME,
  hints: v.array(HINT),
  notes: FACTS,
  isDropped: v.boolean(),
});

const ENTRY = v.variant("kind", [FILE_ENTRY, GAME_ENTRY]);

/** Clues are not stored, because they follow from the rest. Of the rules, only the house rules are. */
function fieldsOf({ rules, secret, turns }: Game): object {
  const houseRules = Object.entries(rules).filter(
    ([name, value]) => value !== CLASSIC[name as keyof Rules],
  );
  return {
    rules: Object.fromEntries(houseRules),
    secret,
    guesses: turns.map(({ guess }) => guess),
  };
}

/** Throws if the numbers do not suit the rules. */
function gameOf({ rules, secret, guesses }: v.InferOutput<typeof GAME>): Game {
  if (guesses.some((guess) => guess.length !== rules.digits))
    throw new Error("A guess has the wrong length.");
  if (guesses.slice(0, -1).includes(secret)) throw new Error("A guess follows the win.");
  const turns = guesses.map((guess) => ({ guess, clue: scoreGuess(rules, secret, guess) }));
  return { rules, secret: valueOrThrow(validateSecret(rules, secret)), turns };
}

export function printGameEntry(stored: StoredGame): string {
  const { game, kind, link, round, startedAt, endedAt, zone, order, hints, notes, isDropped } =
    stored;
  const details = { kind, link, round, startedAt, endedAt, zone, order, hints, notes, isDropped };
  return JSON.stringify({
    version: VERSION,
    ...fieldsOf(game),
    status: statusOf(stored),
    ...details,
  });
}

export function printFileEntry(games: readonly Game[], name: string, order: number): string {
  return JSON.stringify({
    version: VERSION,
    kind: "file",
    games: games.map(fieldsOf),
    endedAt: Date.now(),
    order,
    name,
  });
}

/** Null if any part of it cannot be read. */
export function parseEntry(id: string, text: string): StoredGame[] | null {
  try {
    const entry = v.parse(ENTRY, migrateGameEntry(id, JSON.parse(text)));
    if (entry.kind === "file")
      return gamesOfFile(id, entry.games.map(gameOf), entry.endedAt, entry.order, entry.name);
    const stored = { ...entry, id, game: gameOf(entry), gaveUp: entry.status === "given up" };
    const facts = [...stored.notes, ...stored.hints.flatMap((hint) => hint.facts)];
    return statusOf(stored) === entry.status && factsFitRules(stored.game.rules, facts)
      ? [stored]
      : null;
  } catch {
    return null;
  }
}

/** The games that can still be read in a damaged entry, whose JSON may be broken. */
export function salvageGames(id: string, text: string): StoredGame[] {
  const pieces = [
    ...text.matchAll(/("rules":\{[^{}]*\},"secret":"\d+","guesses":\[(?:"\d+",?)*)/g),
  ];
  const games = pieces.flatMap(([piece]) => {
    try {
      return gameOf(v.parse(GAME, JSON.parse(`{${piece.replace(/,$/, "")}]}`)));
    } catch {
      return [];
    }
  });
  const [game, ...others] = [...games, ...gamesInOldEntry(text)];
  const time = timeOfId(id);
  if (game === undefined) return [];
  // A game that may still be open must not count as a loss.
  const isOpen =
    others.length === 0 &&
    gameStatus(game) === "playing" &&
    !/"given up"|"gaveUp":true|"file"/.test(text);
  if (!isOpen) return gamesOfFile(id, [game, ...others], time, time);
  return game.turns.length === 0 ? [] : [newStoredGame(id, game, "own", time)];
}

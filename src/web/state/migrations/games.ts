// Migrations of stored games. Old data is converted as it is read, and validated afterwards like
// any other, so opening it needs no free space. Each comment names the release that wrote the data.
import * as v from "valibot";
import { kindOfLink, parseLink, printLink } from "../../../classroom/links.js";
import { attempt } from "../../../game/checked.js";
import { type Game, playGuess, startGame } from "../../../game/game.js";
import { parseRules } from "../../../game/rule-flags.js";
import { CLASSIC } from "../../../game/rules.js";
import type { Fact } from "../../../logic/facts.js";
import { localDay } from "../../../session/streak.js";
import { statusOf, timeOfId } from "../stored-game.js";

/** Each digit had one mark: "out", "in", or the number of its place. */
const VERSION_1_MARK = v.union([v.picklist(["out", "in"]), v.number()]);

const VERSION_1_ENTRY = v.object({
  version: v.literal(1),
  record: v.string(),
  /** A loaded file had none. */
  progress: v.optional(
    v.object({
      link: v.string(),
      round: v.number(),
      gaveUp: v.boolean(),
      notes: v.record(v.string(), VERSION_1_MARK),
    }),
  ),
});

const VERSION_2_ENTRY = v.looseObject({
  version: v.literal(2),
  record: v.string(),
  kind: v.string(),
});
const DATED_ENTRY = v.object({
  link: v.string(),
  startedAt: v.number(),
  endedAt: v.nullable(v.number()),
  zone: v.optional(v.number()),
});

/** The same entry in version 3. Throws if it is old and damaged. */
export function migrateGameEntry(id: string, json: unknown): unknown {
  return fromVersion2(fromVersion1(id, json));
}

/** f09d1f1 and 7790b47 stored each game as the text of a record. */
function fromVersion2(json: unknown): unknown {
  if (!v.is(VERSION_2_ENTRY, json)) return json;
  const { record, kind, ...rest } = json;
  const games = readOldRecord(record).map(({ rules, secret, turns }) => ({
    rules,
    secret,
    guesses: turns.map(({ guess }) => guess),
  }));
  if (kind === "file") return { ...rest, version: 3, kind, games };
  if (games.length !== 1) throw new Error("An entry holds one game.");
  // They took a game for the daily one even before its day, which then could not be played.
  const isEarly =
    kind === "daily" &&
    v.is(DATED_ENTRY, json) &&
    `seed=${localDay(json.endedAt ?? json.startedAt, json.zone)}` < json.link;
  return { ...rest, ...games[0], version: 3, kind: isEarly ? "class" : kind };
}

/** Reads exactly what those releases printed. Clues follow from the guesses, so their words do not matter. */
function readOldRecord(record: string): Game[] {
  const games: Game[] = [];
  let rules = CLASSIC;
  for (const line of record.split("\n").filter(Boolean)) {
    const [, flags, secret, guess] = /^(?:# rules: (.*)|(\d+)|(\d+): .+)$/.exec(line) ?? [];
    const last = games.at(-1);
    if (flags !== undefined) rules = flags === "classic" ? CLASSIC : parseRules(flags);
    else if (secret !== undefined) games.push(startGame(rules, secret));
    else if (guess !== undefined && last) games[games.length - 1] = playGuess(last, guess);
    else throw new Error("The record is damaged.");
    if (secret !== undefined) rules = CLASSIC;
  }
  return games;
}

/** The games in a damaged entry of version 1 or 2. Its JSON may be broken, so it is cut at each escaped newline. */
export function gamesInOldEntry(text: string): Game[] {
  const lines = text
    .split(/"(?:kind|status|progress)"/)[0]
    .split("\\n")
    .slice(0, -1);
  return lines
    .join("\n")
    .replace(/^.*"/, "")
    .split("\n\n")
    .flatMap((record) => {
      try {
        return readOldRecord(record);
      } catch {
        return [];
      }
    });
}

/** 71ef20c stored games in version 1. This returns the same entry in version 2. */
function fromVersion1(id: string, json: unknown): unknown {
  if (!v.is(VERSION_1_ENTRY, json)) return json;
  const { record, progress } = json;
  // Version 1 knew only when a game began, so that stands for its end too.
  const time = timeOfId(id);
  const entry = { version: 2, record, order: time };
  if (progress === undefined) return { ...entry, kind: "file", endedAt: time };

  const { link, round, gaveUp, notes } = progress;
  const [game] = readOldRecord(record);
  const status = statusOf({ game, gaveUp });
  const parsed = attempt(() => parseLink(link));
  return {
    ...entry,
    status,
    kind: parsed.ok ? kindOfLink(parsed.value, round) : "own",
    link: parsed.ok ? printLink(parsed.value) : "",
    round,
    startedAt: time,
    endedAt: status === "open" ? null : time,
    hints: [],
    notes: Object.entries(notes).map(factOfMark),
    isDropped: false,
  };
}

function factOfMark([digit, mark]: [string, v.InferOutput<typeof VERSION_1_MARK>]): Fact {
  if (mark === "out") return { digit, status: "absent" };
  return mark === "in" ? { digit, status: "present" } : { digit, status: "at", place: mark };
}

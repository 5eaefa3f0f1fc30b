// Every migration of stored data. Old data is converted as it is read, and validated afterwards like
// any other, so opening it needs no free space. Each comment names the release that wrote the data.
import * as v from "valibot";
import { kindOfLink, parseLink, printLink } from "../../classroom/links.js";
import { attempt } from "../../game/checked.js";
import { sameRules } from "../../game/rules.js";
import type { Rules } from "../../game/types.js";
import type { Fact } from "../../logic/facts.js";
import { readRecord } from "../../record/read.js";
import { type StoredGame, statusOf, timeOfId } from "./stored-game.js";
import { readValue, type StoredValue, writeValue } from "./stored-value.js";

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

/** 71ef20c stored games in version 1. This returns the same entry in version 2. */
export function migrateGameEntry(id: string, json: unknown): unknown {
  if (!v.is(VERSION_1_ENTRY, json)) return json;
  const { record, progress } = json;
  // Version 1 knew only when a game began, so that stands for its end too.
  const time = timeOfId(id);
  const entry = { version: 2, record, order: time };
  if (progress === undefined) return { ...entry, kind: "file", endedAt: time };

  const { link, round, gaveUp, notes } = progress;
  const [game] = readRecord(record).games;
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

/** Up to f09d1f1 the house rules were not a setting. They were those of the latest own game. */
export function migrateHouseRules(setting: StoredValue<Rules>, latestOwn?: StoredGame): void {
  const rules = latestOwn?.game.rules ?? setting.initial;
  if (readValue(setting) === setting.initial && !sameRules(rules, setting.initial))
    writeValue(setting, rules);
}

const PROGRESS_WITHOUT_COUNTS = v.looseObject({
  step: v.number(),
  isSolved: v.boolean(),
  wasShown: v.optional(v.boolean()),
  furthest: v.optional(v.undefined()),
});

/** f09d1f1 did not count help with a puzzle. It noted only whether the steps showed the answer. */
export function migratePuzzleProgress(json: unknown): unknown {
  if (!v.is(PROGRESS_WITHOUT_COUNTS, json)) return json;
  const { step, isSolved, wasShown = false } = json;
  const steps = isSolved || wasShown ? Number(wasShown) : step;
  return { ...json, wrong: 0, steps, furthest: step };
}

/** f09d1f1 drew practice from every form of a technique. A stored seed must keep those clues. */
export function migrateLesson(json: Record<string, unknown>): Record<string, unknown> {
  return { anyForm: true, ...json };
}

/** f09d1f1 stored these in the tab. What is there is used until the browser has its own value. */
export function migrateFromTab<T>(inTab: StoredValue<T>): StoredValue<T> {
  return { ...inTab, scope: "browser", initial: readValue(inTab) };
}

// Migrations of settings, puzzles and lessons. Each comment names the release that wrote the data.
import * as v from "valibot";
import { sameRules } from "../../../game/rules.js";
import type { Rules } from "../../../game/types.js";
import { readValue, type StoredValue, writeValue } from "../store.js";
import type { StoredGame } from "../stored-game.js";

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

/** f09d1f1 stored progress on a linked puzzle in the tab. What is there is used until the browser has its own value. */
export function migrateFromTab<T>(inTab: StoredValue<T>): StoredValue<T> {
  return { ...inTab, scope: "shared", initial: readValue(inTab) };
}

/** 7790b47 had a choice of its own for a sheet whose code does not open the answers. Now none does. */
export function migrateAnswerStyle(style: string): string {
  return style === "None: it is homework" ? "No answers" : style;
}

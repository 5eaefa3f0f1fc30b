// Version 1 is turned into version 2 as it is read, so opening old data needs no room and no write.
import * as v from "valibot";
import { kindOfLink, parseLink, printLink } from "../../classroom/links.js";
import { attempt } from "../../game/checked.js";
import type { Fact } from "../../logic/facts.js";
import { readRecord } from "../../record/read.js";
import { statusOf } from "./stored-game.js";

/** Each digit had one mark: "out", "in", or the number of its place. */
const MARK = v.union([v.picklist(["out", "in"]), v.number()]);

export const VERSION_1 = v.object({
  version: v.literal(1),
  record: v.string(),
  /** A loaded file had none. */
  progress: v.optional(
    v.object({
      link: v.string(),
      round: v.number(),
      gaveUp: v.boolean(),
      notes: v.record(v.string(), MARK),
    }),
  ),
});

/** An id begins with the time at which it was made. */
export function timeOfId(id: string): number {
  return Number(/^\d{1,15}/.exec(id)?.[0] ?? 0);
}

/** The same entry in version 2. It is checked afterwards, like any other. */
export function fromVersion1(
  id: string,
  { record, progress }: v.InferOutput<typeof VERSION_1>,
): object {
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

function factOfMark([digit, mark]: [string, v.InferOutput<typeof MARK>]): Fact {
  if (mark === "out") return { digit, status: "absent" };
  return mark === "in" ? { digit, status: "present" } : { digit, status: "at", place: mark };
}

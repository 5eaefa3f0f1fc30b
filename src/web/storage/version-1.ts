// Version 1 is turned into version 2 as it is read, so opening old data needs no room and no write.
import { attempt } from "../../game/checked.js";
import { readRecord } from "../../record/read.js";
import { kindOfLink, parseLink, printLink } from "../links.js";
import { statusOf } from "./kept-game.js";

export type Stored = Record<string, unknown>;

/** An id begins with the time at which it was made. */
export function timeOfId(id: string): number {
  return Number(/^\d{1,15}/.exec(id)?.[0] ?? 0);
}

/** The same entry in version 2. It is checked afterwards, like any other. */
export function fromVersion1(id: string, { record, progress }: Stored): Stored {
  // Version 1 knew only when a game began, so that stands for its end too.
  const time = timeOfId(id);
  const entry = { version: 2, record, order: time };
  if (progress === undefined) return { ...entry, kind: "file", endedAt: time };

  const { link, round, gaveUp, notes } = progress as Stored;
  const [game] = readRecord(record as string).games;
  const status = statusOf({ game, gaveUp: gaveUp === true });
  const parsed = attempt(() => parseLink(link as string));
  return {
    ...entry,
    status,
    kind: parsed.ok ? kindOfLink(parsed.value, round as number) : "own",
    link: parsed.ok ? printLink(parsed.value) : "",
    round,
    startedAt: time,
    endedAt: status === "open" ? null : time,
    hints: [],
    notes: Object.entries(notes as Stored).map(factOfMark),
    isDropped: false,
  };
}

/** Each digit had one mark: "out", "in", or the number of its place. */
function factOfMark([digit, mark]: [string, unknown]): Stored {
  if (mark === "out") return { digit, status: "absent" };
  return mark === "in" ? { digit, status: "present" } : { digit, status: "at", place: mark };
}

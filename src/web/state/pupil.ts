// A pupil's side of the classroom: joining a class, and whose homework this device holds.
import { batch, computed } from "@preact/signals";
import { homeworkCode } from "../../classroom/hand-in.js";
import { type HomeworkWork, newWork } from "../../classroom/homework-work.js";
import { parseLink, printLink } from "../../classroom/links.js";
import { isSameName } from "../../classroom/names.js";
import { isPuzzleLink, parsePuzzleLink } from "../../classroom/puzzle-links.js";
import type { PuzzleSet } from "../../classroom/puzzle-set.js";
import { attempt } from "../../game/checked.js";
import type { Rules } from "../../game/types.js";
import { homeworkWork, parseWorkName, WORK_PREFIX, WORKING_PUPIL } from "./classroom-values.js";
import { latestGame } from "./game-finder.js";
import { namesUnder, readValue, removeValue, writeValue } from "./store.js";
import { withClueWords } from "./stored-game.js";
import { HOUSE_RULES } from "./values.js";

/** A class's clue words become the pupil's own, so that every screen uses them. */
export function adoptClueWords({ words }: Rules): void {
  const rules = readValue(HOUSE_RULES);
  if (rules.words !== words) writeValue(HOUSE_RULES, withClueWords(rules, words));
}

/** A teacher may also write a class's link by hand. Only the first visit joins, so Back changes nothing. */
export function adoptWordsOfNewLink(place: string): void {
  const link = attempt(() => parseLink(place));
  if (!link.ok || link.value.kind !== "seed" || !link.value.rules.words) return;
  if (!latestGame((stored) => stored.link === printLink(link.value)))
    adoptClueWords(link.value.rules);
}

/** All the work on this device, the newest first. */
export const begunWork = computed(() =>
  namesUnder(WORK_PREFIX)
    .flatMap((rest) => {
      const parts = parseWorkName(rest);
      const work = parts && readValue(homeworkWork(...parts));
      return work ? [{ sheet: parts[0], code: homeworkCode(parts[0]), work }] : [];
    })
    .sort((one, other) => other.work.startedAt - one.work.startedAt),
);

/** Null until the pupil has said who they are. */
export function openWork(sheet: PuzzleSet): HomeworkWork | null {
  const pupil = readValue(WORKING_PUPIL);
  return pupil?.code === homeworkCode(sheet) ? readValue(homeworkWork(sheet, pupil.name)) : null;
}

/** Opens this pupil's work. With `earlier`, that work becomes theirs, as when a name is corrected. */
export function workAs(sheet: PuzzleSet, name: string, earlier?: HomeworkWork): void {
  const stored = homeworkWork(sheet, name);
  batch(() => {
    if (earlier && !isSameName(earlier.name, name)) removeValue(homeworkWork(sheet, earlier.name));
    writeValue(
      stored,
      earlier ? { ...earlier, name } : (readValue(stored) ?? newWork(name, new Date())),
    );
    writeValue(WORKING_PUPIL, { code: homeworkCode(sheet), name });
  });
}

export function stopWorking(): void {
  removeValue(WORKING_PUPIL);
}

/** Whoever comes back to a homework may be the next pupil, so leaving it forgets the name. */
export function followHomework(place: string): void {
  const link = isPuzzleLink(place) ? attempt(() => parsePuzzleLink(place)) : null;
  if (!link?.ok || !link.value.isHomework || !openWork(link.value)) stopWorking();
}

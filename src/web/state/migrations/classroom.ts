// Moves a class, its tables and a pupil's homework from the keys of 7790b47 to today's.
import * as v from "valibot";
import { findHandIns, homeworkCode } from "../../../classroom/hand-in.js";
import { type Entry, sheetOf } from "../../../classroom/homework-table.js";
import { type HomeworkWork, mergeWork } from "../../../classroom/homework-work.js";
import { gamesOfClass } from "../../../classroom/joining.js";
import { mergeClasses, mergeTables, newTable } from "../../../classroom/markbook.js";
import { parsePuzzleLink } from "../../../classroom/puzzle-links.js";
import type { PuzzleSet } from "../../../classroom/puzzle-set.js";
import { attempt } from "../../../game/checked.js";
import {
  CLASSES,
  homeworkTable,
  homeworkWork,
  isHomeworkCode,
  linkOfKind,
} from "../classroom-values.js";
import {
  namesUnder,
  parseValue,
  readValue,
  removeValue,
  type StoredValue,
  setAside,
  sharedList,
  sharedValue,
  store,
  tabValue,
  VALUE_PREFIX,
  writeValue,
} from "../store.js";
import { progressUnder } from "../values.js";

const OLD_TABLE = v.object({
  code: v.pipe(v.string(), v.check(isHomeworkCode)),
  setAt: v.pipe(v.number(), v.minValue(0), v.maxValue(Date.UTC(9999, 0))),
  lines: v.array(v.string()),
});

export function migrateClassroom(): void {
  const moved: StoredValue<unknown>[] = [];
  const take = <T>(old: StoredValue<T>): T => {
    const text = store[old.scope].peek().get(VALUE_PREFIX + old.name);
    if (text === undefined) return old.initial;
    const { value, isDamaged } = parseValue(old, text);
    if (isDamaged) setAside(old.name, text);
    moved.push(old);
    return value;
  };

  // f09d1f1 kept the class's link in the tab.
  for (const define of [sharedValue, tabValue])
    addClass(take(define("seed-link", v.nullable(linkOfKind("seed")), null)));
  for (const table of take(sharedList("homework-tables", OLD_TABLE))) addTable(table);

  // A homework was stored as the link that was opened last, a name, and the progress on each puzzle.
  const lastOpened = take(sharedValue("homework", v.string(), ""));
  for (const link of [lastOpened, ...namesUnder("homework=").map((rest) => `homework=${rest}`)]) {
    const parsed = attempt(() => parsePuzzleLink(link));
    if (!parsed.ok) continue;
    const { rules, number } = parsed.value;
    const progress = number && take(sharedValue(link, v.nullable(progressUnder(rules)), null));
    const name = take(sharedValue(`name ${homeworkCode(parsed.value)}`, v.string(), ""));
    addWork(parsed.value, name, progress ? { [number]: progress } : {});
  }
  for (const code of namesUnder("name ").filter(isHomeworkCode))
    addWork(sheetOf(code), take(sharedValue(`name ${code}`, v.string(), "")), {});

  // If the storage is full, the old keys are the only safe copy, and this runs again at the next visit.
  if (store.unsaved.peek().length === 0) for (const old of moved) removeValue(old);
}

function addClass(link: string | null): void {
  if (link === null) return;
  const { seed } = gamesOfClass(link);
  const schoolClass = { id: seed, name: seed, link, pupils: [] };
  writeValue(CLASSES, mergeClasses(readValue(CLASSES), [schoolClass]));
}

function addTable({ code, setAt, lines }: v.InferOutput<typeof OLD_TABLE>): void {
  const entries = lines.map((line): Entry => {
    const [handIn] = findHandIns(line);
    return typeof handIn === "object" && homeworkCode(handIn.sheet) === code
      ? { line, pupil: handIn.name, status: "counted" }
      : { line, pupil: "A damaged line", status: "left out" };
  });
  const table = { ...newTable(sheetOf(code), null, new Date(setAt)), entries };
  const held = readValue(homeworkTable(code));
  writeValue(homeworkTable(code), held ? mergeTables(held, table) : table);
}

function addWork(sheet: PuzzleSet, name: string, puzzles: HomeworkWork["puzzles"]): void {
  const work = { name, workId: 0, startedAt: Date.now(), puzzles };
  const held = readValue(homeworkWork(sheet, name));
  writeValue(homeworkWork(sheet, name), held ? mergeWork(held, work) : work);
}

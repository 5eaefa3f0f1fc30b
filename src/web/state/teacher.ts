// The teacher's markbook, as it is read from the store and written back.
import { batch, computed } from "@preact/signals";
import { type Markbook, type SchoolClass, withOneLineEach } from "../../classroom/markbook.js";
import { CLASSES, homeworkTable, OPEN_CLASS, TABLE_PREFIX } from "./classroom-values.js";
import { namesUnder, readValue, removeValue, writeValue } from "./store.js";

export const markbook = computed(
  (): Markbook =>
    withOneLineEach({
      classes: readValue(CLASSES),
      tables: namesUnder(TABLE_PREFIX).flatMap((code) => readValue(homeworkTable(code)) ?? []),
    }),
);

/** The class that this tab has shown last, or else the newest. */
export const openClass = computed((): SchoolClass | undefined => {
  const classes = readValue(CLASSES);
  return classes.find(({ id }) => id === readValue(OPEN_CLASS)) ?? classes.at(-1);
});

export function saveMarkbook(changed: Markbook): void {
  const { classes, tables } = markbook.peek();
  batch(() => {
    if (changed.classes !== classes) writeValue(CLASSES, changed.classes);
    for (const table of changed.tables)
      if (!tables.includes(table)) writeValue(homeworkTable(table.code), table);
    for (const { code } of tables)
      if (!changed.tables.some((table) => table.code === code)) removeValue(homeworkTable(code));
  });
}

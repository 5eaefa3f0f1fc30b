// The teacher's side of homework: handing it out, and reading what comes back.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { pupilsOf, withSheets } from "../../../classroom/homework-tables.js";
import type { PuzzleSet } from "../../../classroom/puzzle-set.js";
import { plural } from "../../../game/text.js";
import { ConfirmButton } from "../../components/controls/dialog.js";
import { formatDate } from "../../components/text/game-text.js";
import { readValue, useStoredValue } from "../../state/store.js";
import { HOMEWORK_TABLES, OPEN_TABLE } from "../../state/values.js";
import { Handout } from "../classroom/handout.js";
import { ClassTable } from "./class-table.js";
import { HandInBox } from "./hand-in-box.js";

export function HomeworkResults(): JSX.Element {
  const [openCode, setOpenCode] = useStoredValue(OPEN_TABLE);
  const [storedTables, setTables] = useStoredValue(HOMEWORK_TABLES);
  // Deleting a table also clears the messages about its lines, by giving the box a new key.
  const [deletions, setDeletions] = useState(0);
  const tables = withSheets(storedTables);
  const table = tables.find(({ code }) => code === openCode) ?? tables.at(-1);
  // A table that is made later must not take this one's place.
  useLayoutEffect(() => table && setOpenCode(table.code), [table?.code]);
  const pupils = table ? pupilsOf(tables, table.sheet) : [];
  const deleteTable = (): void => {
    setTables(readValue(HOMEWORK_TABLES).filter(({ code }) => code !== table?.code));
    setDeletions(deletions + 1);
  };
  return (
    <div class="homework-results stack">
      <h2>Homework{table && `: ${describeTable(table)}`}</h2>
      {tables.length > 1 && (
        <label class="no-print">
          Show another homework
          <select value={table?.code} onChange={(event) => setOpenCode(event.currentTarget.value)}>
            {tables.map((each) => (
              <option key={each.code} value={each.code}>
                {describeTable(each)} ({each.code})
              </option>
            ))}
          </select>
        </label>
      )}
      <div class={pupils.length === 0 ? "cards no-print" : "stack no-print"}>
        {table && (
          <details class="card" key={table.code} open={pupils.length === 0}>
            <summary>Hand it out</summary>
            <Handout activity={table.sheet} />
          </details>
        )}
        <HandInBox key={deletions} sheet={table?.sheet} />
      </div>
      {table && pupils.length > 0 && <ClassTable sheet={table.sheet} pupils={pupils} />}
      {table && (
        <div class="no-print">
          <ConfirmButton
            question={`Delete this table of ${plural(pupils.length, "pupil")}? It cannot be brought back.`}
            yes="Yes, delete it"
            no="No, keep it"
            onYes={deleteTable}
          >
            Delete this table
          </ConfirmButton>
        </div>
      )}
    </div>
  );
}

function describeTable({ sheet, setAt }: { sheet: PuzzleSet; setAt: number }): string {
  return `${plural(sheet.count, `${sheet.kind} puzzle`)}, ${formatDate(new Date(setAt))}`;
}

// The teacher's side of homework: handing it out, and reading what comes back.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { plural } from "../../../game/text.js";
import { Button } from "../../components/controls/button.js";
import { ConfirmDialog } from "../../components/controls/dialog.js";
import { printDate } from "../../dates.js";
import { useRemembered } from "../../storage/remembered.js";
import { Handout } from "../classroom/handout.js";
import { ClassTable } from "./class-table.js";
import { Pasting } from "./pasting.js";
import { allTables, CHOSEN_TABLE, deleteTable, pupilsOf, type Table } from "./tables.js";

export function Marking(): JSX.Element {
  const [chosen, choose] = useRemembered(CHOSEN_TABLE);
  const [isAsking, setAsking] = useState(false);
  const [deletions, setDeletions] = useState(0);
  const tables = allTables();
  const table = tables.find(({ code }) => code === chosen) ?? tables.at(-1);
  // A table that is made later must not take this one's place.
  useLayoutEffect(() => table && choose(table.code), [table?.code]);
  const pupils = table ? pupilsOf(table.sheet) : [];
  return (
    <div class="marking stack">
      <h2>Homework{table && `: ${describeTable(table)}`}</h2>
      {tables.length > 1 && (
        <label class="unprinted">
          Show another homework
          <select value={table?.code} onChange={(event) => choose(event.currentTarget.value)}>
            {tables.map((each) => (
              <option key={each.code} value={each.code}>
                {describeTable(each)} ({each.code})
              </option>
            ))}
          </select>
        </label>
      )}
      <div class={pupils.length === 0 ? "cards unprinted" : "stack unprinted"}>
        {table && (
          <details class="card" key={table.code} open={pupils.length === 0}>
            <summary>Hand it out</summary>
            <Handout coded={table.sheet} />
          </details>
        )}
        <Pasting key={deletions} sheet={table?.sheet} />
      </div>
      {table && pupils.length > 0 && <ClassTable table={table} pupils={pupils} />}
      {table && (
        <div class="unprinted">
          <Button onClick={() => setAsking(true)}>Delete this table</Button>
        </div>
      )}
      {table && isAsking && (
        <ConfirmDialog
          question={`Delete this table of ${plural(pupils.length, "pupil")}? It cannot be brought back.`}
          yes="Yes, delete it"
          no="No, keep it"
          onYes={() => {
            deleteTable(table);
            setDeletions(deletions + 1);
          }}
          onClose={() => setAsking(false)}
        />
      )}
    </div>
  );
}

function describeTable({ sheet, setAt }: Table): string {
  return `${plural(sheet.count, `${sheet.kind} puzzle`)}, ${printDate(new Date(setAt))}`;
}

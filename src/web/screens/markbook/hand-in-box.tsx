// The box for pasting hand-in lines. It says where they went, and names those that are damaged.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { readPastedText } from "../../../classroom/hand-in.js";
import type { HomeworkTable } from "../../../classroom/homework-table.js";
import { addHandIns, classOf, findTable, type SchoolClass } from "../../../classroom/markbook.js";
import { plural, printable } from "../../../game/text.js";
import { Button } from "../../components/controls/forms.js";
import { announce } from "../../components/text/announce.js";
import { Name } from "../../components/text/names.js";
import { address, goTo, teacherAddress } from "../../state/router.js";
import { markbook, saveMarkbook } from "../../state/teacher.js";

interface PasteReport {
  /** The page that it belongs to. */
  readonly address: string;
  readonly summary: string;
  /** How many lines were new in each table that has changed. */
  readonly added: readonly (readonly [table: HomeworkTable, count: number])[];
  readonly damaged: readonly string[];
}

export function HandInBox(props: {
  schoolClass?: SchoolClass;
  table?: HomeworkTable;
}): JSX.Element {
  const [text, setText] = useState("");
  const [report, setReport] = useState<PasteReport | null>(null);
  useLayoutEffect(() => {
    if (report?.address !== address.value) setReport(null);
  }, [address.value]);
  const show = (
    summary: string,
    added: PasteReport["added"] = [],
    damaged: string[] = [],
  ): void => {
    setReport({ address: address.value, summary, added, damaged });
    announce(
      summary,
      damaged.length > 0 ? `${plural(damaged.length, "line")} could not be read.` : null,
    );
  };
  const add = (): void => {
    const found = readPastedText(text);
    if (!found.ok) {
      show(found.reason);
      return;
    }
    const before = markbook.value;
    const handIns = found.value.filter((line) => typeof line !== "string");
    const after = addHandIns(before, handIns, props.schoolClass?.id ?? null, new Date());
    saveMarkbook(after);
    const added = after.tables.flatMap((table): PasteReport["added"] => {
      const old = new Set(findTable(before, table.code)?.entries);
      const count = table.entries.filter((entry) => !old.has(entry)).length;
      return count > 0 ? [[table, count]] : [];
    });
    const total = added.reduce((sum, [, count]) => sum + count, 0);
    const repeated = handIns.length - total;
    if (added.length === 1 && !props.table) goTo(teacherAddress("homework", added[0][0].code));
    show(
      `Added ${plural(total, "line")}.${repeated > 0 ? ` Skipped ${plural(repeated, "repeated line")}.` : ""}`,
      added,
      [...new Set(found.value.filter((line) => typeof line === "string"))],
    );
    setText("");
  };
  return (
    <section class="card stack no-print">
      <div class="row">
        <label class="paste-field">
          <b>Paste what was handed in</b>
          <textarea
            rows={2}
            spellcheck={false}
            placeholder="Lines, whole messages, or a form's sheet of responses"
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </label>
        <Button class="primary" onClick={add}>
          Add to the table
        </Button>
      </div>
      {report && <p class="hint">{report.summary}</p>}
      {report?.added.some(([{ code }]) => code !== props.table?.code) && (
        <div class="row">
          {report.added.map(([table, count]) => (
            <Button key={table.code} onClick={() => goTo(teacherAddress("homework", table.code))}>
              {plural(count, "line")} in <Name>{table.title}</Name> (
              <Name>{classOf(markbook.value, table)?.name ?? "not in a class"}</Name>)
            </Button>
          ))}
        </div>
      )}
      {report?.damaged.map((line) => (
        <p class="message" key={line}>
          This line is damaged, so ask for it again: <Name>{printable(line.slice(0, 100))}</Name>
        </p>
      ))}
    </section>
  );
}

// The page of one homework: its results, the ways to hand it out, and changes to it.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { sortedByName } from "../../../classroom/class-list.js";
import { describeResult, resultsOf } from "../../../classroom/class-results.js";
import {
  type Entry,
  type HomeworkTable,
  handInOf,
  sheetOf,
} from "../../../classroom/homework-table.js";
import {
  classOf,
  giveEntry,
  type Markbook,
  moveEntry,
  pupilsOf,
  type SchoolClass,
  tablesOf,
  withoutTable,
} from "../../../classroom/markbook.js";
import { isSameName } from "../../../classroom/names.js";
import { printPuzzleLink } from "../../../classroom/puzzle-links.js";
import { plural } from "../../../game/text.js";
import { noonOf } from "../../../session/streak.js";
import { ConfirmButton, Dialog } from "../../components/controls/dialog.js";
import { Button, ChoiceForm } from "../../components/controls/forms.js";
import { formatDate } from "../../components/text/game-text.js";
import { Name } from "../../components/text/names.js";
import { goTo, teacherAddress } from "../../state/router.js";
import { writeValue } from "../../state/store.js";
import { markbook, saveMarkbook } from "../../state/teacher.js";
import { ANSWER_STYLE, type AnswerStyle } from "../../state/values.js";
import { Handout } from "../classroom/handout.js";
import { ClassTable } from "./class-table.js";
import { EditHomework } from "./homework-form.js";
import { describeScore } from "./questions.js";

export function TableHeading({ table }: { table: HomeworkTable }): JSX.Element {
  const schoolClass = classOf(markbook.value, table);
  return (
    <h2>
      <Name>{table.title}</Name> · {schoolClass && <Name>{`${schoolClass.name} · `}</Name>}
      {formatDate(noonOf(table.date))}
    </h2>
  );
}

export function TablePage({ table }: { table: HomeworkTable }): JSX.Element {
  const book = markbook.value;
  const results = resultsOf(book, table);
  const schoolClass = classOf(book, table);
  const sheet = sheetOf(table.code);
  const [openLine, setOpenLine] = useState("");
  const [isEditing, setEditing] = useState(false);
  const openEntry = table.entries.find(({ line }) => line === openLine);
  const leftOut = table.entries.filter(({ status }) => status === "left out");
  const showSheet = (answers: AnswerStyle): void => {
    writeValue(ANSWER_STYLE, answers);
    goTo(printPuzzleLink({ ...sheet, isHomework: false }));
  };
  const deleteTable = (): void => {
    saveMarkbook(withoutTable(book, table));
    goTo(schoolClass ? teacherAddress("class", schoolClass.id) : teacherAddress("homework"));
  };
  return (
    <>
      {table.entries.length > 0 && (
        <ClassTable table={table} results={results} onOpenEntry={({ line }) => setOpenLine(line)} />
      )}
      <details class="card no-print" open={table.entries.length === 0}>
        <summary>Hand it out</summary>
        <Handout activity={sheet} />
      </details>
      {leftOut.length > 0 && (
        <details class="card no-print">
          <summary>Lines that are left out</summary>
          <div class="row">
            {leftOut.map((entry) => (
              <Button key={entry.line} onClick={() => setOpenLine(entry.line)}>
                <Name>{entry.pupil}</Name>: {describeScore(entry)}
              </Button>
            ))}
          </div>
        </details>
      )}
      <div class="row no-print">
        <Button onClick={() => showSheet("No answers")}>See the sheet</Button>
        <Button onClick={() => showSheet("Worked solutions")}>See the answers</Button>
        <Button onClick={() => setEditing(true)}>
          {schoolClass ? "Change the title, date or class" : "Put it into a class"}
        </Button>
        <ConfirmButton
          question={`Delete this table of ${plural(results.rows.length, "pupil")}? It cannot be brought back.`}
          yes="Yes, delete it"
          no="No, keep it"
          onYes={deleteTable}
        >
          Delete this table
        </ConfirmButton>
      </div>
      {isEditing && <EditHomework table={table} onClose={() => setEditing(false)} />}
      {openEntry && <EntryDialog table={table} entry={openEntry} onClose={() => setOpenLine("")} />}
    </>
  );
}

/** One line in full. Here the teacher can also correct whose it is. */
function EntryDialog(props: { table: HomeworkTable; entry: Entry; onClose(): void }): JSX.Element {
  const { table, entry, onClose } = props;
  const book = markbook.value;
  const save = (changed: Markbook): undefined => {
    saveMarkbook(changed);
    onClose();
  };
  const others = sortedByName(pupilsOf(book, table))
    .map(({ name }) => name)
    .filter((name) => !isSameName(name, entry.pupil));
  const isCounted = entry.status === "counted";
  return (
    <Dialog title={entry.pupil} onClose={onClose}>
      <ol>
        {handInOf(entry)?.results.map((result, index) => (
          <li key={index}>
            Puzzle {index + 1}: {describeResult(result)}
          </li>
        ))}
      </ol>
      <ChoiceForm
        label="This line is really from"
        action="Move it"
        names={others}
        onSubmit={(name) => save(moveEntry(book, table, entry, name))}
      />
      <Button onClick={() => save(giveEntry(book, table, entry, isCounted ? null : entry.pupil))}>
        {isCounted ? "Leave this line out" : "Count this line"}
      </Button>
    </Dialog>
  );
}

/** The newest first. */
export function TableList({ schoolClass }: { schoolClass?: SchoolClass }): JSX.Element {
  const handedIn = ({ entries }: HomeworkTable): number =>
    entries.filter(({ status }) => status === "counted").length;
  return (
    <div class="presets">
      {tablesOf(markbook.value, schoolClass)
        .reverse()
        .map((table) => (
          <Button key={table.code} onClick={() => goTo(teacherAddress("homework", table.code))}>
            <Name>{table.title}</Name>{" "}
            <small>
              {formatDate(noonOf(table.date))} · {handedIn(table)}
              {schoolClass?.pupils.length ? ` of ${schoolClass.pupils.length}` : ""} handed in
            </small>
          </Button>
        ))}
    </div>
  );
}

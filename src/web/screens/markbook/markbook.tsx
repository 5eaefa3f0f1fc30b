// The teacher's pages for a class, its weeks and its homework, with the box for hand-ins above them.
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { decodeLinkPart } from "../../../classroom/links.js";
import { classOf, findTable, tablesOf } from "../../../classroom/markbook.js";
import { attempt } from "../../../game/checked.js";
import { Button } from "../../components/controls/forms.js";
import { Name } from "../../components/text/names.js";
import { OPEN_CLASS } from "../../state/classroom-values.js";
import { address, goTo, teacherAddress } from "../../state/router.js";
import { writeValue } from "../../state/store.js";
import { markbook } from "../../state/teacher.js";
import { ClassPage } from "./class-page.js";
import { HandInBox } from "./hand-in-box.js";
import { Questions } from "./questions.js";
import { TableHeading, TableList, TablePage } from "./table-page.js";
import { WeeksPage } from "./weeks-page.js";

export function MarkbookScreen(): JSX.Element {
  const book = markbook.value;
  const [, page, encoded = ""] = address.value.split("/");
  const decoded = attempt(() => decodeLinkPart(encoded));
  const subject = decoded.ok ? decoded.value : "";
  const table = page === "homework" ? findTable(book, subject) : undefined;
  const schoolClass = table ? classOf(book, table) : book.classes.find(({ id }) => id === subject);
  useLayoutEffect(() => {
    if (schoolClass) writeValue(OPEN_CLASS, schoolClass.id);
  }, [schoolClass?.id]);

  const isClassPage = schoolClass && page === "class";
  const backButton =
    schoolClass && !isClassPage ? (
      <Button onClick={() => goTo(teacherAddress("class", schoolClass.id))}>
        Back to <Name>{schoolClass.name}</Name>
      </Button>
    ) : (
      <Button onClick={() => goTo(table ? teacherAddress("homework") : "classroom")}>
        {table ? "All homework" : "All classes"}
      </Button>
    );
  const showsWeeks = schoolClass && page === "weeks";
  return (
    <div class="markbook stack">
      <div class="title-row">
        {table ? (
          <TableHeading table={table} />
        ) : (
          <h2>{schoolClass ? <Name>{schoolClass.name}</Name> : "Collect homework"}</h2>
        )}
        <div class="no-print">{backButton}</div>
      </div>
      {!showsWeeks && <HandInBox schoolClass={schoolClass} table={table} />}
      <Questions schoolClass={schoolClass} table={table} />
      {table && <TablePage key={table.code} table={table} />}
      {isClassPage && <ClassPage key={schoolClass.id} schoolClass={schoolClass} />}
      {showsWeeks && <WeeksPage schoolClass={schoolClass} />}
      {!table && !schoolClass && <AllTables />}
    </div>
  );
}

function AllTables(): JSX.Element {
  const book = markbook.value;
  const groups = [...book.classes, undefined].filter((each) => tablesOf(book, each).length > 0);
  return (
    <div class="cards">
      {groups.map((each) => (
        <section class="card stack" key={each?.id}>
          <h3>{each ? <Name>{each.name}</Name> : "Not in a class"}</h3>
          <TableList schoolClass={each} />
        </section>
      ))}
    </div>
  );
}

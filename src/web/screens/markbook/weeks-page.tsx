// Every pupil of a class against every homework.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Absence, type Totals, weeksCsv, weeksOf } from "../../../classroom/class-results.js";
import { sheetOf } from "../../../classroom/homework-table.js";
import type { SchoolClass } from "../../../classroom/markbook.js";
import { noonOf } from "../../../session/streak.js";
import { Button } from "../../components/controls/forms.js";
import { Name } from "../../components/text/names.js";
import { goTo, teacherAddress } from "../../state/router.js";
import { markbook } from "../../state/teacher.js";
import { PrintAndSave } from "./class-table.js";

/** Brings the column as near to the names as it can go, so that even a phone shows it. */
function scrollToColumn(box: HTMLElement, column: number): void {
  const headings = [...box.querySelectorAll("thead th")].map((cell) =>
    cell.getBoundingClientRect(),
  );
  box.scrollTo(headings[column].left - headings[0].right, 0);
}

export function WeeksPage({ schoolClass }: { schoolClass: SchoolClass }): JSX.Element {
  const all = weeksOf(markbook.value, schoolClass);
  const counts = all.tables.map(({ code }) => sheetOf(code).count);
  // Late in the year, the newest week is the one to see.
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => scrollToColumn(box.current as HTMLElement, all.tables.length), []);
  return (
    <section class="card stack" aria-label="The weeks">
      <div class="title-row">
        <h3>Puzzles solved, week by week</h3>
        <PrintAndSave fileName={`${schoolClass.name} weeks`} csv={() => weeksCsv(all)} />
      </div>
      <p class="muted">
        A figure in bold with ! means that the pupil solved half or fewer, and needs help. In
        brackets is how many they solved alone, if that is fewer. A dash means not handed in, and ?
        that a line waits for your answer.
      </p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="results weeks" tabIndex={0} ref={box}>
        <table>
          <thead>
            <tr>
              <th scope="col">Name</th>
              {all.tables.map(({ code, title, date }) => (
                <th scope="col" key={code}>
                  <Button onClick={() => goTo(teacherAddress("homework", code))}>
                    <Name>{title}</Name>{" "}
                    <small>
                      {noonOf(date).toLocaleDateString("en-GB", { day: "numeric", month: "short" })}
                    </small>
                  </Button>
                </th>
              ))}
              <th scope="col">Times needed help</th>
              <th scope="col">Times not handed in</th>
            </tr>
          </thead>
          <tbody>
            {all.pupils.map(({ name, weeks, timesNeededHelp, timesMissing }) => (
              <tr key={name}>
                <th scope="row">
                  <Name>{name}</Name>
                </th>
                {weeks.map((week, index) => (
                  <WeekCell key={index} week={week} count={counts[index]} />
                ))}
                <td>{timesNeededHelp}</td>
                <td>{timesMissing}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}

const ABSENCE_SYMBOLS: Readonly<Record<Absence, string>> = {
  "not handed in": "–",
  "not sure yet": "?",
  "not in the class yet": "",
};

function WeekCell({ week, count }: { week: Totals | Absence; count: number }): JSX.Element {
  if (typeof week === "string") return <td aria-label={week}>{ABSENCE_SYMBOLS[week]}</td>;
  const { solved, unaided, needsHelp } = week;
  return (
    <td class={needsHelp ? "low" : undefined}>
      {`${solved} of ${count}${unaided < solved ? ` (${unaided})` : ""}${needsHelp ? " !" : ""}`}
    </td>
  );
}

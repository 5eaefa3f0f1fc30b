// One homework's results: who needs help, who has not handed in, and each pupil against each puzzle.
import type { JSX } from "preact";
import {
  describeResult,
  mostMissed,
  type Outcome,
  outcomeOf,
  resultsCsv,
  type TableResults,
} from "../../../classroom/class-results.js";
import { type Entry, type HomeworkTable, sheetOf } from "../../../classroom/homework-table.js";
import { classOf } from "../../../classroom/markbook.js";
import { printPuzzleLink } from "../../../classroom/puzzle-links.js";
import { plural } from "../../../game/text.js";
import { Button, download } from "../../components/controls/forms.js";
import { Name, NameList } from "../../components/text/names.js";
import { goTo } from "../../state/router.js";
import { markbook } from "../../state/teacher.js";

const SYMBOLS: Readonly<Record<Outcome, [symbol: string, meaning: string]>> = {
  unaided: ["✓", "solved alone"],
  helped: ["(✓)", "solved after a wrong answer or a step"],
  unsolved: ["✗", "tried, but not solved"],
  untried: ["–", "not tried"],
};

interface ClassTableProps {
  readonly table: HomeworkTable;
  readonly results: TableResults;
  onOpenEntry(entry: Entry): void;
}

export function ClassTable({ table, results, onOpenEntry }: ClassTableProps): JSX.Element {
  const { rows, missing, unsure } = results;
  const sheet = sheetOf(table.code);
  const schoolClass = classOf(markbook.value, table);
  const hasClass = schoolClass !== undefined;
  const isSizeKnown = hasClass && unsure.length === 0;
  const waiting = table.entries.filter(({ status }) => status === "waiting").length;
  return (
    <section class="card stack" aria-label="Results">
      <div class="title-row">
        <h3>
          {isSizeKnown && `${rows.length} of `}
          {plural(rows.length + (isSizeKnown ? missing.length : 0), "pupil")} handed in
        </h3>
        <PrintAndSave
          fileName={`${schoolClass?.name ?? "homework"} ${table.date} ${table.title}`}
          csv={() => resultsCsv(table, results)}
        />
      </div>
      <p class="needs-help">
        <b>Needs help</b> (solved half or fewer: {Math.floor(sheet.count / 2)} of {sheet.count} at
        most):{" "}
        <NameList names={rows.filter(({ needsHelp }) => needsHelp).map(({ name }) => name)} />
      </p>
      {(missing.length > 0 || unsure.length === 0) && (
        <p class="not-handed-in">
          <b>Not handed in:</b>{" "}
          {hasClass ? <NameList names={missing} /> : "to see this, put the homework into a class."}
        </p>
      )}
      {unsure.length > 0 && (
        <p>
          <b>Not handed in, unless a question above finds their line:</b>{" "}
          <NameList names={unsure} />
        </p>
      )}
      {waiting > 0 && <p>Not counted yet: {plural(waiting, "line")} that you need to look at.</p>}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="results" tabIndex={0}>
        <table>
          <thead>
            <tr>
              {["Name", "Solved", "Solved alone", "Not tried"].map((heading) => (
                <th scope="col" key={heading}>
                  {heading}
                </th>
              ))}
              {Array.from({ length: sheet.count }, (_, index) => (
                <th scope="col" key={index} aria-label={`Puzzle ${index + 1}`}>
                  {index + 1}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row.entry.line}>
                <th scope="row">
                  <Button onClick={() => onOpenEntry(row.entry)}>
                    <Name>{row.name}</Name>
                  </Button>
                </th>
                <td class={row.needsHelp ? "low" : undefined}>{row.solved}</td>
                <td>{row.unaided}</td>
                <td>{row.untried}</td>
                {row.results.map((result, index) => (
                  <td
                    key={index}
                    class={outcomeOf(result)}
                    title={describeResult(result)}
                    aria-label={describeResult(result)}
                  >
                    {SYMBOLS[outcomeOf(result)][0]}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p class="muted table-key">
        {Object.values(SYMBOLS).map(([symbol, meaning]) => (
          <span key={symbol}>{`${symbol} ${meaning} `}</span>
        ))}
        <span>The table shows practice. It cannot tell whether a pupil cheated.</span>
      </p>
      <MostMissed table={table} results={results} />
    </section>
  );
}

function MostMissed({ table, results }: Omit<ClassTableProps, "onOpenEntry">): JSX.Element | null {
  const missed = mostMissed(results.rows);
  if (missed === null) return null;
  const number = missed.index + 1;
  const link = printPuzzleLink({ ...sheetOf(table.code), number, isHomework: false });
  return (
    <div class="title-row">
      <p>
        Puzzle {number} was missed most.
        {missed.unsolved > 0 && ` ${plural(missed.unsolved, "pupil")} tried, and did not solve it.`}
        {missed.untried > 0 && ` ${plural(missed.untried, "pupil")} did not try it.`}
        {missed.helped > 0 && ` ${plural(missed.helped, "pupil")} solved it, but not alone.`}
      </p>
      <Button class="secondary no-print" onClick={() => goTo(`projector/${link}`)}>
        Show puzzle {number} on the projector
      </Button>
    </div>
  );
}

export function PrintAndSave(props: { fileName: string; csv(): string }): JSX.Element {
  return (
    <div class="row no-print">
      <Button onClick={() => print()}>Print</Button>
      <Button onClick={() => download(`${props.fileName}.csv`, props.csv())}>Save as CSV</Button>
    </div>
  );
}

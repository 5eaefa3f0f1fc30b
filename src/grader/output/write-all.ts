// Writes everything in the folder of --out, and says what is left for the instructor to do.
import { listOf, plural, printable, quote } from "../../game/text.js";
import { type Filled, fillGradebook, type Gradebook } from "../marks/gradebook.js";
import type { Examined, Marked, Weights } from "../marks/marks.js";
import { writeSheet } from "../marks/sheet.js";
import { feedbackZip } from "./feedback.js";
import type { OutputFolder } from "./folder.js";
import { htmlReport } from "./html-report.js";

export interface Written {
  readonly all: readonly Marked[];
  readonly summary: readonly string[];
}

export function writeAll(
  folder: OutputFolder,
  examined: readonly Examined[],
  weights: Weights,
  gradebook: Gradebook | null,
): Written {
  const { rows, history, notices: sheetNotices } = folder.applyEdits(examined, weights);
  const all = rows.map(([marked]) => marked);
  const filled = gradebook && fillGradebook(gradebook, all);
  const notices = [...sheetNotices, ...(filled ? gradebookNotices(filled) : [])];
  const files = {
    "report.html": htmlReport(all, notices),
    "feedback.zip": feedbackZip(all),
    ...(filled && { "gradebook.csv": filled.text }),
  };
  folder.write(writeSheet(rows), files, history);

  const hasNoProgram = ({ checks, command }: Marked): boolean =>
    command === "" && checks.some(({ text }) => text.startsWith("I found no program"));
  const open = all.filter(({ points }) => points === null);
  const summary = [
    `${all.length - open.length} of ${plural(all.length, "student")} have a total.`,
    ...(filled
      ? [
          `The gradebook has ${plural(filled.count, "grade")} in the column ${quote(filled.heading, 60)}.`,
        ]
      : []),
    ...listed(
      "No total yet, because of a ?",
      open.filter((one) => !hasNoProgram(one) && one.edits.points === null),
    ),
    ...listed("No total yet, because there is no program", open.filter(hasNoProgram)),
    ...notices,
  ];
  return { all, summary };
}

function gradebookNotices({ absent, unmatched, warning }: Filled): string[] {
  return [
    ...listed(
      "In the gradebook, but handed in nothing",
      absent.map((name) => ({ name: quote(name, 80) })),
    ),
    ...listed("Handed in, but no row of the gradebook has their ID", unmatched),
    ...(warning ? [warning] : []),
  ];
}

function listed(title: string, students: readonly { name: string }[]): string[] {
  return students.length === 0
    ? []
    : [`${title}: ${listOf(students.map(({ name }) => printable(name)))}.`];
}

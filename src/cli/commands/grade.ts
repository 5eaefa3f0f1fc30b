import { plural, printable } from "../../game/text.js";
import type { Rules } from "../../game/types.js";
import { toCsv } from "../../record/csv.js";
import { type Grade, gradeRecord } from "../../record/grade.js";
import { EXIT } from "../exit.js";
import { isFile, isFolder, listFiles } from "../file-names.js";
import { type Arguments, allowOneOf, rulesOf } from "../flag-values.js";
import { readWholeFile } from "../read-record.js";
import { sayJson } from "../terminal/format.js";
import { drainOutput, say, warn, write } from "../terminal/output.js";

type Row = Grade & { readonly file: string };

const CAVEAT =
  'A pass says only that the record is right. A record cannot show whether the program picks at random, refuses bad guesses, lets you quit, plays again or asks for a file name. "pfb examine" plays the program to find out.';

/** Files that cannot be records. Grading one would fail a student whose work may be right. */
const OTHER_FILES: readonly (readonly [name: RegExp, advice: string])[] = [
  [
    /\.(py|pyw|ipynb|java|class|jar|c|cc|cpp|cxx|h|hpp|cs|[cm]?js|ts|rb|go|rs|kt|swift|php|exe)$/i,
    'it is a program, not a record. "pfb examine" runs programs.',
  ],
  [
    /\.(zip|7z|rar|tar|tgz|gz)$/i,
    'it is an archive. Unpack it to grade its records. "pfb examine" runs the programs in a zip.',
  ],
  [/\.(rtf|docx?|odt|pages|pdf|xlsx?|png|jpe?g)$/i, "it is not plain text. Ask for a .txt file."],
];

export async function grade(given: Arguments): Promise<number> {
  allowOneOf(given, "json", "csv");
  const rules = rulesOf(given);
  const { files, skipped } = listFiles(given.operands);
  const rows: Row[] = [];
  for (const file of files) {
    if (adviceFor(file) && isFile(file)) skipped.push(file);
    else rows.push({ file, ...(await gradeFile(file, rules)) });
  }
  const passed = rows.filter((row) => row.passed).length;
  process.exitCode = passed === files.length ? EXIT.done : EXIT.failed; // Even if a closed pipe ends the program early.
  const notes = skipped.map((name) => `none  ${printable(name)}: ${whySkipped(name)}`);
  if (given.flags.json) sayJson({ files: rows.map(fieldsOf) });
  else if (given.flags.csv)
    write(toCsv(rows.map((row) => ({ ...fieldsOf(row), notes: notesOn(row).join(" ") }))));
  else {
    const rest =
      notes.length > 0 ? `, and ${plural(notes.length, "other path")} gave no record` : "";
    say([...rows.flatMap(formatRow), ...notes].join("\n"));
    if (rows.length > 0)
      say("", `${passed} of ${plural(rows.length, "record")} passed${rest}.`, CAVEAT);
  }
  if (given.flags.json || given.flags.csv) for (const note of notes) warn(note);
  return process.exitCode;
}

function adviceFor(file: string): string | undefined {
  return OTHER_FILES.find(([name]) => name.test(file))?.[1];
}

function whySkipped(name: string): string {
  if (isFolder(name)) return "no record was taken from this folder.";
  return (
    adviceFor(name) ?? "its name is not that of a record. To grade it, name it on the command line."
  );
}

async function gradeFile(file: string, rules: Rules): Promise<Grade> {
  const text = await readWholeFile(file);
  if (text.ok) return gradeRecord(text.value, rules, drainOutput);
  const unexplained = [{ line: 0, message: text.reason }];
  return { games: 0, won: 0, passed: false, faults: 1, diagnoses: [], unexplained };
}

function fieldsOf({ file, games, won, passed, faults, diagnoses }: Row): Record<string, unknown> {
  return { file, games, won, passed, faults, diagnoses: diagnoses.map(({ name }) => name) };
}

function formatRow(row: Row): string[] {
  const { file, games, won, passed, faults } = row;
  const figures = `${plural(games, "game")}, ${won} won, ${plural(faults, "fault")}`;
  return [
    `${passed ? "pass" : "FAIL"}  ${printable(file)}: ${passed ? "the record is right, with " : ""}${figures}`,
    ...notesOn(row).map((note) => `      ${note}`),
  ];
}

function notesOn({ diagnoses, unexplained: [first, ...others] }: Row): string[] {
  const notes = diagnoses.map(({ text }) => text);
  if (first) notes.push(`${first.line === 0 ? "" : `Line ${first.line}: `}${first.message}`);
  if (others.length > 0) notes.push(`"pfb check" lists ${plural(others.length, "more fault")}.`);
  return notes;
}

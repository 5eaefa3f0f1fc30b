import { plural, printable } from "../../game/text.js";
import type { Rules } from "../../game/types.js";
import { toCsv } from "../../record/csv.js";
import { type Grade, gradeRecord } from "../../record/grade.js";
import { EXIT } from "../exit.js";
import { foldersWithoutRecord, listFiles } from "../file-names.js";
import { type Arguments, allowOneOf, rulesOf } from "../flag-values.js";
import { readWholeFile } from "../read-record.js";
import { sayJson } from "../terminal/format.js";
import { drainOutput, say, warn, write } from "../terminal/output.js";

type Row = Grade & { readonly file: string };

const LIMITS =
  'A pass says only that the record is right. A record cannot show whether the program picks at random, refuses bad guesses, lets you quit, plays again or asks for a file name. "pfb examine" plays the program to find out.';

export async function grade(given: Arguments): Promise<number> {
  allowOneOf(given, "json", "csv");
  const rules = rulesOf(given);
  const rows: Row[] = [];
  for (const file of listFiles(given.operands))
    rows.push({ file, ...(await gradeFile(file, rules)) });
  const passed = rows.filter((row) => row.passed).length;
  process.exitCode = passed === rows.length ? EXIT.done : EXIT.failed; // Even if a closed pipe ends the program early.
  const folders = foldersWithoutRecord(given.operands);
  const leftOut = folders.map(
    (folder) => `none  ${printable(folder)}: no record was taken from this folder`,
  );
  if (given.flags.json) sayJson({ files: rows.map(fieldsOf) });
  else if (given.flags.csv)
    write(toCsv(rows.map((row) => ({ ...fieldsOf(row), notes: notesOn(row).join(" ") }))));
  else {
    const rest =
      folders.length > 0 ? `, and ${plural(folders.length, "folder")} gave no record` : "";
    say(
      ...rows.flatMap(showRow),
      ...leftOut,
      "",
      `${passed} of ${plural(rows.length, "record")} passed${rest}.`,
      LIMITS,
    );
  }
  if (given.flags.json || given.flags.csv) for (const line of leftOut) warn(line);
  return process.exitCode;
}

async function gradeFile(file: string, rules: Rules): Promise<Grade> {
  const text = await readWholeFile(file);
  if (text.ok) return gradeRecord(text.value, rules, drainOutput);
  return {
    games: 0,
    won: 0,
    passed: false,
    faults: 1,
    diagnoses: [],
    unexplained: [{ line: 0, message: text.reason }],
  };
}

function fieldsOf({ file, games, won, passed, faults, diagnoses }: Row): Record<string, unknown> {
  return { file, games, won, passed, faults, diagnoses: diagnoses.map(({ name }) => name) };
}

function showRow(row: Row): string[] {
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

// What the tables say about the pupils, on the screen and in a CSV file. It is only what they did:
// a hand-in does not show how a puzzle was solved.
import { plural } from "../game/text.js";
import { toCsv } from "../record/csv.js";
import { findPupil, hasList, type Pupil, pupilsCalled, sortedByName } from "./class-list.js";
import { type Entry, type HomeworkTable, handInOf, sheetOf } from "./homework-table.js";
import { classOf, type Markbook, pupilsOf, type SchoolClass, tablesOf } from "./markbook.js";
import { type MergeSuggestion, strangersIn, suggestMerges } from "./pupil-changes.js";
import { isUnaided, type PuzzleResult } from "./puzzle-progress.js";

export interface Totals {
  readonly solved: number;
  readonly unaided: number;
  readonly untried: number;
  readonly needsHelp: boolean;
}

export interface PupilRow extends Totals {
  readonly name: string;
  readonly results: readonly PuzzleResult[];
  readonly entry: Entry;
}

export interface TableResults {
  /** The weakest first. */
  readonly rows: readonly PupilRow[];
  /** The pupils of the class who have not handed in. */
  readonly missing: readonly string[];
  /** Those who have no line yet, but may get one when the teacher has answered a question. */
  readonly unsure: readonly string[];
}

export type Absence = "not handed in" | "not sure yet" | "not in the class yet";

export interface Weeks {
  readonly tables: readonly HomeworkTable[];
  readonly pupils: readonly {
    readonly name: string;
    readonly weeks: readonly (Totals | Absence)[];
    readonly timesNeededHelp: number;
    readonly timesMissing: number;
  }[];
}

export type Outcome = "unaided" | "helped" | "unsolved" | "untried";

export function outcomeOf(result: PuzzleResult): Outcome {
  if (result.isSolved) return isUnaided(result) ? "unaided" : "helped";
  return result.isTried ? "unsolved" : "untried";
}

export function describeResult(result: PuzzleResult): string {
  const { isSolved, isTried, wrong, steps } = result;
  if (!isTried) return "Not tried yet";
  if (isUnaided(result)) return "✓ No help needed";
  const help = [
    wrong > 0 && plural(wrong, "wrong answer"),
    steps > 0 && `${plural(steps, "step")} shown`,
  ];
  return `${isSolved ? "✓" : "Not solved yet:"} ${help.filter(Boolean).join(", ") || "made notes"}`;
}

export function totalsOf(results: readonly PuzzleResult[]): Totals {
  const solved = results.filter(({ isSolved }) => isSolved).length;
  return {
    solved,
    unaided: results.filter(isUnaided).length,
    untried: results.filter(({ isTried }) => !isTried).length,
    needsHelp: solved <= results.length / 2,
  };
}

function suggestionsFor(book: Markbook, schoolClass?: SchoolClass): MergeSuggestion[] {
  return schoolClass ? suggestMerges(book, schoolClass) : [];
}

export function resultsOf(
  book: Markbook,
  table: HomeworkTable,
  suggestions: readonly MergeSuggestion[] = suggestionsFor(book, classOf(book, table)),
): TableResults {
  const pupils = pupilsOf(book, table);
  const rows = table.entries.flatMap((entry) => {
    const results = entry.status === "counted" && handInOf(entry)?.results;
    if (!results) return [];
    const name = findPupil(pupils, entry.pupil)?.name ?? entry.pupil;
    return [{ name, results, entry, ...totalsOf(results) }];
  });
  const hasRow = ({ name }: Pupil): boolean => rows.some((row) => row.name === name);
  const strangers = strangersIn(pupils, suggestions);
  const mayHaveLine = new Set([
    // A name that is like none on the list may be anybody's.
    ...(strangers.some(hasRow) ? pupils : []),
    ...table.entries.flatMap(({ pupil, status }) =>
      status === "waiting" ? pupilsCalled(pupils, pupil) : [],
    ),
    ...suggestions.flatMap(({ from, into }) => (hasRow(from) || hasRow(into) ? [from, into] : [])),
  ]);
  // Beside the teacher's list, a name that is still in question is not yet a pupil who owes work.
  const inQuestion = hasList(pupils) ? [...strangers, ...suggestions.map(({ from }) => from)] : [];
  const absent = sortedByName(pupils).filter(
    (pupil) =>
      !hasRow(pupil) && !inQuestion.includes(pupil) && (pupil.joinedOn ?? "") <= table.date,
  );
  return {
    rows: sortedByName(rows).sort(
      (one, other) =>
        one.solved - other.solved || one.unaided - other.unaided || other.untried - one.untried,
    ),
    missing: absent.filter((pupil) => !mayHaveLine.has(pupil)).map(({ name }) => name),
    unsure: absent.filter((pupil) => mayHaveLine.has(pupil)).map(({ name }) => name),
  };
}

/** The puzzle that most pupils did not solve. Of several, the one that gave most trouble. */
export function mostMissed(
  rows: readonly Pick<PupilRow, "results">[],
): { index: number; unsolved: number; untried: number; helped: number } | null {
  const [worst] = (rows[0]?.results ?? [])
    .map((_, index) => {
      const count = (outcome: Outcome): number =>
        rows.filter(({ results }) => outcomeOf(results[index]) === outcome).length;
      return {
        index,
        unsolved: count("unsolved"),
        untried: count("untried"),
        helped: count("helped"),
      };
    })
    .sort(
      (one, other) =>
        other.unsolved + other.untried - (one.unsolved + one.untried) ||
        other.unsolved - one.unsolved ||
        other.helped - one.helped,
    );
  return worst && worst.unsolved + worst.untried + worst.helped > 0 ? worst : null;
}

export function weeksOf(book: Markbook, schoolClass: SchoolClass): Weeks {
  const tables = tablesOf(book, schoolClass);
  const suggestions = suggestMerges(book, schoolClass);
  const results = tables.map((table) => resultsOf(book, table, suggestions));
  const pupils = sortedByName(schoolClass.pupils).map(({ name }) => {
    const weeks = results.map(({ rows, missing, unsure }): Totals | Absence => {
      if (missing.includes(name)) return "not handed in";
      if (unsure.includes(name)) return "not sure yet";
      return rows.find((row) => row.name === name) ?? "not in the class yet";
    });
    return {
      name,
      weeks,
      timesNeededHelp: weeks.filter((week) => typeof week === "object" && week.needsHelp).length,
      // Homework that nobody has handed in is not due yet.
      timesMissing: weeks.filter(
        (week, index) => week === "not handed in" && results[index].rows.length > 0,
      ).length,
    };
  });
  return { tables, pupils };
}

const yesOrNo = (value?: boolean): string => (value === undefined ? "" : value ? "yes" : "no");

/** A pupil who has not handed in gets empty cells, because a 0 would count in an average. */
export function resultsCsv(table: HomeworkTable, { rows, missing, unsure }: TableResults): string {
  const puzzles = Array.from({ length: sheetOf(table.code).count }, (_, index) => index);
  const all: Partial<PupilRow>[] = [...rows, ...[...unsure, ...missing].map((name) => ({ name }))];
  return toCsv(
    all.map(({ name, solved, unaided, untried, needsHelp, results }) =>
      Object.fromEntries([
        ["Name", name],
        ["Solved", solved ?? ""],
        ["Solved alone", unaided ?? ""],
        ...puzzles.flatMap((index) => [
          [`Puzzle ${index + 1} solved`, yesOrNo(results?.[index].isSolved)],
          [`Puzzle ${index + 1} wrong answers`, results?.[index].wrong ?? ""],
          [`Puzzle ${index + 1} steps`, results?.[index].steps ?? ""],
        ]),
        ["Not tried", untried ?? ""],
        ["Needs help", yesOrNo(needsHelp)],
        [
          "Handed in",
          unsure.includes(name ?? "") ? "not sure yet" : yesOrNo(results !== undefined),
        ],
      ]),
    ),
  );
}

/** Each figure has a column of its own, because a spreadsheet would take "4/6" for a date. */
export function weeksCsv({ tables, pupils }: Weeks): string {
  const counts = tables.map(({ code }) => sheetOf(code).count);
  return toCsv(
    pupils.map(({ name, weeks, timesNeededHelp, timesMissing }) =>
      Object.fromEntries([
        ["Name", name],
        ["Times needed help", timesNeededHelp],
        ["Times not handed in", timesMissing],
        ...tables.flatMap(({ title, date }, index) => {
          const heading = `${index + 1}. ${title} (${date})`;
          const week: Partial<Totals> = typeof weeks[index] === "object" ? weeks[index] : {};
          return [
            [`${heading}: solved, of ${counts[index]}`, week.solved ?? ""],
            [`${heading}: solved alone`, week.unaided ?? ""],
            [`${heading}: not tried`, week.untried ?? ""],
          ];
        }),
      ]),
    ),
  );
}

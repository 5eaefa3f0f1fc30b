// The marks as a report, a table of the class, JSON and spreadsheet rows.
import stringWidth from "fast-string-width";
import { listOf, plural, printable } from "../../game/text.js";
import { isCheck, type Mark, type Marked, problemsIn } from "../marks/marks.js";

const MARKS = { pass: "pass", fail: "FAIL", undecided: "?" } as const;
const WIDEST_TABLE = 120;
const UNDECIDED = "A ? is undecided. It is not a fail: a person must try that check.";

export function jsonEntry({
  name,
  id,
  command,
  passed,
  points,
  maxPoints,
  marks,
  topics,
}: Marked): object {
  const isFound = { found: true, missing: false, "not in language": null, unknown: null };
  return {
    name,
    id,
    command,
    passed,
    points,
    maxPoints,
    checks: marks
      .filter(isCheck)
      .map(({ name, result, text, transcript }) => ({ name, result, text, transcript })),
    topics: topics.map(({ name, status, file, line }) => ({
      name,
      found: isFound[status],
      file,
      line,
    })),
  };
}

export function csvRow({ name, isLate, passed, marks }: Marked): Record<string, unknown> {
  const results = Object.fromEntries(marks.map((mark) => [mark.name, mark.result]));
  const notes = problemsIn(marks).map(([names, { text }]) => `${names}: ${text}`);
  return { name, late: isLate, passed, ...results, notes };
}

/** "ana: 8 passed, 1 failed and 1 undecided". */
export function showScore(marked: Marked): string {
  const words = { pass: "passed", fail: "failed", undecided: "undecided" };
  const counts = Object.entries(words).flatMap(([kind, word]) => {
    const count = marked.marks.filter(({ result }) => result === kind).length;
    return count > 0 ? [`${count} ${word}`] : [];
  });
  return `${labelOf(marked)}: ${listOf(counts)}`;
}

export function showOne(marked: Marked): string[] {
  return [
    headingOf(marked),
    ...marked.marks.flatMap((mark) => showCheck(mark.name.padEnd(10), mark)),
    "",
    ...showTopics(marked),
    `${showScore(marked)}. ${showPoints(marked)}`,
    ...legend([marked]),
    "",
  ];
}

function showPoints({ points, maxPoints }: Marked): string {
  return points === null ? "There is no total yet." : `Points: ${points} of ${maxPoints}.`;
}

function showTopics({ topics }: Marked): string[] {
  const used = topics
    .filter(({ status }) => status === "found")
    .map(({ name, file, line }) => `${name} (${printable(file ?? "")}:${line})`);
  const unused = topics.filter(({ status }) => status === "missing").map(({ name }) => name);
  return [
    ...(used.length > 0 ? [`Topics used: ${used.join(", ")}.`] : []),
    ...(unused.length > 0 ? [`Topics not used: ${unused.join(", ")}.`] : []),
  ];
}

export function showClass(all: readonly Marked[], width: number): string[] {
  const others = all.filter(({ passed }) => !passed);
  const unsure = others.filter(({ marks }) =>
    marks.every(({ result }) => result !== "fail"),
  ).length;
  return [
    ...table(all, width),
    "",
    ...others.flatMap((marked) => [
      `${headingOf(marked)}. ${showPoints(marked)}`,
      ...problemsIn(marked.marks).flatMap(([names, check]) => showCheck(`${names}:`, check)),
      "",
    ]),
    `${all.length - others.length} of ${plural(all.length, "program")} passed every check.`,
    ...(unsure > 0 ? [`Failed none, but need a look by hand: ${unsure}.`] : []),
    ...legend(all),
  ];
}

/** The mark at the start of each line keeps a program's words apart from ours. */
export function showDialogue({ result, transcript }: Mark): string[] {
  return result === "pass" ? [] : transcript.map((line) => `        | ${printable(line)}`);
}

function showCheck(title: string, check: Mark): string[] {
  const line = `  ${MARKS[check.result].padEnd(4)}  ${title} ${printable(check.text)}`;
  return [line, ...showDialogue(check)];
}

/** A name that is too wide for its column gets a line of its own, so that none is cut. */
function table(all: readonly Marked[], screenWidth: number): string[] {
  const headings = all[0].marks.filter(isCheck).map(({ name }) => name);
  const room = Math.min(screenWidth, WIDEST_TABLE) - ` ${headings.join(" ")}`.length;
  const widths = all.map((marked) => stringWidth(labelOf(marked)));
  const column = Math.max(0, ...widths.filter((width) => width <= room));
  const row = (label: string, cells: readonly string[]): string[] => {
    const gap = column - stringWidth(label);
    if (gap < 0) return [label, ...row("", cells)];
    const padded = cells.map((cell, index) => cell.padEnd(headings[index].length));
    return [`${label}${" ".repeat(gap)} ${padded.join(" ")}`.trimEnd()];
  };
  const marksOf = ({ marks }: Marked): string[] =>
    marks.filter(isCheck).map(({ result }) => MARKS[result]);
  return [...row("", headings), ...all.flatMap((marked) => row(labelOf(marked), marksOf(marked)))];
}

function legend(all: readonly Marked[]): string[] {
  const checks = all.flatMap((marked) => marked.marks);
  return checks.some(({ result }) => result === "undecided") ? [UNDECIDED] : [];
}

function labelOf({ name, isLate }: Marked): string {
  return `${printable(name)}${isLate ? " (late)" : ""}`;
}

function headingOf(marked: Marked): string {
  return `${labelOf(marked)}${marked.command ? `, with: ${printable(marked.command)}` : ""}`;
}

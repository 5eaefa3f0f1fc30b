// The marks as a report, a table of the class, JSON and spreadsheet rows.
import stringWidth from "fast-string-width";
import { listOf, plural, printable } from "../../game/text.js";
import type { CheckResult } from "../checks/verdict.js";

export interface Marked {
  readonly name: string;
  readonly isLate: boolean;
  readonly command: string;
  readonly passed: boolean;
  readonly checks: readonly CheckResult[];
}

const MARKS = { pass: "pass", fail: "FAIL", undecided: "?" } as const;
const WIDEST_TABLE = 99;
const UNDECIDED = "A ? is undecided. It is not a fail: a person must try that check.";

export function jsonEntry({ name, command, passed, checks }: Marked): object {
  return {
    name,
    command,
    passed,
    checks: checks.map(({ name, result, text, transcript }) => ({
      name,
      result,
      text,
      transcript,
    })),
  };
}

export function csvRow({ name, isLate, passed, checks }: Marked): Record<string, unknown> {
  const results = Object.fromEntries(checks.map((check) => [check.name, check.result]));
  const notes = reasonsIn(checks).map(([names, { text }]) => `${names}: ${text}`);
  return { name, late: isLate, passed, ...results, notes };
}

/** "ana: 8 passed, 1 failed and 1 undecided". */
export function showScore(marked: Marked): string {
  const words = { pass: "passed", fail: "failed", undecided: "undecided" };
  const counts = Object.entries(words).flatMap(([kind, word]) => {
    const count = marked.checks.filter(({ result }) => result === kind).length;
    return count > 0 ? [`${count} ${word}`] : [];
  });
  return `${labelOf(marked)}: ${listOf(counts)}`;
}

export function showOne(marked: Marked): string[] {
  return [
    headingOf(marked),
    ...marked.checks.flatMap((check) => showCheck(check.name.padEnd(10), check)),
    "",
    `${showScore(marked)}.`,
    ...legend([marked]),
    "",
  ];
}

export function showClass(all: readonly Marked[], width: number): string[] {
  const others = all.filter(({ passed }) => !passed);
  const unsure = others.filter(({ checks }) =>
    checks.every(({ result }) => result !== "fail"),
  ).length;
  return [
    ...table(all, width),
    "",
    ...others.flatMap((marked) => [
      headingOf(marked),
      ...reasonsIn(marked.checks).flatMap(([names, check]) => showCheck(`${names}:`, check)),
      "",
    ]),
    `${all.length - others.length} of ${plural(all.length, "program")} passed every check.`,
    ...(unsure > 0 ? [`Failed none, but need a look by hand: ${unsure}.`] : []),
    ...legend(all),
  ];
}

/** The mark at the start of each line keeps a program's words apart from ours. */
export function showDialogue({ result, transcript }: CheckResult): string[] {
  return result === "pass" ? [] : transcript.map((line) => `        | ${printable(line)}`);
}

function showCheck(title: string, check: CheckResult): string[] {
  const line = `  ${MARKS[check.result].padEnd(4)}  ${title} ${printable(check.text)}`;
  return [line, ...showDialogue(check)];
}

/** The checks that did not pass. Those with the same reason are named together. */
function reasonsIn(checks: readonly CheckResult[]): [names: string, first: CheckResult][] {
  const open = checks.filter(({ result }) => result !== "pass");
  return open.flatMap((check) => {
    const alike = open.filter(({ result, text }) => result === check.result && text === check.text);
    return alike[0] === check ? [[alike.map(({ name }) => name).join(", "), check]] : [];
  });
}

/** A name that is too wide for its column gets a line of its own, so that none is cut. */
function table(all: readonly Marked[], screenWidth: number): string[] {
  const headings = all[0].checks.map(({ name }) => name);
  const room = Math.min(screenWidth, WIDEST_TABLE) - ` ${headings.join(" ")}`.length;
  const widths = all.map((marked) => stringWidth(labelOf(marked)));
  const column = Math.max(0, ...widths.filter((width) => width <= room));
  const row = (label: string, cells: readonly string[]): string[] => {
    const gap = column - stringWidth(label);
    if (gap < 0) return [label, ...row("", cells)];
    const padded = cells.map((cell, index) => cell.padEnd(headings[index].length));
    return [`${label}${" ".repeat(gap)} ${padded.join(" ")}`.trimEnd()];
  };
  const marksOf = ({ checks }: Marked): string[] => checks.map(({ result }) => MARKS[result]);
  return [...row("", headings), ...all.flatMap((marked) => row(labelOf(marked), marksOf(marked)))];
}

function legend(all: readonly Marked[]): string[] {
  const checks = all.flatMap((marked) => marked.checks);
  return checks.some(({ result }) => result === "undecided") ? [UNDECIDED] : [];
}

function labelOf({ name, isLate }: Marked): string {
  return `${printable(name)}${isLate ? " (late)" : ""}`;
}

function headingOf(marked: Marked): string {
  return `${labelOf(marked)}${marked.command ? `, with: ${printable(marked.command)}` : ""}`;
}

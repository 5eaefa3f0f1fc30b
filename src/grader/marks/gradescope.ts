// Gradescope's result file: one point for each check that passed.
import { accessSync, constants, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { printable } from "../../game/text.js";
import { CHECK_NAMES, type CheckResult } from "../checks/results.js";
import { showDialogue } from "./report.js";

const LARGEST_RESULT_BYTES = 10_000_000;
// A point for "undecided" would reward a program that cannot be understood at all.
const UNDECIDED =
  "UNDECIDED, which is not a fail. This point is not given yet: ask your instructor to mark it by hand.";

/** Throws unless the file can be written, and is new, empty or an earlier result. */
export function checkResultFile(path: string): void {
  const old = statSync(path, { throwIfNoEntry: false });
  if (old?.isDirectory()) throw new Error("it is a folder");
  if (old?.isFile() && old.size > 0 && !(old.size <= LARGEST_RESULT_BYTES && isOurResult(path)))
    throw new Error("it already holds something else, so I left it alone. Name another file");
  accessSync(dirname(path), constants.W_OK);
}

export function writeResultFile(path: string, checks: readonly CheckResult[]): void {
  checkResultFile(path);
  writeFileSync(path, `${JSON.stringify({ tests: checks.map(testOf) })}\n`);
}

function testOf(check: CheckResult): object {
  const { name, result, text } = check;
  const warning = result === "undecided" ? [UNDECIDED] : [];
  const output = [...warning, printable(text), ...showDialogue(check)].join("\n");
  return { name, score: result === "pass" ? 1 : 0, max_score: 1, output };
}

function isOurResult(path: string): boolean {
  try {
    const { tests } = JSON.parse(readFileSync(path, "utf8"));
    return tests.every((test: CheckResult) => CHECK_NAMES.includes(test.name) && "score" in test);
  } catch {
    return false;
  }
}

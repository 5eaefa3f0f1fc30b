// Gradescope's result file: one point for each check that passed.
import { accessSync, constants, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { describeFileError } from "../../cli/file-errors.js";
import { pathOf } from "../../cli/file-names.js";
import { toJson } from "../../cli/terminal/format.js";
import { warn } from "../../cli/terminal/output.js";
import { Refusal } from "../../game/checked.js";
import { plural, printable } from "../../game/text.js";
import { CHECK_NAMES, type CheckResult } from "../checks/results.js";
import { showDialogue } from "./report.js";

const LARGEST_RESULT_BYTES = 10_000_000;
// A point for "undecided" would reward a program that cannot be understood at all.
const UNDECIDED =
  "UNDECIDED, which is not a fail. This point is not given yet: ask your instructor to mark it by hand.";

/** Refuses a file that cannot be written, before any program has been run for nothing. */
export function checkResultFile(name: string): void {
  writing(name, (path) => accessSync(dirname(path), constants.W_OK));
}

export function writeResultFile(name: string, checks: readonly CheckResult[]): void {
  writing(name, (path) => writeFileSync(path, `${toJson({ tests: checks.map(testOf) })}\n`));
  const undecided = checks.filter(({ result }) => result === "undecided").length;
  if (undecided > 0)
    warn(
      `${printable(name)} gives no point for ${plural(undecided, "undecided check")}. Mark by hand.`,
    );
}

function testOf(check: CheckResult): object {
  const { name, result, text } = check;
  const warning = result === "undecided" ? [UNDECIDED] : [];
  const output = [...warning, printable(text), ...showDialogue(check)].join("\n");
  return { name, score: result === "pass" ? 1 : 0, max_score: 1, output };
}

function writing(name: string, work: (path: string) => void): void {
  try {
    const path = pathOf(name);
    const old = statSync(path, { throwIfNoEntry: false });
    if (old?.isDirectory()) throw new Error("it is a folder");
    if (old?.isFile() && old.size > 0 && !(old.size <= LARGEST_RESULT_BYTES && isOurResult(path)))
      throw new Error("it already holds something else, so I left it alone. Name another file");
    work(path);
  } catch (error) {
    throw new Refusal(`I cannot write ${printable(name)}: ${describeFileError(error, "writing")}.`);
  }
}

function isOurResult(path: string): boolean {
  try {
    const { tests } = JSON.parse(readFileSync(path, "utf8"));
    return tests.every((test: CheckResult) => CHECK_NAMES.includes(test.name) && "score" in test);
  } catch {
    return false;
  }
}

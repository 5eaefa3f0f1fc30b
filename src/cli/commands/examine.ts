// Reads the flags of "pfb examine", hands the work to the grader, and prints the marks.
import { statSync } from "node:fs";
import { describeFileError } from "../../files/errors.js";
import { Refusal } from "../../game/checked.js";
import { listOf, plural, printable, quote } from "../../game/text.js";
import { findRunner } from "../../grader/build/program.js";
import { checkExaminable } from "../../grader/checks/examine.js";
import { CHECK_NAMES, type CheckName, type ExamineOptions } from "../../grader/checks/results.js";
import { examineAll } from "../../grader/examine.js";
import { checkResultFile, writeResultFile } from "../../grader/marks/gradescope.js";
import {
  csvRow,
  jsonEntry,
  type Marked,
  showClass,
  showOne,
  showScore,
} from "../../grader/marks/report.js";
import { readClass, type Submission } from "../../grader/submissions/submissions.js";
import { isZip } from "../../grader/submissions/zip.js";
import { toCsv } from "../../record/csv.js";
import { EXIT, UsageError } from "../exit.js";
import { resolvePath } from "../file-names.js";
import { type Arguments, allowOneOf, rulesOf, textFlag } from "../flag-values.js";
import { sayJson } from "../terminal/format.js";
import { say, screenWidth, warn, withProgress, write } from "../terminal/output.js";

const LIMITS =
  "Running a program cannot show the functions and loops that the assignment asks for. Read the code for those.";

export async function examine(given: Arguments): Promise<number> {
  const { flags, operands } = given;
  allowOneOf(given, "json", "csv");
  allowOneOf(given, "class", "gradescope");
  const options = optionsOf(given);
  const resultFile = textFlag(given, "gradescope");
  if (resultFile !== undefined) {
    if (operands.length > 1) throw new UsageError("--gradescope takes one student's program.");
    withPath(resultFile, "write", checkResultFile);
  }
  const isClass = flags.class === true;
  const submissions = isClass ? classesOf(operands) : operands.map(programAt);
  const runner = await findRunner({ noSandbox: flags["no-sandbox"] === true, isClass });

  // The report ends by saying this. A lack of a sandbox is worth knowing before anything runs.
  if (flags.json || flags.csv || !runner.isSandboxed) warn(runner.description);
  const isSingle = !isClass && submissions.length === 1;
  let done = 0;
  const work = examineAll(submissions, runner, options, (marked) => {
    if (!isSingle) warn(`[${++done}/${submissions.length}] ${showScore(marked)}`);
  });
  const all = await (isSingle ? withProgress(work, (seconds) => `Playing it: ${seconds} s`) : work);
  process.exitCode = all.every(({ passed }) => passed) ? EXIT.done : EXIT.failed; // Even if a closed pipe ends the program early.

  if (resultFile !== undefined) saveForGradescope(resultFile, all[0]);
  if (flags.json) sayJson({ programs: all.map(jsonEntry) });
  else if (flags.csv) write(toCsv(all.map(csvRow)));
  else {
    const report = isClass ? showClass(all, screenWidth()) : all.flatMap(showOne);
    say(...report, LIMITS, runner.description);
  }
  return process.exitCode;
}

function optionsOf(given: Arguments): ExamineOptions {
  const options = { rules: rulesOf(given), answers: answersOf(given), skip: skippedOf(given) };
  checkExaminable(options.rules);
  const command = textFlag(given, "command");
  if (command?.trim() === "") throw new UsageError("--command needs a value: --command TEXT.");
  return { ...options, command };
}

function answersOf({ lists }: Arguments): ExamineOptions["answers"] {
  return (lists.answer ?? []).map((text) => {
    const [question, ...answer] = text.split("=");
    if (answer.length === 0 || question.trim() === "")
      throw new UsageError(
        `--answer needs some words of the question, "=" and what to type, as in: --answer "which level=1". I got ${quote(text)}.`,
      );
    return [question.trim(), answer.join("=")];
  });
}

function skippedOf({ lists }: Arguments): CheckName[] {
  const names = (lists.skip ?? []).flatMap((text) => text.toLowerCase().match(/[^\s,]+/g) ?? []);
  const unknown = names.find((name) => !CHECK_NAMES.includes(name as CheckName));
  if (unknown)
    throw new UsageError(`There is no check ${quote(unknown)}. Skip ${listOf(CHECK_NAMES, "or")}.`);
  const skip = CHECK_NAMES.filter((name) => names.includes(name));
  if (skip.length === CHECK_NAMES.length) throw new UsageError("--skip must leave one check.");
  return skip;
}

function programAt(name: string): Submission {
  const path = withPath(name, "examine", (found) => found);
  if (isZip(path))
    throw new UsageError(
      `${printable(name)} is a zip. Unpack it, or add --class if it is a class.`,
    );
  return { name, isLate: false, open: (use) => use(path) };
}

function classesOf(operands: readonly string[]): Submission[] {
  return operands.flatMap((name) =>
    withPath(name, "examine", readClass).map((one) =>
      operands.length > 1 ? { ...one, name: `${name}: ${one.name}` } : one,
    ),
  );
}

function saveForGradescope(name: string, { checks }: Marked): void {
  withPath(name, "write", (path) => writeResultFile(path, checks));
  const undecided = checks.filter(({ result }) => result === "undecided").length;
  if (undecided > 0)
    warn(
      `${printable(name)} gives no point for ${plural(undecided, "undecided check")}. Mark by hand.`,
    );
}

/** Calls `use` with the path that a typed name means, and puts any file error into words. */
function withPath<T>(name: string, action: "examine" | "write", use: (path: string) => T): T {
  try {
    const path = resolvePath(name);
    if (action === "examine") statSync(path);
    return use(path);
  } catch (error) {
    const reason = describeFileError(error, action === "write" ? "writing" : "reading");
    throw new Refusal(`I cannot ${action} ${printable(name)}: ${reason}.`);
  }
}

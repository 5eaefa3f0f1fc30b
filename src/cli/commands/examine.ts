// Reads the flags of "pfb examine", hands the work to the grader, and prints the marks.
import { realpathSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { describeFileError } from "../../files/errors.js";
import { Refusal } from "../../game/checked.js";
import { listOf, plural, printable, quote } from "../../game/text.js";
import { CHECK_NAMES, type CheckName, MAX_DIGITS } from "../../grader/checks/verdict.js";
import { type ExamineOptions, examineAll } from "../../grader/examine.js";
import { checkResultFile, writeResultFile } from "../../grader/marks/gradescope.js";
import {
  csvRow,
  jsonEntry,
  type Marked,
  showClass,
  showOne,
  showScore,
} from "../../grader/marks/report.js";
import { describeIsolation, findRunner, type Runner } from "../../grader/sandbox/runner.js";
import { readClass, type Submission } from "../../grader/submissions/submissions.js";
import { isZip } from "../../grader/submissions/zip.js";
import { toCsv } from "../../record/csv.js";
import { EXIT, UsageError } from "../exit.js";
import { resolvePath } from "../file-names.js";
import { type Arguments, allowOneOf, rulesOf, textFlag } from "../flag-values.js";
import { askYesNo } from "../terminal/ask.js";
import { sayJson } from "../terminal/format.js";
import { LineReader } from "../terminal/line-reader.js";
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
  const runner = await chooseRunner(given);

  // The report ends by saying this. A lack of a sandbox is worth knowing before anything runs.
  if (flags.json || flags.csv || runner.isolation.kind !== "bubblewrap")
    warn(describeIsolation(runner));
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
    say(...report, LIMITS, describeIsolation(runner));
  }
  return process.exitCode;
}

/** Without a sandbox, nothing runs unless the user agrees. */
async function chooseRunner({ flags, operands }: Arguments): Promise<Runner> {
  // Other students' work may lie beside a single program.
  const paths = operands.map((name) => realpathSync(resolvePath(name)));
  const hidden = flags.class ? paths : [...paths, ...paths.map((path) => dirname(path))];
  const runner = await findRunner({ noSandbox: flags["no-sandbox"] === true, hidden });
  // Gradescope's container is thrown away afterwards, and the program has no rights in it.
  const isAutograder = flags.gradescope !== undefined && runner.isolation.kind === "user";
  if (runner.sandboxProblem === null || isAutograder) return runner;

  const risk = `There is no sandbox here, so a student's program could harm this computer. ${runner.sandboxProblem}`;
  const canAsk = process.stdin.isTTY && process.stdout.isTTY;
  if (!canAsk)
    throw new Refusal(`${risk}\nI ran nothing. To run the programs anyway, add --no-sandbox.`);
  warn(risk);
  const input = new LineReader();
  const answer = await askYesNo(input, "Run the programs anyway?", "no").finally(() =>
    input.close(),
  );
  if (answer === "no") throw new Refusal("I ran nothing.");
  return runner;
}

function optionsOf(given: Arguments): ExamineOptions {
  const options = { rules: rulesOf(given), answers: answersOf(given), checks: checksOf(given) };
  if (options.rules.digits > MAX_DIGITS)
    throw new Refusal(`I can examine games of up to ${MAX_DIGITS} digits.`);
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

function checksOf({ lists }: Arguments): CheckName[] {
  const names = (lists.skip ?? []).flatMap((text) => text.toLowerCase().match(/[^\s,]+/g) ?? []);
  const unknown = names.find((name) => !CHECK_NAMES.includes(name as CheckName));
  if (unknown)
    throw new UsageError(`There is no check ${quote(unknown)}. Skip ${listOf(CHECK_NAMES, "or")}.`);
  const checks = CHECK_NAMES.filter((name) => !names.includes(name));
  if (checks.length === 0) throw new UsageError("--skip must leave one check.");
  return checks;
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
    warn(`${printable(name)} leaves ${plural(undecided, "undecided check")} to be marked by hand.`);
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

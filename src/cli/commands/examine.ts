// Plays students' programs and marks them. It is the only command that runs other people's code.
import { statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { Refusal } from "../../game/checked.js";
import { listOf, printable, quote } from "../../game/text.js";
import { findRunner, type Runner, withProgram } from "../../grader/build/program.js";
import { checkExaminable, examineProgram } from "../../grader/checks/examine.js";
import { CHECK_NAMES, type CheckName, type ExamineOptions } from "../../grader/checks/results.js";
import type { Clock, Program } from "../../grader/dialogue/terminal.js";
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
import { describeFileError } from "../file-errors.js";
import { pathOf } from "../file-names.js";
import { type Arguments, allowOneOf, rulesOf, textFlag } from "../flag-values.js";
import { sayJson } from "../terminal/format.js";
import { say, warn, write } from "../terminal/output.js";
import { showProgress } from "../terminal/progress.js";

const CLOCK: Clock = { now: () => performance.now(), sleep };
/** One more than the cores, because a program often only waits. */
const AT_ONCE = availableParallelism() + 1;
const LIMITS =
  "Running a program cannot show the functions and loops that the assignment asks for. Read the code for those.";

export async function examine(given: Arguments): Promise<number> {
  const { flags, operands } = given;
  allowOneOf(given, "json", "csv");
  allowOneOf(given, "class", "gradescope");
  const options = { rules: rulesOf(given), answers: answersOf(given), skip: skippedOf(given) };
  checkExaminable(options.rules);
  const command = textFlag(given, "command");
  if (command?.trim() === "") throw new UsageError("--command needs a value: --command TEXT.");
  const resultFile = textFlag(given, "gradescope");
  if (resultFile !== undefined) {
    if (operands.length > 1) throw new UsageError("--gradescope takes one student's program.");
    checkResultFile(resultFile);
  }
  const submissions = flags.class ? classesOf(operands) : operands.map(programAt);
  const runner = await chooseRunner(given);

  // The report ends by saying this. A lack of a sandbox is worth knowing before anything runs.
  if (flags.json || flags.csv || !runner.isSandboxed) warn(runner.description);
  const isOne = !flags.class && submissions.length === 1;
  const wipe = isOne ? showProgress((seconds) => `Playing it: ${seconds} s`) : null;
  let done = 0;
  const all = await inParallel(submissions, async (submission) => {
    const marked = await mark(submission, runner, command, options);
    if (!isOne) warn(`[${++done}/${submissions.length}] ${showScore(marked)}`);
    return marked;
  });
  wipe?.();
  process.exitCode = all.every(({ passed }) => passed) ? EXIT.done : EXIT.failed; // Even if a closed pipe ends the program early.

  if (resultFile !== undefined) writeResultFile(resultFile, all[0].checks);
  if (flags.json) sayJson({ programs: all.map(jsonEntry) });
  else if (flags.csv) write(toCsv(all.map(csvRow)));
  else say(...(flags.class ? showClass(all) : all.flatMap(showOne)), LIMITS, runner.description);
  return process.exitCode;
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
  const path = reading(name, (found) => found);
  if (isZip(path))
    throw new UsageError(
      `${printable(name)} is a zip. Unpack it, or add --class if it is a class.`,
    );
  return { name, isLate: false, open: (use) => use(path) };
}

function classesOf(operands: readonly string[]): Submission[] {
  return operands.flatMap((name) =>
    reading(name, readClass).map((one) =>
      operands.length > 1 ? { ...one, name: `${name}: ${one.name}` } : one,
    ),
  );
}

function reading<T>(name: string, read: (path: string) => T): T {
  try {
    const path = pathOf(name);
    statSync(path);
    return read(path);
  } catch (error) {
    throw new Refusal(
      `I cannot examine ${printable(name)}: ${describeFileError(error, "reading")}.`,
    );
  }
}

async function chooseRunner({ flags }: Arguments): Promise<Runner> {
  const noSandbox = flags["no-sandbox"] === true;
  const runner = await findRunner({ noSandbox });
  if (flags.class && !runner.isSandboxed && !noSandbox)
    throw new Refusal(
      "There is no sandbox here, so a student's program could read or change your files. I ran nothing. Install bubblewrap (on Linux), or add --no-sandbox to run the class anyway.",
    );
  return runner;
}

async function mark(
  { name, isLate, open }: Submission,
  runner: Runner,
  command: string | undefined,
  options: ExamineOptions,
): Promise<Marked> {
  const play = async (program: Program): Promise<Marked> => {
    const checks = await examineProgram(program, options, CLOCK);
    const passed = checks.every(({ result }) => result === "pass");
    return { name, isLate, command: program.command, passed, checks };
  };
  try {
    return await open((path) => withProgram(runner, path, command, play));
  } catch (error) {
    // One broken submission must not stop the rest.
    const reason = `I could not examine it: ${describeFileError(error, "reading").replace(/\.$/, "")}.`;
    return play({ kind: "unavailable", command: command ?? "", reason, transcript: [] });
  }
}

/** The results keep the order of the items. */
async function inParallel<T, R>(items: readonly T[], work: (item: T) => Promise<R>): Promise<R[]> {
  const results: R[] = [];
  const queue = items.entries();
  const takeTurns = async (): Promise<void> => {
    for (const [index, item] of queue) results[index] = await work(item);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, takeTurns));
  return results;
}

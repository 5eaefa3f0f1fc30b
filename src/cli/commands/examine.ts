// "pfb examine": opens the files that were named, hands the work to the grader, and prints the marks.
import { readFileSync, realpathSync } from "node:fs";
import { dirname } from "node:path";
import { describeFileError } from "../../files/errors.js";
import { Refusal } from "../../game/checked.js";
import { plural, printable } from "../../game/text.js";
import { examineAll } from "../../grader/examine.js";
import { readGradebook } from "../../grader/marks/gradebook.js";
import { type Marked, markStudent } from "../../grader/marks/marks.js";
import { OutputFolder } from "../../grader/output/folder.js";
import { checkResultFile, writeResultFile } from "../../grader/output/gradescope.js";
import {
  csvRow,
  jsonEntry,
  showClass,
  showOne,
  showScore,
} from "../../grader/output/text-report.js";
import { writeAll } from "../../grader/output/write-all.js";
import { describeIsolation, findRunner, type Runner } from "../../grader/sandbox/runner.js";
import { sourceParser } from "../../grader/source/parse.js";
import { isZip } from "../../grader/submissions/archives.js";
import {
  readClass,
  readSubmission,
  type Submission,
} from "../../grader/submissions/submissions.js";
import { toCsv } from "../../record/csv.js";
import { distPath } from "../dist.js";
import { EXIT, UsageError } from "../exit.js";
import { resolvePath } from "../file-names.js";
import { type Arguments, allowOneOf } from "../flag-values.js";
import { askYesNo } from "../terminal/ask.js";
import { sayJson } from "../terminal/format.js";
import { LineReader } from "../terminal/line-reader.js";
import { drainOutput, say, screenWidth, warn, withProgress, write } from "../terminal/output.js";
import { filledFlag, optionsOf, weightsOf } from "./examine-flags.js";

/** The build sets this to a hash of the source. */
declare const SOURCE_HASH: string;

export async function examine(given: Arguments): Promise<number> {
  const { flags, operands } = given;
  allowOneOf(given, "json", "csv");
  allowOneOf(given, "class", "gradescope");
  const [options, weights] = [optionsOf(given), weightsOf(given)];
  const out = filledFlag(given, "out", "DIR");
  const [resultFile, gradebookFile] = ["gradescope", "gradebook"].map((name) =>
    filledFlag(given, name, "FILE"),
  );
  if (gradebookFile && !out)
    throw new UsageError("--gradebook needs --out DIR, where the filled copy goes.");
  if (resultFile && operands.length > 1)
    throw new UsageError("--gradescope takes one student's program.");

  // Whatever can be refused is refused before any program runs.
  if (resultFile) await withPath(resultFile, "write", checkResultFile);
  const gradebook = gradebookFile
    ? await withPath(gradebookFile, "read", (path) => readGradebook(readFileSync(path)))
    : null;
  const ownFiles = await Promise.all(
    [out, gradebookFile].flatMap((name) => (name ? withPath(name, "write", (path) => path) : [])),
  );
  const submissions = await submissionsOf(given, ownFiles);
  const folder = out ? new OutputFolder(ownFiles[0], out, gradebook !== null) : null;
  const runner = await chooseRunner(given, ownFiles);

  const isForScript = flags.json || flags.csv;
  // The report ends by saying this. A lack of a sandbox is worth knowing before anything runs.
  if (isForScript || runner.isolation.kind !== "bubblewrap") warn(describeIsolation(runner));
  const isSingle = !flags.class && submissions.length === 1;
  const services = {
    runner,
    parse: sourceParser(distPath("grammars")),
    cache: folder,
    version: SOURCE_HASH,
  };
  let done = 0;
  const work = examineAll(submissions, options, services, (one) => {
    if (!isSingle)
      warn(`[${++done}/${submissions.length}] ${showScore(markStudent(one, weights))}`);
  });
  const examined = await (isSingle
    ? withProgress(work, (seconds) => `Playing it: ${seconds} s`)
    : work);

  const written = folder && writeAll(folder, examined, weights, gradebook);
  const all = written?.all ?? examined.map((one) => markStudent(one, weights));
  process.exitCode = all.every(({ passed }) => passed) ? EXIT.done : EXIT.failed; // Even if a closed pipe ends the program early.
  if (resultFile) await saveForGradescope(resultFile, all[0]);

  const summary = written
    ? [
        ...written.summary,
        `Open report.html in ${printable(out ?? "")}. To change a mark, edit marks.csv there, and run this again.`,
      ]
    : [];
  if (flags.json) sayJson({ programs: all.map(jsonEntry) });
  else if (flags.csv) write(toCsv(all.map(csvRow)));
  else if (!flags.class) say(...all.flatMap(showOne), describeIsolation(runner));
  else if (!written) say(...showClass(all, screenWidth()), describeIsolation(runner));
  for (const line of summary) (isForScript ? warn : say)(line);
  // On Windows, a terminal that never printed keeps a thread of node-pty alive, whatever we do.
  if (process.platform === "win32") await drainOutput().then(() => process.exit());
  return process.exitCode;
}

async function submissionsOf(
  { flags, operands }: Arguments,
  ownFiles: readonly string[],
): Promise<Submission[]> {
  const submissions: Submission[] = [];
  for (const name of new Set(operands)) {
    if (isZip(name) && !flags.class)
      throw new UsageError(
        `${printable(name)} is a zip. Unpack it, or add --class if it is a class.`,
      );
    const found = await withPath(name, "examine", (path) =>
      flags.class ? readClass(path, ownFiles) : [readSubmission(path, name, ownFiles)],
    );
    const needsPrefix = flags.class && operands.length > 1;
    submissions.push(
      ...found.map((one) => (needsPrefix ? { ...one, name: `${name}: ${one.name}` } : one)),
    );
  }
  return submissions;
}

/** Without a sandbox, nothing runs unless the user agrees. */
async function chooseRunner(
  { flags, operands }: Arguments,
  ownFiles: readonly string[],
): Promise<Runner> {
  // Other students' work may lie beside a single program.
  const paths = operands.map((name) => realpathSync(resolvePath(name)));
  const beside = flags.class ? [] : paths.map((path) => dirname(path));
  const hidden = [...paths, ...beside, ...ownFiles.map((path) => realpathSync(path))];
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

async function saveForGradescope(name: string, marked: Marked): Promise<void> {
  await withPath(name, "write", (path) => writeResultFile(path, marked.marks));
  const undecided = marked.marks.filter(({ result }) => result === "undecided").length;
  if (undecided > 0)
    warn(`${printable(name)} leaves ${plural(undecided, "undecided check")} to be marked by hand.`);
}

/** Calls `use` with the path that a typed name means, and puts any file error into words. */
async function withPath<T>(
  name: string,
  action: "examine" | "read" | "write",
  use: (path: string) => T | Promise<T>,
): Promise<T> {
  try {
    return await use(resolvePath(name));
  } catch (error) {
    const reason = describeFileError(error, action === "write" ? "writing" : "reading");
    throw new Refusal(`I cannot ${action} ${printable(name)}: ${reason}.`);
  }
}

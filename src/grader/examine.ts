// Takes submissions through every stage: unpack, build, play, check. It is the only code that runs
// other people's programs.
import { availableParallelism } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { describeFileError } from "../files/errors.js";
import { type Runner, withProgram } from "./build/program.js";
import { examineProgram } from "./checks/examine.js";
import type { ExamineOptions } from "./checks/results.js";
import type { Clock, Program } from "./dialogue/terminal.js";
import type { Marked } from "./marks/report.js";
import type { Submission } from "./submissions/submissions.js";

const CLOCK: Clock = { now: () => performance.now(), sleep };
/** One more than the cores, because a program often only waits. */
const CONCURRENCY = availableParallelism() + 1;

/** The results keep the order of the submissions. `onMarked` gets each as soon as it is ready. */
export async function examineAll(
  submissions: readonly Submission[],
  runner: Runner,
  options: ExamineOptions,
  onMarked: (marked: Marked) => void,
): Promise<Marked[]> {
  const results: Marked[] = [];
  const queue = submissions.entries();
  const worker = async (): Promise<void> => {
    for (const [index, submission] of queue) {
      results[index] = await examineOne(submission, runner, options);
      onMarked(results[index]);
    }
  };
  await Promise.all(Array.from({ length: CONCURRENCY }, worker));
  return results;
}

async function examineOne(
  { name, isLate, open }: Submission,
  runner: Runner,
  options: ExamineOptions,
): Promise<Marked> {
  const { command } = options;
  const mark = async (program: Program): Promise<Marked> => {
    const checks = await examineProgram(program, options, CLOCK);
    const passed = checks.every(({ result }) => result === "pass");
    return { name, isLate, command: program.command, passed, checks };
  };
  try {
    return await open((path) => withProgram(runner, path, command, mark));
  } catch (error) {
    // One broken submission must not stop the rest.
    const reason = `I could not examine it: ${describeFileError(error, "reading").replace(/\.$/, "")}.`;
    return mark({ kind: "unavailable", command: command ?? "", reason, transcript: [] });
  }
}

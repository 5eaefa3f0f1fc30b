// Takes submissions through every stage: unpack, build, play, check. It is the only code that runs
// other people's programs.
import { availableParallelism } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import { describeFileError } from "../files/errors.js";
import type { Rules } from "../game/types.js";
import { withProgram } from "./build/program.js";
import { experimentsFor, judge, judgeUnstarted } from "./checks/judge.js";
import { type CheckName, type CheckResult, fail, undecided } from "./checks/verdict.js";
import { explore } from "./dialogue/explore.js";
import type { GivenAnswers } from "./dialogue/knowledge.js";
import type { Clock, Program } from "./dialogue/terminal.js";
import type { Marked } from "./marks/report.js";
import type { Runner } from "./sandbox/runner.js";
import type { Submission } from "./submissions/submissions.js";

export interface ExamineOptions {
  readonly rules: Rules;
  readonly answers: GivenAnswers;
  /** Starts the program, in place of the command that its language suggests. */
  readonly command?: string;
  readonly checks: readonly CheckName[];
}

const CLOCK: Clock = { now: () => performance.now(), sleep };
/** Programs spend most of their time waiting. Without /proc, a busy computer would look like a prompt. */
const PROGRAMS_PER_CORE = { withProc: 4, withoutProc: 1 };

/** The results keep the order of the submissions. `onMarked` gets each as soon as it is ready. */
export function examineAll(
  submissions: readonly Submission[],
  runner: Runner,
  options: ExamineOptions,
  onMarked: (marked: Marked) => void,
): Promise<Marked[]> {
  const perCore = PROGRAMS_PER_CORE[runner.usesProc ? "withProc" : "withoutProc"];
  // One thread reads every terminal, so more cores help only up to a point.
  const limit = pLimit(Math.min(availableParallelism() * perCore, 12));
  return limit.map(submissions, async (submission) => {
    const marked = await examineOne(submission, runner, options);
    onMarked(marked);
    return marked;
  });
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

export async function examineProgram(
  program: Program,
  options: ExamineOptions,
  clock: Clock,
): Promise<CheckResult[]> {
  const { rules, answers, checks } = options;
  if (program.kind !== "ready") {
    const verdict = program.kind === "unbuilt" ? fail : undecided;
    return judgeUnstarted(verdict(program.reason, program.transcript), checks);
  }
  const seen = await explore(
    program.start,
    { rules, answers, experiments: experimentsFor(checks) },
    clock,
  );
  return judge(seen, checks);
}

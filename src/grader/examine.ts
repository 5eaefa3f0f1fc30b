// Takes submissions through every stage: unpack, read the source, build, play and check. It is the
// only code that runs other people's programs.
import { availableParallelism } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import { describeFileError } from "../files/errors.js";
import type { Rules } from "../game/types.js";
import { withProgram } from "./build/program.js";
import { blamesEnvironment, experimentsFor, judge, judgeUnstarted } from "./checks/judge.js";
import { type CheckName, type CheckResult, fail, undecided } from "./checks/verdict.js";
import { explore } from "./dialogue/explore.js";
import type { GivenAnswers } from "./dialogue/knowledge.js";
import type { Clock, Program } from "./dialogue/terminal.js";
import type { Examined, Findings } from "./marks/marks.js";
import type { Runner } from "./sandbox/runner.js";
import type { ParseSources } from "./source/parse.js";
import { notReviewed, reviewSource, type SourceReview } from "./source/review.js";
import type { Submission } from "./submissions/submissions.js";
import { withUnpacked } from "./submissions/unpack.js";

export interface ExamineOptions {
  readonly rules: Rules;
  readonly answers: GivenAnswers;
  /** Starts the program, in place of the command that its language suggests. */
  readonly command?: string;
  readonly checks: readonly CheckName[];
}

export interface Cache {
  get(key: string): Findings | null;
  set(key: string, findings: Findings): void;
}

export interface Services {
  readonly runner: Runner;
  readonly parse: ParseSources;
  readonly cache: Cache | null;
  /** Changes whenever the grader does, so that no result of another version is reused. */
  readonly version: string;
}

const CLOCK: Clock = { now: () => performance.now(), sleep };
/** Programs spend most of their time waiting. Without /proc, a busy computer would look like a prompt. */
const PROGRAMS_PER_CORE = { withProc: 4, withoutProc: 1 };
/** One thread reads every terminal, so more cores help only up to a point. */
const MAX_PROGRAMS_AT_ONCE = 12;

/** The results keep the order of the submissions. `onExamined` gets each as soon as it is ready. */
export function examineAll(
  submissions: readonly Submission[],
  options: ExamineOptions,
  services: Services,
  onExamined: (examined: Examined) => void,
): Promise<Examined[]> {
  const perCore = PROGRAMS_PER_CORE[services.runner.usesProc ? "withProc" : "withoutProc"];
  const limit = pLimit(Math.min(availableParallelism() * perCore, MAX_PROGRAMS_AT_ONCE));
  return limit.map(submissions, async (submission) => {
    const examined = await examineOne(submission, options, services);
    onExamined(examined);
    return examined;
  });
}

async function examineOne(
  { files, ...student }: Submission,
  options: ExamineOptions,
  services: Services,
): Promise<Examined> {
  try {
    return await withUnpacked(files, async (folder, hash) => ({
      ...student,
      hash,
      ...(await examineFolder(folder, hash, options, services)),
    }));
  } catch (error) {
    // One broken submission must not stop the rest.
    const reason = `I could not examine it: ${describeFileError(error, "reading").replace(/\.$/, "")}.`;
    const checks = judgeUnstarted(undecided(reason), options.checks);
    return { ...student, hash: "", ...findingsOf("", checks, notReviewed(reason), options) };
  }
}

async function examineFolder(
  folder: string,
  hash: string,
  options: ExamineOptions,
  { runner, parse, cache, version }: Services,
): Promise<Findings> {
  const key = JSON.stringify([version, options, hash]);
  const cached = cache?.get(key);
  if (cached) return cached;
  const review = await reviewSource(folder, options.rules.digits, parse);
  return withProgram(runner, folder, options.command, async (program) => {
    const checks = await examineProgram(program, options, CLOCK);
    const findings = findingsOf(program.command, checks, review, options);
    // Installing what was missing must be enough to get a new result.
    if (program.kind !== "unavailable" && !checks.some(blamesEnvironment))
      cache?.set(key, findings);
    return findings;
  });
}

function findingsOf(
  command: string,
  played: readonly CheckResult[],
  { functions, topics }: SourceReview,
  { checks }: ExamineOptions,
): Findings {
  const read = checks.includes("functions") ? [{ name: "functions" as const, ...functions }] : [];
  return { command, checks: [...played, ...read], topics };
}

/** The checks that come from running the program. */
export async function examineProgram(
  program: Program,
  options: ExamineOptions,
  clock: Clock,
): Promise<CheckResult[]> {
  const { rules, answers, checks } = options;
  if (checks.every((name) => name === "functions")) return [];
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

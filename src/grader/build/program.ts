// From the path of a submission to a program that can be started again and again.
import { mkdirSync, mkdtempSync, readdirSync, realpathSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { dirname, join } from "node:path";
import pLimit from "p-limit";
import { describeFileError } from "../../files/errors.js";
import type { Program } from "../dialogue/terminal.js";
import { onExit } from "../sandbox/cleanup.js";
import { copyInto, remove } from "../sandbox/folders.js";
import { LIMITS } from "../sandbox/limits.js";
import { PtyRun } from "../sandbox/pty-run.js";
import type { Runner } from "../sandbox/runner.js";
import { shellCommand, type Workspace } from "../sandbox/sandbox.js";
import { namedBy } from "../sandbox/tools.js";
import { giveTo, isOpenToAll, killProcessesOf, nextUser, shareWith } from "../sandbox/user.js";
import { build } from "./compile.js";
import { c, cpp } from "./languages/c.js";
import { csharp } from "./languages/csharp.js";
import { java } from "./languages/java.js";
import { javascript, typescript } from "./languages/javascript.js";
import { python } from "./languages/python.js";
import { findPrograms, type Language, readSources } from "./sources.js";
import { type BuildPlan, CompileError, type Toolchain } from "./toolchain.js";

const TOOLCHAINS: Readonly<Record<Language, Toolchain>> = {
  python,
  java,
  c,
  cpp,
  csharp,
  javascript,
  typescript,
};

/** What to start, and what it needs in order to run. */
interface Startable extends Pick<Workspace, "tools" | "readable" | "start"> {
  readonly kind: "startable";
  readonly command: string;
  readonly run: readonly string[];
}

type Failure = Exclude<Program, { kind: "ready" }>;

const TRANSCRIPT = { lines: 12, width: 200 };
/** Compilers never wait, so more of them than cores would only slow each one. */
const limitBuilds = pLimit(availableParallelism());

function unavailable(reason: string): Failure {
  return { kind: "unavailable", command: "", reason, transcript: [] };
}

/** Lends `use` the program at `path`. Afterwards nothing of it is left, running or on disk. */
export async function withProgram<T>(
  runner: Runner,
  path: string,
  command: string | undefined,
  use: (program: Program) => Promise<T>,
): Promise<T> {
  const user = runner.isolation.kind === "user" ? nextUser() : null;
  const parent = user === null || isOpenToAll(tmpdir()) ? tmpdir() : "/tmp";
  const folder = realpathSync(mkdtempSync(join(parent, "pfb-examine-")));
  const cleanUp = onExit(() => {
    if (user !== null) killProcessesOf(user);
    remove(folder);
  });
  const runs = new Set<PtyRun>();
  try {
    if (user !== null) shareWith(user, folder);
    const original = join(folder, "original", "copy");
    const workspace: Workspace = {
      runner,
      user,
      copy: original,
      start: original,
      tools: [],
      readable: [],
      writable: [],
    };
    const plan =
      copySubmission(original, path) ??
      (command === undefined
        ? await buildSources(workspace, join(folder, "built"))
        : planCommand(runner, command));
    if (plan.kind !== "startable") return await use(plan);
    const start = async (): Promise<PtyRun> => {
      const copy = join(mkdtempSync(join(folder, "run-")), "copy");
      copyInto(copy, original);
      if (user !== null) {
        giveTo(user, copy);
        shareWith(user, dirname(copy));
      }
      const { tools, readable } = plan;
      const run = new PtyRun(
        { ...workspace, tools, readable, copy, start: join(copy, plan.start) },
        plan.run,
      );
      runs.add(run);
      void run.exited.then(() => runs.delete(run)); // Each holds a whole screen.
      return run;
    };
    return await use({ kind: "ready", command: plan.command, start });
  } finally {
    await Promise.all([...runs].map((run) => run.close()));
    cleanUp();
  }
}

/** Null if it was copied. */
function copySubmission(copy: string, path: string): Failure | null {
  try {
    if (copyInto(copy, path)) return null;
    const { folderMegabytes, folderEntries } = LIMITS;
    return unavailable(`It is too large: over ${folderMegabytes} MB or ${folderEntries} files.`);
  } catch (error) {
    return unavailable(`I cannot read it: ${describeFileError(error, "reading")}.`);
  }
}

function planCommand({ toolbox }: Runner, command: string): Startable {
  const { tools, files } = namedBy(command, toolbox);
  return {
    kind: "startable",
    command,
    run: shellCommand(command),
    tools,
    readable: files,
    start: ".",
  };
}

async function buildSources(workspace: Workspace, built: string): Promise<Startable | Failure> {
  const { copy, runner, user } = workspace;
  const programs = findPrograms(readSources(copy));
  if (programs.length === 0)
    return unavailable(
      "I found no program in Python, Java, C, C++, C#, JavaScript or TypeScript. For another language, say how to start it with --command.",
    );
  if (programs.length > 1) {
    const names = programs.slice(0, 5).map(([main]) => main.path);
    return unavailable(
      `I cannot tell which is the program: ${names.sort().join(", ")}. Run "pfb examine" on the right file alone, and type its points in marks.csv.`,
    );
  }
  const [files] = programs;
  for (const { path, text } of files) writeFileSync(join(copy, path), text);
  mkdirSync(built);
  let plan: BuildPlan | string;
  try {
    plan = TOOLCHAINS[files[0].language]({ files, copy, built, toolbox: runner.toolbox });
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    return {
      kind: "unbuilt",
      command: "",
      reason: "It does not compile.",
      transcript: [error.message],
    };
  }
  if (typeof plan === "string") return unavailable(plan);
  if (user !== null) {
    giveTo(user, built);
    // The original stays ours, because we copy it again after the program has run.
    for (const name of ["..", "", ...readdirSync(copy, { recursive: true, encoding: "utf8" })])
      shareWith(user, join(copy, name));
  }
  return limitBuilds(() =>
    runBuild({ ...workspace, tools: plan.tools, writable: [built] }, plan, built),
  );
}

async function runBuild(
  workspace: Workspace,
  plan: BuildPlan,
  built: string,
): Promise<Startable | Failure> {
  const { tools, shown: command, run, start } = plan;
  const outputs: string[] = [];
  for (const attempt of plan.attempts) {
    const { result, output } = await build(workspace, attempt);
    if (result === "done")
      return { kind: "startable", command, run, tools, readable: [built], start };
    if (result === "too slow")
      return {
        ...unavailable(`Building it took more than ${LIMITS.buildSeconds} seconds.`),
        command,
      };
    outputs.push(output);
  }
  // The attempt with the fewest errors shows what is really wrong.
  const errorsIn = (output: string): number => output.match(/\berror\b/gi)?.length ?? 0;
  const [output] = outputs.toSorted((one, other) => errorsIn(one) - errorsIn(other));
  const transcript = output
    .replaceAll(workspace.copy, ".")
    .replaceAll(built, "")
    .replace(/[/\\]source-\d+[/\\]/g, "")
    .split(/\r?\n/)
    .filter((line) => line.trim() !== "")
    .slice(0, TRANSCRIPT.lines)
    .map((line) => line.slice(0, TRANSCRIPT.width));
  const problem = plan.environmentProblem(output);
  return {
    kind: problem ? "unavailable" : "unbuilt",
    command,
    reason: problem ?? "It does not compile.",
    transcript,
  };
}

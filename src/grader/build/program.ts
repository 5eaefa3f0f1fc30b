// From the path of a submission to a program that can be started again and again.
import { mkdirSync, mkdtempSync, realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { describeFileError } from "../../files/errors.js";
import { Refusal } from "../../game/checked.js";
import type { Program } from "../dialogue/terminal.js";
import { canSeeActivity } from "../sandbox/activity.js";
import { onExit } from "../sandbox/cleanup.js";
import { copyInto, remove } from "../sandbox/folders.js";
import { LIMITS } from "../sandbox/limits.js";
import { findSandbox, type Workspace } from "../sandbox/sandbox.js";
import { PtyRun, type Terminals } from "../sandbox/terminal.js";
import { namedBy } from "../sandbox/tools.js";
import { build } from "./compile.js";
import { findPrograms, readSources } from "./sources.js";
import { TOOLCHAINS } from "./toolchains.js";

export interface Runner extends Terminals {
  readonly isSandboxed: boolean;
  /** One sentence that says which way programs are run. */
  readonly description: string;
  readonly sandbox: string | null;
}

/** What to start, and what it needs in order to run. */
interface Plan extends Pick<Workspace, "tools" | "readable" | "start"> {
  readonly kind: "planned";
  readonly command: string;
  readonly run: readonly string[];
}

type Failure = Exclude<Program, { kind: "ready" }>;

const TRANSCRIPT = { lines: 12, width: 200 };

/** A whole class is run without a sandbox only if the user asks for that. */
export async function findRunner({
  noSandbox,
  isClass,
}: {
  noSandbox?: boolean;
  isClass?: boolean;
}): Promise<Runner> {
  const pty = await import("@lydell/node-pty").catch(() => {
    throw new Refusal(
      "Examining needs the optional package @lydell/node-pty, which is missing or does not work here. " +
        "Install pico-fermi-bagel again with --include=optional, or add it with: npm install @lydell/node-pty@1.1.0",
    );
  });
  const sandbox = noSandbox ? null : findSandbox();
  if (isClass && sandbox === null && !noSandbox)
    throw new Refusal(
      "There is no sandbox here, so a student's program could read or change your files. I ran nothing. Install bubblewrap (on Linux), or add --no-sandbox to run the class anyway.",
    );
  const why = noSandbox ? "as you asked" : "because bubblewrap is missing or does not work here";
  return {
    spawn: pty.spawn,
    usesProc: !process.env.PFB_NO_PROC && canSeeActivity(),
    sandbox,
    isSandboxed: sandbox !== null,
    description: sandbox
      ? "Programs run in a bubblewrap sandbox, with no network and none of your files."
      : `Programs run without a sandbox, ${why}, so they can reach your files and the network.`,
  };
}

function unavailable(reason: string): Failure {
  return { kind: "unavailable", command: "", reason, transcript: [] };
}

function planCommand(command: string): Plan {
  const { tools, files } = namedBy(command);
  const shell = process.platform === "win32" ? ["cmd.exe", "/c"] : ["/bin/sh", "-c"];
  return { kind: "planned", command, run: [...shell, command], tools, readable: files, start: "." };
}

async function planBuild(place: Workspace, built: string): Promise<Plan | Failure> {
  const programs = findPrograms(readSources(place.copy));
  const advice = "Say how to start it with --command.";
  if (programs.length === 0)
    return unavailable(`I found no program in Python, Java, C, C++ or JavaScript. ${advice}`);
  if (programs.length > 1) {
    const names = programs.slice(0, 5).map(([main]) => main.path);
    return unavailable(`I cannot tell which is the program: ${names.sort().join(", ")}. ${advice}`);
  }
  const [files] = programs;
  mkdirSync(built);
  const buildPlan = TOOLCHAINS[files[0].language]({ files, copy: place.copy, built });
  if (typeof buildPlan === "string") return unavailable(buildPlan);
  const { tools, shown: command, run, start } = buildPlan;
  const { result, output: said } = await build(
    { ...place, tools, writable: [built] },
    buildPlan.build,
  );
  if (result === "done") return { kind: "planned", command, run, tools, readable: [built], start };
  const excuse =
    result === "too slow"
      ? `Building it took more than ${LIMITS.buildSeconds} seconds.`
      : buildPlan.environmentProblem(said);
  const transcript = said
    .replaceAll(place.copy, ".")
    .replaceAll(built, "")
    .replace(/[/\\]source-\d+[/\\]/g, "")
    .split("\n")
    .filter((line) => line.trim() !== "")
    .slice(0, TRANSCRIPT.lines)
    .map((line) => line.slice(0, TRANSCRIPT.width));
  const reason = excuse ?? "It does not compile.";
  return { kind: excuse ? "unavailable" : "unbuilt", command, reason, transcript };
}

/** Null if it was copied. */
function copyFailure(copy: string, path: string): Failure | null {
  try {
    if (copyInto(copy, path)) return null;
    const { folderMegabytes, folderEntries } = LIMITS;
    return unavailable(`It is too large: over ${folderMegabytes} MB or ${folderEntries} files.`);
  } catch (error) {
    return unavailable(`I cannot read it: ${describeFileError(error, "reading")}.`);
  }
}

/** Lends `use` the program at `path`. Afterwards nothing of it is left, running or on disk. */
export async function withProgram<T>(
  runner: Runner,
  path: string,
  command: string | undefined,
  use: (program: Program) => Promise<T>,
): Promise<T> {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "pfb-examine-")));
  const removeFolder = onExit(() => remove(folder));
  const runs: PtyRun[] = [];
  try {
    const original = join(folder, "original", "copy");
    const failure = copyFailure(original, path);
    if (failure) return await use(failure);
    const place: Workspace = {
      sandbox: runner.sandbox,
      copy: original,
      start: original,
      tools: [],
      readable: [],
      writable: [],
      hidden: dirname(realpathSync(path)),
    };
    const plan =
      command === undefined ? await planBuild(place, join(folder, "built")) : planCommand(command);
    if (plan.kind !== "planned") return await use(plan);
    const { tools, readable } = plan;
    const start = async (): Promise<PtyRun> => {
      const copy = join(mkdtempSync(join(folder, "run-")), "copy");
      copyInto(copy, original);
      const here = { ...place, tools, readable, copy, start: join(copy, plan.start) };
      const run = new PtyRun(runner, here, plan.run);
      runs.push(run);
      return run;
    };
    return await use({ kind: "ready", command: plan.command, start });
  } finally {
    await Promise.all(runs.map((run) => run.close()));
    removeFolder();
  }
}

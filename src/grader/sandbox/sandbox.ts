// Wraps a command in its guards: a bare environment, the system's limits, and its isolation.
import { mkdirSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { bubblewrapArguments } from "./bubblewrap.js";
import { killOrphans, killProcessGroup } from "./cleanup.js";
import { LIMITS } from "./limits.js";
import type { Runner } from "./runner.js";
import type { Tool } from "./tools.js";
import { giveTo } from "./user.js";

/** Where one command runs. */
export interface Workspace {
  readonly runner: Runner;
  /** The ID of the user and group that it runs as, or null for our own. */
  readonly user: number | null;
  /** The copy of the submission, which is the home folder too. */
  readonly copy: string;
  /** The working folder, in the copy. */
  readonly start: string;
  readonly tools: readonly Tool[];
  readonly readable: readonly string[];
  readonly writable: readonly string[];
}

export interface Launch {
  readonly file: string;
  readonly args: string[];
  /** For cmd.exe, which does not follow the usual rules for quoting arguments. */
  readonly commandLine?: string;
  readonly cwd: string;
  readonly env: Record<string, string>;
  stop(pid: number, hasEnded: boolean): void;
}

// The units are those of a POSIX shell: blocks of 512 bytes for files, and kilobytes for memory.
const SET_LIMITS = [
  "-c 0",
  `-f ${LIMITS.fileMegabytes * 2048}`,
  `-d ${LIMITS.memoryMegabytes * 1024}`,
  `-t ${LIMITS.processorSeconds}`,
]
  .map((limit) => `ulimit ${limit} 2>/dev/null; `)
  .join("");

export function shellCommand(command: string): string[] {
  return process.platform === "win32" ? ["cmd.exe", command] : ["/bin/sh", "-c", command];
}

export function launch(workspace: Workspace, command: readonly string[]): Launch {
  const { runner, user, copy, start } = workspace;
  const temporary = join(dirname(copy), "tmp");
  mkdirSync(temporary, { recursive: true });
  if (user !== null) giveTo(user, temporary);
  const [file, ...args] =
    process.platform === "win32"
      ? command
      : [
          ...isolationCommand(workspace, temporary),
          "/bin/sh",
          "-c",
          `${SET_LIMITS}exec "$@"`,
          "sh",
          ...command,
        ];
  const isSandboxed = runner.isolation.kind === "bubblewrap";
  return {
    file,
    args,
    commandLine: file === "cmd.exe" ? `/d /s /c "${args[0]}"` : undefined,
    cwd: start,
    env: environment(workspace, isSandboxed ? "/tmp" : temporary),
    stop(pid, hasEnded): void {
      killProcessGroup(pid, hasEnded);
      // The sandbox takes all its processes with it.
      if (!isSandboxed) killOrphans(copy);
    },
  };
}

function isolationCommand(
  { runner, user, copy, start, tools, readable, writable }: Workspace,
  temporary: string,
): string[] {
  const { isolation, hidden } = runner;
  if (user !== null)
    return [
      "/usr/bin/setpriv",
      `--reuid=${user}`,
      `--regid=${user}`,
      "--clear-groups",
      "--no-new-privs",
    ];
  if (isolation.kind !== "bubblewrap") return [];
  const needs = tools.flatMap((tool) => tool.needs);
  const view = {
    readable: [...needs, ...readable],
    writable: [copy, ...writable],
    hidden,
    temporary,
    start,
  };
  return [isolation.path, ...bubblewrapArguments(view)];
}

function environment(
  { runner, tools, copy }: Workspace,
  temporary: string,
): Record<string, string> {
  // Without a sandbox there is nothing to gain from hiding the user's other tools.
  const usual =
    runner.isolation.kind === "bubblewrap"
      ? "/usr/local/bin:/usr/bin:/bin"
      : (process.env.PATH ?? "");
  const { SystemRoot } = process.env;
  return {
    PATH: [...tools.map((tool) => dirname(tool.path)), usual].join(delimiter),
    HOME: copy,
    USER: "student",
    TMPDIR: temporary,
    TERM: "xterm",
    LANG: process.platform === "darwin" ? "en_US.UTF-8" : "C.UTF-8",
    PYTHONDONTWRITEBYTECODE: "1",
    PYTHONUTF8: "1",
    ...Object.assign({}, ...tools.map((tool) => tool.env)),
    ...(SystemRoot && { SystemRoot, TEMP: temporary, TMP: temporary, USERPROFILE: copy }),
  };
}

// Wraps a command in its guards: a bare environment, the system's limits, and bubblewrap.
import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { killOrphans, killProcessGroup } from "./cleanup.js";
import { ignoreErrors } from "./folders.js";
import { LIMITS } from "./limits.js";
import { onPath, type Tool } from "./tools.js";

/** Where one command runs. */
export interface Workspace {
  /** The path of bubblewrap, or null to do without. */
  readonly sandbox: string | null;
  /** The copy of the submission, which is the home folder too. */
  readonly copy: string;
  /** The working folder, in the copy. */
  readonly start: string;
  readonly tools: readonly Tool[];
  readonly readable: readonly string[];
  readonly writable: readonly string[];
  /** The folder in which other submissions may lie. */
  readonly hidden: string;
}

export interface Launch {
  readonly file: string;
  readonly args: string[];
  readonly cwd: string;
  readonly env: Record<string, string>;
  stop(pid: number, hasEnded: boolean): void;
}

// Only what is named here is there at all, so no home folder and no socket can be forgotten.
const SYSTEM = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store"];
const SETTINGS =
  /^(alternatives|ld\.so\..*|java.*|\.java|crypto-policies|localtime|terminfo|passwd)$/;
const ISOLATION = ["--unshare-all", "--die-with-parent", "--cap-drop", "ALL"];

// The units are those of a POSIX shell: blocks of 512 bytes for files, and kilobytes for memory.
const SET_LIMITS = [
  "-c 0",
  `-f ${LIMITS.fileMegabytes * 2048}`,
  `-d ${LIMITS.memoryMegabytes * 1024}`,
  `-t ${LIMITS.processorSeconds}`,
]
  .map((limit) => `ulimit ${limit} 2>/dev/null; `)
  .join("");

// The terminal package leaves other runs' terminals open in a child. Only bash can close them all.
// biome-ignore lint/suspicious/noTemplateCurlyInString: it is for the shell
const CLOSE_OTHERS = "for n in /proc/self/fd/*; do n=${n##*/}; ((n > 2)) && exec {n}>&-; done";
const ALONE = ["/usr/bin/env", "bash", "--norc", "-c", `${CLOSE_OTHERS}; exec "$@"`, "bash"];

const mount = (how: string, paths: readonly string[]): string[] =>
  [...new Set(paths)].flatMap((path) => [how, path, path]);

const isSystem = (path: string): boolean => SYSTEM.some((top) => `${path}/`.startsWith(`${top}/`));

function systemView(): string[] {
  const settings = (ignoreErrors(() => readdirSync("/etc")) ?? [])
    .filter((name) => SETTINGS.test(name))
    .map((name) => `/etc/${name}`);
  const shown = mount("--ro-bind-try", [...SYSTEM, ...settings]);
  return [...ISOLATION, ...shown, "--proc", "/proc", "--dev", "/dev"];
}

/** The path of bubblewrap, if it is installed and the system lets it work. */
export function findSandbox(): string | null {
  const path = onPath("bwrap");
  if (path === undefined) return null;
  const trial = spawnSync(path, [...systemView(), ...ALONE, "/bin/sh", "-c", ":"], {
    timeout: 10_000,
  });
  return trial.status === 0 ? path : null;
}

function view(place: Workspace, temporary: string): string[] {
  const needs = [...place.tools.flatMap((tool) => tool.needs), ...place.readable];
  const mustHide = isSystem(dirname(place.hidden));
  const isShown = (path: string): boolean =>
    isSystem(path) && !(mustHide && path.startsWith(`${place.hidden}/`));
  return [
    ...systemView(),
    ...["--bind", temporary, "/tmp"],
    ...(mustHide ? ["--tmpfs", place.hidden] : []),
    ...mount("--ro-bind-try", needs.filter((path) => !isShown(path)).sort()),
    ...mount("--bind", [place.copy, ...place.writable]),
    ...["/", "/dev", ...(mustHide ? [place.hidden] : [])].flatMap((path) => ["--remount-ro", path]),
    ...["--chdir", place.start],
  ];
}

function environment(place: Workspace, temporary: string): Record<string, string> {
  // Without a sandbox there is nothing to gain from hiding the user's other tools.
  const usual = place.sandbox ? "/usr/local/bin:/usr/bin:/bin" : (process.env.PATH ?? "");
  const { SystemRoot } = process.env;
  return {
    PATH: [...place.tools.map((tool) => dirname(tool.path)), usual].join(delimiter),
    HOME: place.copy,
    TMPDIR: temporary,
    TERM: "xterm",
    LANG: process.platform === "darwin" ? "en_US.UTF-8" : "C.UTF-8",
    PYTHONDONTWRITEBYTECODE: "1",
    PYTHONUTF8: "1",
    ...(SystemRoot && { SystemRoot, TEMP: temporary, TMP: temporary, USERPROFILE: place.copy }),
  };
}

export function launch(place: Workspace, words: readonly string[]): Launch {
  const { sandbox, copy } = place;
  const temporary = join(dirname(copy), "tmp");
  mkdirSync(temporary, { recursive: true });
  const limited =
    process.platform === "win32"
      ? words
      : ["/bin/sh", "-c", `${SET_LIMITS}exec "$@"`, "sh", ...words];
  const [file, ...args] = sandbox
    ? [sandbox, ...view(place, temporary), ...ALONE, ...limited]
    : limited;
  return {
    file,
    args,
    cwd: place.start,
    env: environment(place, sandbox ? "/tmp" : temporary),
    stop(pid, hasEnded): void {
      killProcessGroup(pid, hasEnded);
      killOrphans(copy);
    },
  };
}

// The bubblewrap sandbox: whether it works here, and what a program sees inside it.
import { spawnSync } from "node:child_process";
import { readdirSync, realpathSync, statSync } from "node:fs";
import { accept, type Checked, refuse } from "../../game/checked.js";
import { printable } from "../../game/text.js";
import { ignoreErrors } from "./folders.js";
import { onPath } from "./tools.js";

export interface View {
  readonly readable: readonly string[];
  readonly writable: readonly string[];
  readonly hidden: readonly string[];
  /** Appears as /tmp. */
  readonly temporary: string;
  readonly start: string;
}

// Only what is named here is there at all, so no home folder and no socket can be forgotten.
const SYSTEM = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store"];
const SETTINGS =
  /^(alternatives|ld\.so\..*|java.*|\.java|mono|crypto-policies|localtime|terminfo|passwd)$/;
const ISOLATION = [
  "--unshare-all",
  "--die-with-parent",
  "--cap-drop",
  "ALL",
  "--proc",
  "/proc",
  "--dev",
  "/dev",
];
/** How bubblewrap fails where AppArmor denies it a user namespace. */
const APPARMOR_DENIAL =
  /setting up uid map: Permission denied|RTM_NEW(ADDR|LINK): Operation not permitted/;
const APPARMOR_REMEDY =
  'This is how AppArmor blocks it, as on Ubuntu 24.04. To allow it, put the line "abi <abi/4.0>, profile bwrap /usr/bin/bwrap flags=(unconfined) { userns, }" in /etc/apparmor.d/bwrap, and run: sudo apparmor_parser -r /etc/apparmor.d/bwrap';

const isWithin = (path: string, folder: string): boolean =>
  `${path}/`.startsWith(`${folder.replace(/\/$/, "")}/`);
const mount = (how: string, paths: readonly string[]): string[] =>
  [...new Set(paths)].flatMap((path) => [how, path, path]);

function systemPaths(): string[] {
  const settings = (ignoreErrors(() => readdirSync("/etc")) ?? []).filter((name) =>
    SETTINGS.test(name),
  );
  return [...SYSTEM, ...settings.map((name) => `/etc/${name}`)];
}

/** Its path, or else why it cannot be used and what to do. */
export function findBubblewrap(): Checked<string> {
  if (process.platform !== "linux") return refuse("The sandbox needs Linux, or WSL 2 on Windows.");
  const [path] = onPath("bwrap");
  if (path === undefined)
    return refuse("The sandbox needs bubblewrap. Install the package of that name.");
  const args = [...ISOLATION, ...mount("--ro-bind-try", systemPaths()), "/bin/sh", "-c", ":"];
  const { status, stderr } = spawnSync(path, args, { timeout: 20_000, encoding: "utf8" });
  if (status === 0) return accept(path);
  const error = printable(stderr?.trim().split("\n")[0] ?? "");
  const remedy = APPARMOR_DENIAL.test(error)
    ? APPARMOR_REMEDY
    : "It needs user namespaces, which containers and WSL 1 do not allow.";
  return refuse(`Bubblewrap is installed, but does not work here: "${error}". ${remedy}`);
}

export function bubblewrapArguments({
  readable,
  writable,
  hidden,
  temporary,
  start,
}: View): string[] {
  const isSystem = (path: string): boolean => SYSTEM.some((top) => isWithin(path, top));
  const shown = [...systemPaths(), ...readable.filter((path) => !isSystem(path)).sort()];
  // A hidden path may show through a link too, as /usr/lib does through /lib.
  const masks = [
    ...new Set(
      shown.flatMap((place) => {
        const real = ignoreErrors(() => realpathSync(place));
        if (real === null) return [];
        return hidden
          .filter((path) => path !== real && isWithin(path, real))
          .map((path) => place + path.slice(real.length));
      }),
    ),
  ].sort();
  const outermost = masks.filter(
    (mask) => !masks.some((other) => other !== mask && isWithin(mask, other)),
  );
  const folders = outermost.filter((mask) => statSync(mask).isDirectory());
  const files = outermost.filter((mask) => !folders.includes(mask));
  const isMasked = (path: string): boolean => outermost.some((mask) => isWithin(path, mask));
  return [
    ...ISOLATION,
    ...["--bind", temporary, "/tmp"],
    ...mount("--ro-bind-try", shown),
    ...folders.flatMap((mask) => ["--tmpfs", mask]),
    ...files.flatMap((mask) => ["--ro-bind", "/dev/null", mask]),
    ...mount("--ro-bind-try", readable.filter(isMasked)),
    ...mount("--bind", writable),
    ...["/", "/dev", ...folders].flatMap((path) => ["--remount-ro", path]),
    ...["--chdir", start],
  ];
}

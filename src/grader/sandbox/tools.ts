// Finds compilers and interpreters, and the few folders that a sandbox must show for them.
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { delimiter, dirname, isAbsolute, join, parse } from "node:path";
import { ignoreErrors } from "./folders.js";

export interface Tool {
  readonly path: string;
  readonly needs: readonly string[];
}

const INSTALLED_PARTS = /^(bin|lib|lib64|libexec|include|conf|pyvenv\.cfg|.*-linux-gnu)$/;
const SANDBOX_OWN = /^\/((dev|proc)(\/.*)?|tmp\/?)?$/;
const PACKAGE_PARTS = ["package.json", "node_modules", "dist", "src"];

export function onPath(name: string): string | undefined {
  const file = process.platform === "win32" ? `${name}.exe` : name;
  return (process.env.PATH ?? "")
    .split(delimiter)
    .filter((folder) => isAbsolute(folder))
    .map((folder) => join(folder, file))
    .find((path) => ignoreErrors(() => statSync(path).isFile()));
}

function installed(path: string): Tool {
  const real = realpathSync(path);
  const prefixes = [path, real].map((file) => dirname(dirname(file)));
  const parts = prefixes.flatMap((prefix) =>
    (ignoreErrors(() => readdirSync(prefix)) ?? [])
      .filter((name) => INSTALLED_PARTS.test(name))
      .map((name) => join(prefix, name)),
  );
  return { path, needs: [real, ...parts] };
}

/** What is on the PATH may be a stand-in, as pyenv's is, so a tool is asked where it really is. */
function locate(name: string): Tool | null {
  if (name === "node") return installed(process.execPath);
  const path = onPath(name);
  if (path === undefined) return null;
  const ask = (...args: string[]): string =>
    execFileSync(path, args, { encoding: "utf8", stdio: "pipe", timeout: 20_000 }).trim();
  if (/^python[\d.]*$/.test(name))
    return installed(ask("-I", "-c", "import sys; print(sys.executable)"));
  if (!/^javac?$/.test(name)) return installed(path);
  // macOS has a "javac" that only says that there is none.
  if (process.platform === "darwin") ask("-version");
  return installed(realpathSync(path));
}

const found = new Map<string, Tool | null>();

/** The first of these tools that is installed. */
export function findTool(...names: string[]): Tool | null {
  for (const name of names) {
    const tool = found.has(name) ? found.get(name) : ignoreErrors(() => locate(name));
    found.set(name, tool ?? null);
    if (tool) return tool;
  }
  return null;
}

/** A file in a Node package cannot run without the package's code. */
function packageAround(path: string): string[] {
  for (let folder = dirname(path); folder !== parse(path).root; folder = dirname(folder))
    if (existsSync(join(folder, "package.json")))
      return PACKAGE_PARTS.map((part) => join(folder, part));
  return [];
}

/** The tools that a shell command names, and the files that it names by their full path. */
export function namedBy(command: string): { tools: Tool[]; files: string[] } {
  const words = [...command.matchAll(/"([^"]*)"|'([^']*)'|([^\s"';&|<>()=]+)/g)].map(
    (match) => match[1] ?? match[2] ?? match[3],
  );
  const names = words.filter((word) => /^\w[\w.+-]*$/.test(word));
  const paths = words.filter((word) => isAbsolute(word) && !SANDBOX_OWN.test(word));
  const programs = paths.filter((path) => /\/bin\/[^/]+$/.test(path) && existsSync(path));
  return {
    tools: [...names.flatMap((name) => findTool(name) ?? []), ...programs.map(installed)],
    files: paths
      .filter(existsSync)
      .flatMap((path) => [path, realpathSync(path), ...packageAround(realpathSync(path))]),
  };
}

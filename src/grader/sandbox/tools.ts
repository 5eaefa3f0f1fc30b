// Finds compilers and interpreters, and the few folders that a sandbox must show for them.
import { execFileSync } from "node:child_process";
import { existsSync, lstatSync, readdirSync, realpathSync } from "node:fs";
import { delimiter, dirname, isAbsolute, join, parse } from "node:path";
import { ignoreErrors } from "./folders.js";
import { isOpenToAll } from "./user.js";

export interface Tool {
  readonly path: string;
  /** The files and folders that it cannot run without. */
  readonly needs: readonly string[];
  readonly env?: Readonly<Record<string, string>>;
}

const INSTALLED_PARTS = /^(bin|lib|lib64|libexec|include|conf|pyvenv\.cfg|.*-linux-gnu)$/;
const SANDBOX_OWN = /^\/((dev|proc)(\/.*)?|tmp\/?)?$/;
const PACKAGE_PARTS = ["package.json", "node_modules", "dist", "src"];

/** Every program of this name on the PATH. Windows refuses stat() for an app from its Store, but not lstat(). */
export function onPath(name: string): string[] {
  const file = process.platform === "win32" ? `${name}.exe` : name;
  return (process.env.PATH ?? "")
    .split(delimiter)
    .filter((folder) => isAbsolute(folder))
    .map((folder) => join(folder, file))
    .filter((path) => ignoreErrors(() => !lstatSync(path).isDirectory()));
}

function installed(path: string): Tool {
  if (process.platform === "win32") return { path, needs: [] };
  const real = realpathSync(path);
  const prefixes = [path, real].map((file) => dirname(dirname(file)));
  const parts = prefixes.flatMap((prefix) =>
    (ignoreErrors(() => readdirSync(prefix)) ?? [])
      .filter((name) => INSTALLED_PARTS.test(name))
      .map((name) => join(prefix, name)),
  );
  return { path, needs: [real, ...parts] };
}

const answers = new Map<string, string>();

/** What a tool prints for these arguments, such as its version. It is asked only once. */
export function ask(path: string, ...args: string[]): string {
  const key = [path, ...args].join("\0");
  const answer =
    answers.get(key) ??
    execFileSync(path, args, { encoding: "utf8", stdio: "pipe", timeout: 60_000 }).trim();
  answers.set(key, answer);
  return answer;
}

/** What is on the PATH may be a shim, as pyenv's is, so a tool is asked where it really is. */
function locate(name: string, path: string): Tool {
  if (/^py(thon[\d.]*)?$/.test(name))
    return installed(ask(path, "-I", "-c", "import sys; print(sys.executable)"));
  if (!/^(javac?|dotnet)$/.test(name)) return installed(path);
  // macOS has a "javac" that only says that there is none.
  if (process.platform === "darwin" && name !== "dotnet") ask(path, "-version");
  return installed(realpathSync(path));
}

export class Toolbox {
  readonly #found = new Map<string, Tool | undefined>();

  /** With `isForOtherUser`, a tool in a private folder such as /root does not count. */
  constructor(private readonly isForOtherUser: boolean) {}

  /** The first of these tools that is installed. */
  find(...names: string[]): Tool | undefined {
    for (const name of names) {
      if (!this.#found.has(name)) this.#found.set(name, this.#search(name));
      if (this.#found.get(name)) return this.#found.get(name);
    }
    return undefined;
  }

  #search(name: string): Tool | undefined {
    for (const path of name === "node" ? [process.execPath, ...onPath(name)] : onPath(name)) {
      const tool = ignoreErrors(() => locate(name, path));
      if (tool && (!this.isForOtherUser || isOpenToAll(tool.path))) return tool;
    }
    return undefined;
  }
}

/** A file in a Node package cannot run without the package's code. */
function packageAround(path: string): string[] {
  for (let folder = dirname(path); folder !== parse(path).root; folder = dirname(folder))
    if (existsSync(join(folder, "package.json")))
      return PACKAGE_PARTS.map((part) => join(folder, part));
  return [];
}

/** The tools that a shell command names, and the files that it names by their full path. */
export function namedBy(command: string, toolbox: Toolbox): { tools: Tool[]; files: string[] } {
  const words = [...command.matchAll(/"([^"]*)"|'([^']*)'|([^\s"';&|<>()=]+)/g)].map(
    (match) => match[1] ?? match[2] ?? match[3],
  );
  const names = words.filter((word) => /^\w[\w.+-]*$/.test(word));
  const paths = words.filter((word) => isAbsolute(word) && !SANDBOX_OWN.test(word));
  const programs = paths.filter((path) => /\/bin\/[^/]+$/.test(path) && existsSync(path));
  return {
    tools: [...names.flatMap((name) => toolbox.find(name) ?? []), ...programs.map(installed)],
    files: paths
      .filter(existsSync)
      .flatMap((path) => [path, realpathSync(path), ...packageAround(realpathSync(path))]),
  };
}

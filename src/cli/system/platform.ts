// What differs between Windows, macOS and Linux in paths and in starting programs. The platform is
// an argument, so that tests can try each one.
import { posix, win32 } from "node:path";

type Platform = NodeJS.Platform;

const QUOTED = /^(?:& )?["'“‘](.*)["'”’]([/\\].*)?$/;
const DEVICE = /^(con|conin\$|conout\$|prn|aux|nul|(?:com|lpt)[1-9¹²³]) *(\.|$)/i;

/** Removes the quotes or backslashes that a terminal adds when a file is dragged into it. */
export function unquotePath(typed: string, platform: Platform): string {
  const name = typed.trim();
  const quoted = QUOTED.exec(name);
  if (quoted)
    return quoted[1].replaceAll(platform === "win32" ? "''" : "'\\''", "'") + (quoted[2] ?? "");
  return platform === "win32" ? name : name.replace(/\\([^\p{L}\p{N}])/gu, "$1");
}

/** Resolves `name` relative to `folder`. */
export function resolveFrom(folder: string, name: string, platform: Platform): string {
  if (platform === "win32") return win32.resolve(folder, name);
  // Not posix.resolve: it would drop "link/..", which the system resolves through the symlink.
  return posix.isAbsolute(name) ? name : `${folder}/${name}`;
}

/** The parts of a path, each with the slash that follows it. */
export function splitPath(path: string, platform: Platform): string[] {
  return path.split(platform === "win32" ? /(?<=[/\\])/ : /(?<=\/)/);
}

/** Why no ordinary file can have this path, or null if one can. */
export function invalidPathReason(path: string, platform: Platform): string | null {
  // A path that starts with \\.\ names a device on purpose.
  if (platform !== "win32" || path.startsWith("\\\\.\\")) return null;
  for (const part of path.replace(/^(\\\\\?\\)?([a-z]:)?/i, "").split(/[/\\]/)) {
    // Windows accepts a colon, but then writes to a hidden alternate data stream.
    const symbol = /[<>:"|?*]/.exec(part)?.[0];
    if (symbol) return `Windows does not allow ${symbol} in a name`;
    if (/[^ -\uffff]/.test(part)) return "the name has a character that no file name can have";
    const device = DEVICE.exec(part)?.[1];
    if (device) return `Windows keeps the name ${device} for itself`;
    if (/[. ]$/.test(part) && part !== "." && part !== "..")
      return "Windows does not allow a name to end in a dot or a space";
  }
  return null;
}

export function isGlob(name: string): boolean {
  return /[*?]/.test(name);
}

/** * matches any text and ? one character. As in a shell, they do not match a leading dot. */
export function matchesGlob(name: string, pattern: string, platform: Platform): boolean {
  if (name.startsWith(".") && !pattern.startsWith(".")) return false;
  const source = pattern
    .replace(/[\\^$.+()[\]{}|]/g, "\\$&")
    .replace(/\*+/g, ".*")
    .replaceAll("?", ".");
  return new RegExp(`^${source}$`, platform === "win32" ? "isu" : "su").test(name);
}

/** What to type to start this program. Someone who started from a clone has no "pfb". */
export function programName(
  platform: Platform = process.platform,
  env: NodeJS.ProcessEnv = process.env,
): string {
  // In PowerShell the plain name runs a script, which may be blocked or may drop the "--".
  const extension = platform === "win32" ? ".cmd" : "";
  return env.npm_lifecycle_event === "start" ? `npm${extension} start --` : `pfb${extension}`;
}

/** The program that shows a file in a browser, and its argument exactly as it is passed. */
export function browserCommand(platform: Platform, path: string): [string, string] {
  // Explorer splits a path at each comma, unless it is in quotes.
  if (platform === "win32") return ["explorer", `"${path}"`];
  return [platform === "darwin" ? "open" : "xdg-open", path];
}

/** A browser installed as a snap, as on Ubuntu, cannot read hidden folders. */
export function mayBeHiddenFromBrowser(platform: Platform, path: string): boolean {
  return platform === "linux" && path.includes("/.");
}

// Resolves typed file names, patterns and folders, in the same way for every command.
import { type Dirent, existsSync, readdirSync, type Stats, statSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, sep } from "node:path";
import { isJunk } from "../files/junk.js";
import { plural, printable } from "../game/text.js";
import { UsageError } from "./exit.js";
import {
  invalidPathReason,
  isGlob,
  matchesGlob,
  resolveFrom,
  splitPath,
  unquotePath,
} from "./system/platform.js";

/** The path that a typed name means. Throws an error whose cause `describeFileError` can put into words. */
export function resolvePath(typed: string): string {
  const path = locate(unquoteName(typed));
  const reason = invalidPathReason(path, process.platform);
  if (reason !== null && !statOrNull(path)?.isFile()) throw new Error(reason);
  return path;
}

/** The name without what dragging added to it, unless a file or its folder is really called so. */
export function unquoteName(typed: string): string {
  const unquoted = unquotePath(typed, process.platform);
  if (unquoted === typed || existsSync(locate(typed))) return typed;
  const hasFolder = (name: string): boolean => existsSync(dirname(locate(name)));
  return dirname(typed) !== "." && hasFolder(typed) && !hasFolder(unquoted) ? typed : unquoted;
}

/** The file that the game saves to, and that stats and review read, unless another is named. */
export const DEFAULT_FILE = "games.txt";

/** The files that are taken from a folder. A student's program may lie beside them. */
const RECORD_NAME = /^[^.]+$|\.(txt|text|log|out|dat|csv)$/i;

interface Listing {
  readonly files: string[];
  /** All else in the folders, except junk. A subfolder with no record is listed as a whole. */
  readonly skipped: string[];
}

/** The files that operands name, with the records in folders and their subfolders. */
export function listFiles(operands: readonly string[]): Listing {
  const listings = operands.flatMap(matchesOf).map((name): Listing => {
    const inside = name !== "-" && isFolder(name) ? listFolder(unquoteName(name)) : undefined;
    return inside?.files.length ? inside : { files: [name], skipped: inside?.skipped ?? [] };
  });
  return joinListings(listings);
}

/** For a command that takes one file. */
export function singleFile(operand: string): string {
  const files = matchesOf(operand);
  if (files.length === 1) return files[0];
  throw new UsageError(`${printable(operand)} fits ${plural(files.length, "file")}. Name one.`);
}

/** The shells of Windows leave it to a program to expand *.txt. */
function matchesOf(operand: string): string[] {
  const found = isGlob(operand) && !isFile(operand) ? expand(unquoteName(operand)) : [];
  // A pattern that nothing fits stays, to be reported like any other missing file.
  return found.length > 0 ? found : [operand];
}

function listFolder(folder: string): Listing {
  const listEntry = (entry: Dirent): Listing => {
    const name = folder.replace(/[/\\]?$/, (end) => end || sep) + entry.name;
    // A link to a folder is not followed, because it may lead in a circle.
    const inside = entry.isDirectory() ? listFolder(name) : undefined;
    if (inside?.files.length) return inside;
    const isRecord = RECORD_NAME.test(entry.name) && statOrNull(locate(name))?.isFile() !== false;
    return isRecord ? { files: [name], skipped: [] } : { files: [], skipped: [name] };
  };
  try {
    const entries = readdirSync(locate(folder), { withFileTypes: true });
    entries.sort((one, other) => (one.name < other.name ? -1 : 1));
    return joinListings(entries.filter(({ name }) => !isJunk(name)).map(listEntry));
  } catch {
    return { files: [folder], skipped: [] }; // It is reported when it is read.
  }
}

function joinListings(all: readonly Listing[]): Listing {
  return { files: all.flatMap((one) => one.files), skipped: all.flatMap((one) => one.skipped) };
}

export function isFolder(typed: string): boolean {
  return statOrNull(locate(unquoteName(typed)))?.isDirectory() ?? false;
}

export function isFile(typed: string): boolean {
  return statOrNull(locate(unquoteName(typed)))?.isFile() ?? false;
}

/** Null if there is nothing to be seen at this path. */
export function statOrNull(path: string): Stats | null {
  try {
    return statSync(path);
  } catch {
    return null;
  }
}

function locate(name: string): string {
  const { INIT_CWD, npm_lifecycle_event, npm_package_name } = process.env;
  // "npm start" moves to this package's folder. Any other script means the folder that it runs in.
  const wasMoved = npm_package_name === "pico-fermi-bagel" && npm_lifecycle_event === "start";
  const literal = wasMoved && INIT_CWD ? resolveFrom(INIT_CWD, name, process.platform) : name;
  const isInHome = /^~($|[/\\])/.test(name) && !statOrNull(literal)?.isFile();
  return isInHome ? homedir() + name.slice(1) : literal;
}

function expand(pattern: string): string[] {
  let names = [""];
  for (const part of splitPath(pattern, process.platform)) {
    names = names.flatMap((folder) =>
      isGlob(part) ? matchesInFolder(folder, part) : [folder + part],
    );
  }
  return names
    .filter((name) => existsSync(locate(name)))
    .map((name) => (name === "-" ? "./-" : name));
}

function matchesInFolder(folder: string, part: string): string[] {
  const pattern = part.replace(/[/\\]$/, "");
  try {
    return readdirSync(locate(folder || "."))
      .filter((name) => matchesGlob(name, pattern, process.platform))
      .sort()
      .map((name) => folder + name + part.slice(pattern.length));
  } catch {
    return []; // As in a shell, nothing fits in a folder that cannot be listed.
  }
}

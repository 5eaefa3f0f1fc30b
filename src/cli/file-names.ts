// What people type becomes files here, in the same way for every command.
import { existsSync, readdirSync, type Stats, statSync } from "node:fs";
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
  const fault = invalidPathReason(path, process.platform);
  if (fault !== null && !statOrNull(path)?.isFile()) throw new Error(fault);
  return path;
}

/** The name without what dragging added to it, unless a file or its folder is really called so. */
export function unquoteName(typed: string): string {
  const tidy = unquotePath(typed, process.platform);
  if (tidy === typed || existsSync(locate(typed))) return typed;
  const hasFolder = (name: string): boolean => existsSync(dirname(locate(name)));
  return dirname(typed) !== "." && hasFolder(typed) && !hasFolder(tidy) ? typed : tidy;
}

/** The file that the game saves to, and that stats and review read, unless another is named. */
export const DEFAULT_FILE = "games.txt";

/** In a folder, a pupil's program and its other files lie beside the record. */
const RECORD_NAME = /^[^.]+$|^[^.].*\.(txt|text|log|out|dat|csv)$/i;

/** The files that operands name, with the records in folders and their subfolders. */
export function listFiles(operands: readonly string[]): string[] {
  return operands.flatMap(matchesOf).flatMap((name) => {
    const found = name !== "-" && isFolder(name) ? search(unquoteName(name)).records : [];
    return found.length > 0 ? found : [name];
  });
}

/** The subfolders that `listFiles` takes nothing from. Each may be a pupil's. */
export function foldersWithoutRecord(operands: readonly string[]): string[] {
  return operands
    .flatMap(matchesOf)
    .flatMap((name) =>
      name !== "-" && isFolder(name) ? search(unquoteName(name), true).without : [],
    );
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

function search(folder: string, isTop: boolean = false): { records: string[]; without: string[] } {
  const records: string[] = [];
  const without: string[] = [];
  let hasOwnRecord = false;
  try {
    const entries = readdirSync(locate(folder), { withFileTypes: true });
    for (const entry of entries.sort((one, other) => (one.name < other.name ? -1 : 1))) {
      const name = folder.replace(/[/\\]?$/, (end) => end || sep) + entry.name;
      const seen = statOrNull(locate(name));
      if (seen?.isDirectory()) {
        if (isJunk(entry.name)) continue;
        // A link to a folder is not followed, because it may lead in a circle.
        const inside = entry.isDirectory() ? search(name) : { records: [], without: [] };
        for (const record of inside.records) records.push(record);
        without.push(...(inside.records.length > 0 ? inside.without : [name]));
      } else if (RECORD_NAME.test(entry.name) && seen?.isFile() !== false) {
        records.push(name);
        hasOwnRecord = true;
      }
    }
  } catch {
    records.push(folder); // It is reported when it is read.
  }
  // Beside a pupil's record, the other folders hold the program.
  return { records, without: hasOwnRecord && !isTop ? [] : without };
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
    names = names.flatMap((folder) => (isGlob(part) ? fitting(folder, part) : [folder + part]));
  }
  return names
    .filter((name) => existsSync(locate(name)))
    .map((name) => (name === "-" ? "./-" : name));
}

function fitting(folder: string, part: string): string[] {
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

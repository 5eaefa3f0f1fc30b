// Copies and reads folders that cannot be trusted: no link is followed, and no size is unlimited.
import * as fs from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { isJunk } from "../../files/junk.js";
import { detectEncoding, makeDecoder } from "../../record/decode.js";
import { LIMITS, MEGABYTE } from "./limits.js";

export type Listing = Map<string, fs.Stats>;

/** A JavaScript program cannot run without its packages. */
export const isLeftOut = (name: string): boolean => isJunk(name) && name !== "node_modules";

/** The plain files and folders in a folder, or null if they pass the limit so many times. */
export function list(
  folder: string,
  times = 1,
  isSkipped: (name: string) => boolean = isLeftOut,
): Listing | null {
  const listing: Listing = new Map();
  const folders = [""];
  let bytes = 0;
  for (const inner of folders) {
    for (const name of fs.readdirSync(join(folder, inner))) {
      if (isSkipped(name)) continue;
      const path = inner ? `${inner}/${name}` : name;
      const stats = fs.lstatSync(join(folder, path), { throwIfNoEntry: false });
      if (stats?.isDirectory()) folders.push(path);
      else if (stats?.isFile()) bytes += stats.size;
      else continue;
      listing.set(path, stats);
      if (listing.size > times * LIMITS.folderEntries) return null;
      if (bytes > times * LIMITS.folderMegabytes * MEGABYTE) return null;
    }
  }
  return listing;
}

/** For the folder of a run, in which everything counts. A folder that cannot be listed could hide anything. */
export function isOverLimit(folder: string): boolean {
  try {
    return list(folder, 2, () => false) === null;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EACCES";
  }
}

/** Copies a folder's contents, or one file, into a new folder. False if there is too much. */
export function copyInto(target: string, path: string): boolean {
  const stats = fs.statSync(path);
  const isFile = stats.isFile();
  if (isFile && stats.size > LIMITS.folderMegabytes * MEGABYTE) return false;
  const listing = isFile ? new Map([[basename(path), stats]]) : list(path);
  if (listing === null) return false;
  fs.mkdirSync(target, { recursive: true });
  for (const [name, entry] of listing) {
    const copy = join(target, name);
    if (entry.isDirectory()) fs.mkdirSync(copy);
    else {
      fs.copyFileSync(join(isFile ? dirname(path) : path, name), copy);
      fs.chmodSync(copy, (entry.mode & 0o100) | 0o600);
      // An old date makes any later change show, however coarse the disk's clock is.
      fs.utimesSync(copy, COPIED, COPIED);
    }
  }
  return true;
}

const COPIED = new Date("2000-01-01T00:00:00Z");

export function decodeText(bytes: Uint8Array): string {
  return makeDecoder(detectEncoding(bytes) ?? "utf-8").decode(bytes);
}

/** The start of a plain file. A running program may swap it, or its folder, for a link. */
function readStart(path: string, stats: fs.Stats, limit: number): Buffer | null {
  const { O_RDONLY, O_NOFOLLOW, O_NONBLOCK } = fs.constants;
  const file = fs.openSync(path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK);
  try {
    if (fs.realpathSync(path) !== path || fs.fstatSync(file).ino !== stats.ino) return null;
    const bytes = Buffer.alloc(Math.min(stats.size, limit));
    return bytes.subarray(0, fs.readSync(file, bytes));
  } finally {
    fs.closeSync(file);
  }
}

/** The text of each file that is new or changed in a copy, by its path from `start`. */
export function changedFiles(copy: string, start: string): Map<string, string> {
  const texts = new Map<string, string>();
  let room = LIMITS.readMegabytes * MEGABYTE;
  const entries = [...(ignoreErrors(() => list(copy, 2)) ?? [])];
  for (const [name, stats] of entries.sort(([, a], [, b]) => a.size - b.size)) {
    if (!stats.isFile() || stats.mtimeMs === COPIED.getTime()) continue;
    const path = join(copy, name);
    const bytes = ignoreErrors(() => readStart(path, stats, room));
    if (bytes === null) continue;
    room -= bytes.length;
    texts.set(relative(start, path).replaceAll("\\", "/"), decodeText(bytes));
  }
  return texts;
}

/** For files and processes that another program may take away or lock at any moment. */
export function ignoreErrors<T>(work: () => T): T | null {
  try {
    return work();
  } catch {
    return null;
  }
}

function unlock(folder: string): void {
  fs.chmodSync(folder, 0o700);
  for (const entry of fs.readdirSync(folder, { withFileTypes: true }))
    if (entry.isDirectory()) unlock(join(folder, entry.name));
}

export function remove(folder: string): void {
  ignoreErrors(() => unlock(folder));
  ignoreErrors(() => fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
}

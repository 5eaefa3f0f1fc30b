// Keeps two games out of one record, with a lock file beside it that names its owner.
import {
  closeSync,
  openSync,
  readFileSync,
  realpathSync,
  statSync,
  unlinkSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { isOwnerRunning, ownerId } from "../system/processes.js";

export type Unlock = () => void;

/** A lock that is still empty after this long belongs to a program that died making it. */
const CREATION_MS = 2000;

/** Throws if another program has the file. */
export function lockFile(path: string): Unlock {
  const real = realPath(path);
  const lock = join(dirname(real), `.${basename(real)}.pfb-lock`);
  let unlock: Unlock | null;
  try {
    unlock = tryToCreate(lock) ?? replaceIfStale(lock);
  } catch {
    // The folder takes no new file, or a stale lock is not ours to remove. The game goes on:
    // RecordFile still notices another writer.
    return () => {};
  }
  if (unlock) return unlock;
  throw new Error(`another game is using it. End that game, or if there is none, delete ${lock}`);
}

/** One name for a file, however it was reached. Some virtual drives cannot give one. */
function realPath(path: string): string {
  for (const find of [realpathSync.native, realpathSync]) {
    try {
      return find(path);
    } catch {
      // The next way may work.
    }
  }
  return resolve(path);
}

function tryToCreate(lock: string): Unlock | null {
  const owner = ownerId(process.platform);
  let descriptor: number;
  try {
    // "wx" fails if the file exists, so only one of two programs can succeed.
    descriptor = openSync(lock, "wx");
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EEXIST") return null;
    throw error;
  }
  const unlock = (): void => {
    process.off("exit", unlock);
    try {
      closeSync(descriptor);
      // Someone may have deleted this lock, and another game made its own.
      if ([owner, ""].includes(readFileSync(lock, "utf8"))) unlinkSync(lock);
    } catch {
      // It is gone already, or the next program will find that it is stale.
    }
  };
  process.on("exit", unlock);
  writeFileSync(descriptor, owner);
  return unlock;
}

function replaceIfStale(lock: string): Unlock | null {
  const owner = readFileSync(lock, "utf8");
  const isHeld =
    owner === ""
      ? Math.abs(Date.now() - statSync(lock).mtimeMs) < CREATION_MS
      : isOwnerRunning(lock, owner, process.platform);
  if (isHeld) return null;
  unlinkSync(lock);
  return tryToCreate(lock);
}

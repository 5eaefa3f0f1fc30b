// Keeps two games out of one file, with a small file beside it that says who is playing.
import { readFileSync, realpathSync, statSync, unlinkSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";

export type Unlock = () => void;

/** A lock that is still empty after this long belongs to a program that died making it. */
const MAKING_MS = 2000;

/** Null means that another program has the file. */
export function lockFile(path: string): Unlock | null {
  const real = realpathSync.native(path);
  const lock = join(dirname(real), `.${basename(real)}.pfb-lock`);
  try {
    if (!tryToCreate(lock)) {
      if (isHeld(lock)) return null;
      remove(lock);
      if (!tryToCreate(lock)) return null;
    }
  } catch {
    // The folder takes no new file. The game goes on: RecordFile still notices another writer.
  }
  const unlock = (): void => {
    process.off("exit", unlock);
    remove(lock);
  };
  process.on("exit", unlock);
  return unlock;
}

function tryToCreate(lock: string): boolean {
  try {
    // "wx" fails if the file exists, so only one of two programs can succeed.
    writeFileSync(lock, identify(process.pid) ?? "", { flag: "wx" });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EEXIST") return false;
    throw error;
  }
}

function isHeld(lock: string): boolean {
  const holder = readFileSync(lock, "utf8");
  if (holder === "") return Date.now() - statSync(lock).mtimeMs < MAKING_MS;
  return holder === identify(Number.parseInt(holder, 10));
}

/** A name for a running program, or null if it has ended. */
function identify(pid: number): string | null {
  try {
    if (process.platform !== "linux") return process.kill(pid, 0) && String(pid);
    // Numbers are used again, so the start time is part of the name. "Z" has ended.
    const fields = readFileSync(`/proc/${pid}/stat`, "utf8")
      .replace(/^.*\) /s, "")
      .split(" ");
    return fields[0] === "Z" ? null : `${pid} ${fields[19]}`;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM" ? String(pid) : null;
  }
}

function remove(lock: string): void {
  try {
    unlinkSync(lock);
  } catch {
    // It is gone already, or the next program will find that its holder has ended.
  }
}

// Tells whether the owner of a lock is still running. A process id alone cannot: ids are reused.
import { execFileSync } from "node:child_process";
import { closeSync, openSync, readFileSync } from "node:fs";

type Platform = NodeJS.Platform;

/** The flag with which Node on Windows opens a file only if nobody else has it open. */
const OPEN_EXCLUSIVE = 0x10000000;

/** What this process writes in its lock. Windows has no cheap start time, so there it stays open. */
export function ownerId(platform: Platform): string {
  return `${process.pid} ${platform === "win32" ? "open" : startTime(process.pid, platform)}`;
}

export function isOwnerRunning(lock: string, owner: string, platform: Platform): boolean {
  const [, pid, started] = /^([1-9]\d*) (.+)$/.exec(owner) ?? [];
  if (pid === undefined || Number(pid) === process.pid) return false;
  if (platform === "win32") return isOpenElsewhere(lock);
  return started === startTime(Number(pid), platform);
}

/** Null if the process has ended, which includes a zombie (state Z). */
function startTime(pid: number, platform: Platform): string | null {
  try {
    if (platform === "linux") {
      const stat = readFileSync(`/proc/${pid}/stat`, "utf8");
      const fields = stat.replace(/^.*\) /s, "").split(" ");
      return fields[0] === "Z" ? null : fields[19];
    }
    const args = ["-o", "stat=", "-o", "lstart=", "-p", `${pid}`];
    const output = execFileSync("/bin/ps", args, { env: { TZ: "UTC" }, stdio: "pipe" });
    const [state, ...date] = output.toString().trim().split(/\s+/);
    return state.startsWith("Z") ? null : date.join(" ");
  } catch {
    return null;
  }
}

function isOpenElsewhere(path: string): boolean {
  try {
    closeSync(openSync(path, OPEN_EXCLUSIVE));
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EBUSY";
  }
}

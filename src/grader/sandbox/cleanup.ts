// Sees to it that no process and no folder outlives us, however we end.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { constants } from "node:os";
import { ignoreErrors } from "./folders.js";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;
const cleanups = new Set<() => void>();

function runCleanups(): void {
  for (const cleanup of [...cleanups].reverse()) cleanup();
}

// A signal's usual effect would skip the "exit" event.
function exitBy(signal: NodeJS.Signals): void {
  process.exit(128 + constants.signals[signal]);
}

/** Runs the cleanup once: when the result is called, or else when we exit. */
export function onExit(cleanup: () => void): () => void {
  function listen(how: "on" | "off"): void {
    process[how]("exit", runCleanups);
    for (const signal of SIGNALS) process[how](signal, exitBy);
  }
  function once(): void {
    if (!cleanups.delete(once)) return;
    cleanup();
    if (cleanups.size === 0) listen("off");
  }
  if (cleanups.size === 0) listen("on");
  cleanups.add(once);
  return once;
}

function kill(pid: number): void {
  ignoreErrors(() => process.kill(pid, "SIGKILL"));
}

/** Stops a process that leads a group, and the group. */
export function killProcessGroup(pid: number, hasEnded: boolean): void {
  if (process.platform !== "win32") kill(-pid);
  if (hasEnded) return; // Its number may belong to another by now.
  if (process.platform === "win32") spawnSync("taskkill", ["/pid", `${pid}`, "/t", "/f"]);
  else kill(pid);
}

/** Stops the processes that left their group. They still carry the home folder that only their run has. */
export function killOrphans(home: string): void {
  killAll("environ", (variables) => variables.includes(`HOME=${home}\0`));
}

/** Kills every process whose file of this name in /proc matches. */
export function killAll(file: "environ" | "status", matches: (text: string) => boolean): void {
  const isMatch = (pid: string): boolean =>
    /^\d/.test(pid) &&
    ignoreErrors(() => matches(readFileSync(`/proc/${pid}/${file}`, "utf8"))) === true;
  // One may start another while we look.
  for (let round = 0; round < 100; round++) {
    const pids = (ignoreErrors(() => readdirSync("/proc")) ?? []).filter(isMatch);
    if (pids.length === 0) return;
    for (const pid of pids) kill(Number(pid));
  }
}

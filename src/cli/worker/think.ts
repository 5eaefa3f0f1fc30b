// The coach thinks in a second thread, so that this one can hear Ctrl-C and show progress.
import type { Worker } from "node:worker_threads";
import { showProgress } from "../terminal/progress.js";
import type { JOBS } from "./jobs.js";
import { askThread, startThread } from "./thread.js";

type Jobs = typeof JOBS;

let thread: Worker | undefined;

/** Gives what the job gives, or throws what it throws. */
export async function runJob<Name extends keyof Jobs>(
  name: Name,
  ...args: Parameters<Jobs[Name]>
): Promise<ReturnType<Jobs[Name]>> {
  // One thread does every job, because the coach remembers what it has worked out.
  thread ??= startThread();
  const hideProgress = showProgress((seconds) => `Thinking: ${seconds} s. Ctrl-C stops.`);
  try {
    return await askThread(thread, name, args);
  } finally {
    hideProgress();
    thread.unref(); // The program may end without waiting for it.
  }
}

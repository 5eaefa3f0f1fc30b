// The coach thinks in a second thread, so that this one can hear Ctrl-C and show progress.
import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { Refusal } from "../../game/checked.js";
import { interruption, Leaving } from "../exit.js";
import type { JOBS, Reply } from "./jobs.js";

type Jobs = typeof JOBS;

let thread: Worker | undefined;

/** Gives what the job gives, or throws what it throws. */
export async function think<Name extends keyof Jobs>(
  name: Name,
  ...args: Parameters<Jobs[Name]>
): Promise<ReturnType<Jobs[Name]>> {
  // One thread does every job, because the coach remembers what it has worked out.
  thread ??= new Worker(`require(${JSON.stringify(import.meta.filename)}).serve()`, { eval: true });
  const { signal } = interruption;
  const hideProgress = showProgress();
  try {
    thread.postMessage({ name, args });
    const [reply] = (await once(thread, "message", { signal })) as [Reply];
    if (!reply.ok) throw new Refusal(reply.reason);
    return reply.value as ReturnType<Jobs[Name]>;
  } catch (error) {
    throw signal.aborted ? new Leaving("interrupt") : error;
  } finally {
    hideProgress();
    thread.unref(); // The program may end without waiting for it.
  }
}

/** Counts the seconds on a terminal. Gives the function that wipes the line. */
function showProgress(): () => void {
  let seconds = 0;
  const line = (): string => `Thinking: ${seconds} s. Ctrl-C stops.`;
  const timer = setInterval(() => {
    seconds += 1;
    if (process.stderr.isTTY) process.stderr.write(`\r${line()}`);
  }, 1000);
  return (): void => {
    clearInterval(timer);
    if (seconds > 0 && process.stderr.isTTY)
      process.stderr.write(`\r${" ".repeat(line().length)}\r`);
  };
}

// A second thread that runs this same program, and does jobs for the first.
import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { type Checked, valueOrThrow } from "../../game/checked.js";
import type { Rules } from "../../game/types.js";
import { distPath } from "../dist.js";
import { interruption, Leaving } from "../exit.js";

/** With `searchRules` it does pieces of a proof under them. Without, it does the coach's jobs. */
export function startThread(searchRules?: Rules): Worker {
  return new Worker(distPath("cli/worker.mjs"), { workerData: searchRules });
}

/** Gives what the job gives, or throws what it throws. */
export async function askThread<T>(thread: Worker, name: string, args: unknown[]): Promise<T> {
  const { signal } = interruption;
  try {
    thread.postMessage({ name, args });
    const [reply] = await once(thread, "message", { signal });
    return valueOrThrow(reply as Checked<T>);
  } catch (error) {
    throw signal.aborted ? new Leaving("interrupt") : error;
  }
}

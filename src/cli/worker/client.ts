// Runs slow jobs in worker threads, so that the main thread can show progress and react to Ctrl-C.
import { once, setMaxListeners } from "node:events";
import { Worker } from "node:worker_threads";
import { valueOrThrow } from "../../game/checked.js";
import type { Rules } from "../../game/types.js";
import { type Thread, ThreadPool } from "../../solver/parallel/pool.js";
import type { JobArgs, JobName, JobRequest, JobResult } from "../../worker/protocol.js";
import { distPath } from "../dist.js";
import { interruption, UserExit } from "../exit.js";
import { withProgress } from "../terminal/output.js";

const WORKER_FILE = distPath("cli/worker.mjs");

/** One worker runs every job, because the solver caches its results. */
let sharedWorker: Worker | undefined;

/** Returns what the job returns, or throws what it throws. */
export async function runJob<Name extends JobName>(
  name: Name,
  ...args: JobArgs<Name>
): Promise<JobResult<Name>> {
  sharedWorker ??= new Worker(WORKER_FILE);
  try {
    const result = send<JobResult<Name>>(sharedWorker, { name, args });
    return await withProgress(result, (seconds) => `Thinking: ${seconds} s. Ctrl-C stops.`);
  } finally {
    sharedWorker.unref(); // The program may exit without waiting for it.
  }
}

/** Starts the threads for a parallel search under these rules, and stops them after it. */
export async function withSearchThreads<T>(
  rules: Rules,
  count: number,
  search: (pool: ThreadPool) => Promise<T>,
): Promise<T> {
  setMaxListeners(0, interruption.signal); // Each thread listens for Ctrl-C.
  const workers = Array.from(
    { length: count },
    () => new Worker(WORKER_FILE, { workerData: rules }),
  );
  const threads = workers.map(
    (worker): Thread =>
      (name, ...args) =>
        send(worker, { name, args }),
  );
  try {
    return await search(new ThreadPool(threads));
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}

async function send<T>(worker: Worker, request: JobRequest<string>): Promise<T> {
  const { signal } = interruption;
  try {
    worker.postMessage(request);
    const [reply] = await once(worker, "message", { signal });
    return valueOrThrow(reply);
  } catch (error) {
    throw signal.aborted ? new UserExit("interrupt") : error;
  }
}

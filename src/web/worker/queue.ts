// The whole page shares one worker, so what the solver caches for one screen serves the next.
// It runs one task at a time: requests first, and prefetches when no request is waiting.
import { type Checked, refuse } from "../../game/checked.js";
import type { JobRequest } from "../../worker/protocol.js";

export interface Task extends JobRequest {
  /** A task without this is a prefetch: it only fills the solver's cache. */
  onReply?(reply: Checked<unknown>): void;
}

/** A job cannot be interrupted. One that blocks the queue gets this long, then its worker is killed. */
const GRACE_PERIOD_MS = 1000;

const tasks = new Set<Task>();
/** Finished prefetches stay in `tasks`, because a new worker must run them again. */
let finished = new WeakSet<Task>();
let running: Task | undefined;
let graceTimer: ReturnType<typeof setTimeout> | undefined;
let worker: Worker | undefined;
let workerUrl: string | undefined;

/** Returns a function that cancels the tasks. */
export function enqueue(...added: Task[]): () => void {
  document.addEventListener("visibilitychange", schedule);
  for (const task of added) tasks.add(task);
  schedule();
  return () => {
    for (const task of added) tasks.delete(task);
    schedule();
  };
}

function schedule(): void {
  const request = [...tasks].find((task) => task.onReply);
  if (running) {
    const isBlocking = running.onReply ? !tasks.has(running) : request !== undefined;
    if (isBlocking) graceTimer ??= setTimeout(abortRunningTask, GRACE_PERIOD_MS);
    return;
  }
  if (document.hidden) return;
  running = request ?? [...tasks].find((task) => !finished.has(task));
  if (running === undefined) return;
  try {
    worker ??= startWorker();
    worker.postMessage({ name: running.name, args: running.args });
  } catch {
    failRunningTask();
  }
}

function startWorker(): Worker {
  // A page opened from a disk may not load a second file, so the worker runs the page's own script.
  const source = document.getElementById("script")?.textContent ?? "";
  workerUrl ??= URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const started = new Worker(workerUrl);
  started.onerror = failRunningTask;
  started.onmessage = ({ data }: MessageEvent<Checked<unknown>>) => finishRunningTask(data);
  return started;
}

function stopWorker(): void {
  if (worker) Object.assign(worker, { onmessage: null, onerror: null }).terminate();
  worker = undefined;
}

function abortRunningTask(): void {
  stopWorker();
  finished = new WeakSet();
  finishRunningTask();
}

function failRunningTask(): void {
  stopWorker();
  finishRunningTask(refuse("The coach could not run in this browser. The game still works."));
}

/** An aborted task has no reply. */
function finishRunningTask(reply?: Checked<unknown>): void {
  const task = running;
  clearTimeout(graceTimer);
  graceTimer = undefined;
  running = undefined;
  if (task && reply) {
    finished.add(task);
    if (task.onReply && tasks.delete(task)) task.onReply(reply);
  }
  schedule();
}

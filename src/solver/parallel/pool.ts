// A priority queue of tasks, each of which starts when a thread is free.
import type { SearchJobs } from "./jobs.js";

/** Runs one job on another thread. */
export type Thread = <Name extends keyof SearchJobs>(
  name: Name,
  ...inputs: Parameters<SearchJobs[Name]>
) => Promise<ReturnType<SearchJobs[Name]>>;

interface QueuedTask {
  readonly priority: number;
  readonly pinnedTo?: Thread;
  start(thread: Thread): void;
}

export class ThreadPool {
  readonly #free: Set<Thread>;
  readonly #queue: QueuedTask[] = [];

  constructor(threads: readonly Thread[]) {
    this.#free = new Set(threads);
  }

  /**
   * The lowest priority goes first. A task is called only once it has a thread (`pinnedTo`, if that
   * is given), so it can use all that is known by then.
   */
  async run<T>(
    priority: number,
    task: (thread: Thread) => Promise<T>,
    pinnedTo?: Thread,
  ): Promise<T> {
    const thread = await new Promise<Thread>((start) => {
      const before = this.#queue.findLastIndex((other) => other.priority <= priority);
      this.#queue.splice(before + 1, 0, { priority, pinnedTo, start });
      this.#dispatch();
    });
    try {
      return await task(thread);
    } finally {
      this.#free.add(thread);
      this.#dispatch();
    }
  }

  #dispatch(): void {
    for (const thread of this.#free) {
      const next = this.#queue.findIndex(({ pinnedTo = thread }) => pinnedTo === thread);
      if (next < 0) continue;
      this.#free.delete(thread);
      this.#queue.splice(next, 1)[0].start(thread);
    }
  }
}

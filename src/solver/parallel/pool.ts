// Hands out work to the threads that are free.
import type { SearchJobs } from "./jobs.js";

/** Does one job somewhere else. */
export type Thread = <Name extends keyof SearchJobs>(
  name: Name,
  ...inputs: Parameters<SearchJobs[Name]>
) => Promise<ReturnType<SearchJobs[Name]>>;

interface Waiting {
  readonly rank: number;
  readonly wanted?: Thread;
  start(thread: Thread): void;
}

export class ThreadPool {
  readonly #free: Set<Thread>;
  readonly #waiting: Waiting[] = [];

  constructor(threads: readonly Thread[]) {
    this.#free = new Set(threads);
  }

  /**
   * Work of a lower rank goes first. It is called only once it has a thread (the `wanted` one, if
   * that is given), so it can use all that is known by then.
   */
  async run<T>(rank: number, work: (thread: Thread) => Promise<T>, wanted?: Thread): Promise<T> {
    const thread = await new Promise<Thread>((start) => {
      const before = this.#waiting.findLastIndex((other) => other.rank <= rank);
      this.#waiting.splice(before + 1, 0, { rank, wanted, start });
      this.#handOut();
    });
    try {
      return await work(thread);
    } finally {
      this.#free.add(thread);
      this.#handOut();
    }
  }

  #handOut(): void {
    for (const thread of this.#free) {
      const next = this.#waiting.findIndex(({ wanted = thread }) => wanted === thread);
      if (next < 0) continue;
      this.#free.delete(thread);
      this.#waiting.splice(next, 1)[0].start(thread);
    }
  }
}

// A proof on several threads, with its progress on the terminal.
import { setMaxListeners } from "node:events";
import { plural } from "../../game/text.js";
import type { Rules } from "../../game/types.js";
import { type Thread, ThreadPool } from "../../solver/parallel/pool.js";
import { findStrategyInParallel, type Progress } from "../../solver/parallel/strategy.js";
import type { Strategy } from "../../solver/strategy.js";
import { interruption } from "../exit.js";
import { showProgress } from "../terminal/progress.js";
import { askThread, startThread } from "./thread.js";

export async function proveOnThreads(rules: Rules, count: number): Promise<Strategy> {
  setMaxListeners(0, interruption.signal); // Each thread listens for Ctrl-C.
  const workers = Array.from({ length: count }, () => startThread(rules));
  const threads = workers.map(
    (worker): Thread =>
      (name, ...args): Promise<never> =>
        askThread(worker, name, args),
  );
  let state = "";
  const hideProgress = showProgress((seconds) => `Searching: ${seconds} s. ${state}`);
  try {
    return await findStrategyInParallel(rules, new ThreadPool(threads), (progress) => {
      state = describe(progress);
    });
  } finally {
    hideProgress();
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}

function describe({ bestTotal, openingsLeft, groupsLeft }: Progress): string {
  const best = `Best total ${bestTotal === null ? "unknown" : `so far ${bestTotal}`}.`;
  if (openingsLeft === 0) return `${best} Listing the strategy.`;
  return `${best} ${plural(openingsLeft, "opening")} left, ${plural(groupsLeft, "clue")} in this one.`;
}

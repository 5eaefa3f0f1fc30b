import fc from "fast-check";
import { expect, test } from "vitest";
import { parseRules } from "../../../src/game/rule-flags.js";
import { findStrategy } from "../../../src/index.js";
import { createSearchJobs } from "../../../src/solver/parallel/jobs.js";
import { ThreadPool } from "../../../src/solver/parallel/pool.js";
import { findStrategyInParallel } from "../../../src/solver/parallel/strategy.js";

// Each has groups of over 256 secrets, whose second guesses are tried in parallel.
test.each(["classic", "mastermind", "mastermind --max-guesses 5", "--hard --leading-zero"])(
  "under %s, the strategy is the same as on one thread, in whatever order the threads finish",
  async (flags) => {
    const rules = parseRules(flags);
    const expected = findStrategy(rules);
    await fc.assert(
      fc.asyncProperty(fc.scheduler(), async (scheduler) => {
        const threads = [1, 2, 3].map(() => {
          const jobs = createSearchJobs(rules);
          return (name, ...inputs) => scheduler.schedule(Promise.resolve(jobs[name](...inputs)));
        });
        const reports = [];
        const found = await scheduler.waitFor(
          findStrategyInParallel(rules, new ThreadPool(threads), (progress) =>
            reports.push(progress),
          ),
        );
        expect(found).toEqual(expected);
        expect([reports[0].bestTotal, reports.at(-1)]).toMatchObject([
          null,
          { bestTotal: expected.total, openingsLeft: 0 },
        ]);
      }),
      { numRuns: 2, endOnFailure: true },
    );
  },
);

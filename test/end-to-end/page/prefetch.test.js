import { describe, expect, test } from "vitest";
import { browserPath } from "../../../scripts/browser.mjs";
import { withBrowser } from "../../support/page.js";

/** Starts hidden, and notes each worker and each job. */
function beforeLoad() {
  Object.defineProperty(document, "hidden", { value: true, writable: true });
  Object.assign(window, { workers: 0, jobs: [] });
  window.Worker = class extends Worker {
    constructor(url) {
      super(url);
      window.workers++;
    }
    postMessage(job) {
      window.jobs.push(job.name);
      super.postMessage(job);
    }
  };
}

describe.skipIf(!browserPath)("thinking ahead", () => {
  const open = withBrowser();

  test("it waits until the tab is seen, and every screen then uses its worker", async () => {
    const tab = await open("#seed=2026-12-25", { beforeLoad });
    await tab.page.waitForTimeout(600);
    expect(await tab.page.evaluate("workers")).toBe(0);
    await tab.page.evaluate(() => {
      document.hidden = false;
      document.dispatchEvent(new Event("visibilitychange"));
    });
    await tab.page.waitForFunction(() => window.jobs.length === 3);
    await tab.press("Hint");
    await tab.shows("648 numbers");
    await tab.press("You lead");
    await tab.page.waitForFunction(() => window.jobs.includes("leadTurn"));
    expect(await tab.page.evaluate("[workers, jobs[0]]")).toEqual([1, "evaluate"]);
  });
});

import { statSync } from "node:fs";
import { browserPath, HOW_TO_GET_A_BROWSER, launchBrowser, PAGE_URL } from "../scripts/browser.mjs";
import { median, pfb, report } from "./measure.mjs";
import { button, timePress } from "./time-press.mjs";

console.log("The page");
report("size, kB", statSync("dist/pico-fermi-bagel.html").size / 1000, null);

/** From Chromium's own trace: the longest task on the page's thread, and the whole wait. */
async function traced(browser, page, work) {
  await browser.startTracing(page, {
    categories: ["disabled-by-default-devtools.timeline", "__metadata"],
  });
  const start = performance.now();
  await work();
  const ms = performance.now() - start;
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const main = traceEvents.filter(
    (event) => event.name === "thread_name" && event.args.name === "CrRendererMain",
  );
  const tasks = traceEvents.filter(
    (event) =>
      event.name === "RunTask" &&
      event.dur &&
      main.some(({ pid, tid }) => pid === event.pid && tid === event.tid),
  );
  if (tasks.length === 0) throw new Error("The trace holds no task of the page.");
  return { ms, longest: Math.max(...tasks.map((task) => task.dur)) / 1000 };
}

const IDLE_MS = 2000;
const RUNS = 5;

/** Each case has a page of its own, so that none gains from another's proofs. */
const CASES = {
  async "the best guess as a hint"(page) {
    await timePress(page, "Hint", "still fit");
    await page.waitForTimeout(IDLE_MS);
    return timePress(page, "Another hint", "The best guess");
  },
  async "a hint with a reason"(page) {
    await page.keyboard.type("120\n");
    await timePress(page, "Hint", "still fit");
    await page.waitForTimeout(IDLE_MS);
    return timePress(page, "Another hint", "exactly");
  },
  async "a review of five guesses"(page) {
    await page.keyboard.type("120\n389\n615\n217\n172\n");
    await page.waitForTimeout(IDLE_MS);
    return timePress(page, "See your review", "Skill:");
  },
  async "the first guess of You lead"(page) {
    await page.waitForTimeout(IDLE_MS);
    return timePress(page, "You lead", "My guess 1: \\d");
  },
};

/** That day's number is 172. Playwright's own clock would also replace the timers being measured. */
function startOnChristmasDay() {
  const offset = new Date(2026, 11, 25, 12) - Date.now();
  const { now } = Date;
  window.Date = class extends Date {
    constructor(...parts) {
      super(...(parts.length > 0 ? parts : [Date.now()]));
    }
    static now() {
      return now() + offset;
    }
  };
}

/** The sum of Chromium's layout shifts in a whole game, with those that follow a key or a click. */
async function layoutShift(page) {
  await page.evaluate(() => {
    window.shift = 0;
    new PerformanceObserver((list) => {
      for (const { value } of list.getEntries()) window.shift += value;
    }).observe({ type: "layout-shift" });
  });
  await page.keyboard.type("120\n12\n389\n", { delay: 50 });
  await timePress(page, "Hint", "still fit");
  await page.keyboard.type("615\n217\n721\n127\n271\n172\n", { delay: 50 });
  await page.locator(".ending").getByText("Perfect play needed").waitFor();
  await page.waitForTimeout(IDLE_MS);
  return page.evaluate(() => window.shift);
}

if (browserPath) {
  const browser = await launchBrowser();
  const onNewPage = async (work, viewport) => {
    const page = await browser.newPage({ viewport });
    await page.addInitScript(startOnChristmasDay);
    await page.goto(PAGE_URL);
    await button(page, "Play today's game").click();
    await page.waitForTimeout(500); // A second press that comes sooner is taken for a slip.
    const result = await work(page);
    await page.close();
    return result;
  };
  for (const [name, measure] of Object.entries(CASES)) {
    const [waits, proofs] = [[], []];
    for (let run = 0; run < RUNS; run++) {
      proofs.push(pfb("strategy").ms);
      waits.push(await onNewPage(measure));
    }
    const [wait, proof] = [median(waits), median(proofs)];
    const detail = `${wait.toFixed(0)} ms beside ${proof.toFixed(0)} ms`;
    report(`${name}, in runs of pfb strategy`, wait / proof, 0.25, detail);
  }
  for (const [width, height] of [
    [360, 640],
    [390, 844],
    [1366, 768],
  ]) {
    const shift = await onNewPage(layoutShift, { width, height });
    report(`layout shift during a game at ${width} by ${height}`, shift, 0.02, shift.toFixed(4));
  }
  const { ms, longest } = await onNewPage((page) =>
    traced(browser, page, () => page.keyboard.type("120\n389\n615\n", { delay: 150 })),
  );
  const detail = `in ${ms.toFixed(0)} ms of typing`;
  report("longest main-thread task while thinking ahead, ms", longest, null, detail);
  await browser.close();
} else {
  console.log(`  No browser was found, so the page was not timed. ${HOW_TO_GET_A_BROWSER}`);
}

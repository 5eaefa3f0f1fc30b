// Chromium stands in for Safari 15.4, Chrome 93 and Firefox 98, without the methods that any of them lacks.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { browserPath } from "../../../scripts/browser.mjs";
import { withBrowser } from "../../support/page.js";

function forgetNewerMethods() {
  const typedArrays = Object.getPrototypeOf(Int32Array.prototype);
  for (const owner of [Array.prototype, String.prototype, typedArrays]) {
    for (const name of "findLast findLastIndex toSorted toReversed toSpliced with".split(" "))
      delete owner[name];
  }
  delete Object.groupBy;
  delete Map.groupBy;
  delete Promise.withResolvers;
  delete globalThis.structuredClone;
}

// The coach's worker is made from a Blob, and must forget them too.
const LIKE_THE_OLDEST = `(${forgetNewerMethods})();
  window.Blob = class extends Blob {
    constructor(parts, options) {
      const isScript = options?.type === "text/javascript";
      super(isScript ? [${JSON.stringify(`(${forgetNewerMethods})();`)}, ...parts] : parts, options);
    }
  };`;

/** The script then fails as it loads, which leaves the message on screen. */
function forgetHasOwn() {
  delete Object.hasOwn;
  addEventListener("error", (event) => event.preventDefault());
}

test("the page has no pattern or style that the oldest browsers cannot read", () => {
  const page = readFileSync("dist/pico-fermi-bagel.html", "utf8");
  expect(page.match(/\(\?<[=!]|:has\(|@container|@layer|color-mix\(/g)).toBeNull();
});

describe.skipIf(!browserPath)("older browsers", () => {
  const open = withBrowser();

  test("with only their methods, hints, the ending, a review and puzzles work", async () => {
    const tab = await open("#seed=2026-12-25", { beforeLoad: LIKE_THE_OLDEST });
    expect(await tab.page.evaluate(() => [].toSorted)).toBeUndefined();
    await tab.guess("389");
    await tab.press("Hint");
    await tab.shows("180 numbers");
    await tab.press("Another hint");
    await tab.shows("3, 8 and 9 are out");
    await tab.guess("172");
    await tab.shows("Perfect play needed");
    await tab.press("See your review");
    await tab.shows("Skill");
    await tab.press("Close", "Puzzles");
    await tab.shows("Your answer");
  });

  test.each([
    ["one without dialogs", { beforeLoad: () => delete globalThis.HTMLDialogElement }],
    ["one without Object.hasOwn", { beforeLoad: forgetHasOwn }],
    ["one without JavaScript", { javaScriptEnabled: false }],
  ])("%s gets a message", async (_name, options) => {
    const { page } = await open("", options);
    expect(await page.locator("body").innerText()).toMatch(
      /cannot start here.*Safari 15\.4, Chrome 93, Firefox 98.*iPad/s,
    );
  });
});

import { describe, expect, test } from "vitest";
import { browserPath } from "../../../scripts/browser.mjs";
import { withBrowser } from "../../support/page.js";

describe.skipIf(!browserPath)("the test driver's random numbers", () => {
  const open = withBrowser();

  async function drawAfterEachLoad() {
    const draw = ({ page }) => page.evaluate(() => Math.random());
    const tab = await open();
    const first = await draw(tab);
    await tab.page.reload();
    return [first, await draw(tab), await draw(await tab.another())];
  }

  test("are the same in every run, and differ after a reload and in a second tab", async () => {
    const numbers = await drawAfterEachLoad();
    expect(new Set(numbers).size).toBe(3);
    expect(await drawAfterEachLoad()).toEqual(numbers);
  });
});

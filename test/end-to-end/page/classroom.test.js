import AxeBuilder from "@axe-core/playwright";
import { describe, expect, test } from "vitest";
import { browserPath } from "../../../scripts/browser.mjs";
import { parseLink } from "../../../src/web/links.js";
import { withBrowser } from "../../support/page.js";

const WORD = "café & 4+4 #1 100%";
const linksOf = (tab) =>
  tab.page
    .locator("textarea")
    .evaluateAll((boxes) => boxes.map((box) => new URL(box.value).hash.slice(1)));

describe.skipIf(!browserPath)("the Classroom screen", () => {
  const open = withBrowser();

  test("links outlast a second press, a bad field, another screen and a reload", async () => {
    const tab = await open("#classroom");
    await tab.fill("The class's word", WORD);
    await tab.fill("Number for the link", "451");
    const links = await linksOf(tab);
    expect(links.map(parseLink)).toMatchObject([{ seed: WORD }, { secret: "451" }]);
    await tab.press("Make a challenge link");
    expect(await tab.page.locator(".message.good").count()).toBe(2);
    expect((await new AxeBuilder({ page: tab.page }).analyze()).violations).toEqual([]);
    await tab.fill("The class's word", " ");
    await tab.fill("Number for the link", "44");
    expect(await tab.page.locator(".message:not(.good)").count()).toBe(2);
    await tab.press("Puzzles", "Classroom");
    await tab.page.reload();
    await tab.shows(WORD);
    expect(await linksOf(tab)).toEqual(links);
    expect(await tab.page.locator("main").innerText()).not.toMatch(/seed|--/i);
  });
});

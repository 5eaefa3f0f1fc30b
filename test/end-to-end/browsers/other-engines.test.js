import { expect, test } from "vitest";
import { PAGE_URL } from "../../../scripts/browser.mjs";
import { firefoxPath, hasWebKit } from "../../support/skipped.js";
import { startFirefox, startWebKit } from "./drivers.js";

async function playWithHintAndReload(browser) {
  const shows = (text) => expect.poll(browser.text, { timeout: 30_000 }).toMatch(text);
  await browser.open(`${PAGE_URL}#seed=2026-12-25`);
  await browser.type("389\n");
  await shows(/389:\s*Bagel/);
  await browser.click("//button[normalize-space()='Hint']");
  await shows("180 numbers still fit.");
  await browser.reload();
  await shows(/389:\s*Bagel.*180 numbers still fit\./s);
  await browser.type("172\n");
  await shows("You got it in 2 guesses!");
  await shows(/Perfect play needed \d guesses/);
  await browser.click("//button[normalize-space()='See your review']");
  await shows("Skill");
}

test.skipIf(!firefoxPath)("Firefox plays a game with a hint, a reload and a review", async () => {
  await playWithHintAndReload(await startFirefox());
});

test.skipIf(!hasWebKit)("WebKit plays a game with a hint, a reload and a review", async () => {
  await playWithHintAndReload(await startWebKit());
});

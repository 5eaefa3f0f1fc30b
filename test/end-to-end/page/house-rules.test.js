import { describe, expect, test } from "vitest";
import { browserPath } from "../../../scripts/browser.mjs";
import { CHALLENGE, withBrowser } from "../../support/page.js";
import { listed } from "./stored-games/support.js";

describe.skipIf(!browserPath)("house rules", () => {
  const open = withBrowser();
  const box = (tab) => tab.page.locator("dialog > .card");

  test("a preset applies at once, with a way back, and survives another game", async () => {
    const tab = await open(CHALLENGE);
    await tab.guess("120");
    await tab.press("Settings");
    await tab.pause();
    await box(tab).getByRole("button", { name: "Easy start" }).click();
    await tab.shows("Your other game is saved.");
    await tab.guess("10");
    expect(await tab.turns()).toEqual([expect.stringMatching(/^10\D/)]);
    await tab.press("Go back to it");
    expect(await tab.turns()).toEqual(["120: Pico"]);
    await tab.press("You lead");
    await tab.shows("2 different digits");
  });

  test("the way back survives a second choice, and brings your own game's rules back", async () => {
    const tab = await open("#practice");
    await tab.guess("111");
    await tab.press("House rules", "Bulls and Cows 4 digits");
    await tab.press("House rules", "Easy start 2 digits, and a clue for each", "Go back to it");
    expect(await tab.turns()).toEqual([expect.stringMatching(/^111/)]);
    await tab.press("You lead");
    await tab.shows("3 different digits");
  });

  test("new words apply to the open game, whose hint still counts", async () => {
    const tab = await open(CHALLENGE);
    await tab.guess("120");
    await tab.press("Hint");
    await tab.shows("still fit");
    await tab.press("Settings");
    await box(tab).getByLabel("Clue words").selectOption("Our own words");
    await tab.fill("Wrong place", "Warm");
    await box(tab).locator(".message").waitFor();
    await box(tab).getByLabel("Right place", { exact: true }).fill("Hot");
    await tab.pause();
    await tab.fill("Not there", "Cold");
    await tab.press("Close");
    expect(await tab.turns()).toEqual(["120: Warm"]);
    expect(await tab.page.locator("main").innerText()).not.toContain("still fit");
    await tab.guess("451");
    expect(await listed(tab)).toEqual([expect.stringMatching(/^Won.*With 1 hint/)]);
  });

  test("an error under More is visible, and goes once it is corrected", async () => {
    const tab = await open("#practice", { viewport: { width: 360, height: 640 } });
    await tab.press("House rules");
    await box(tab).getByText("More", { exact: true }).click();
    await tab.fill("Digits", "44");
    const error = box(tab).getByText("from 1 to 10");
    const { y, height } = await error.boundingBox();
    expect(y + height).toBeLessThanOrEqual(641);
    await tab.expectAccessible();
    await box(tab).getByLabel("Digits", { exact: true }).fill("4");
    await error.waitFor({ state: "detached" });
    await tab.press("Start with these rules");
    await tab.guess("1234");
    expect(await tab.turns()).toHaveLength(1);
  });

  test("one player hides a number, and the other finds it", async () => {
    const tab = await open();
    await tab.press("Settings", "Hide a number for a friend");
    await tab.pause();
    await tab.page.keyboard.type("308");
    expect(await tab.page.locator("body").innerText()).not.toContain("308");
    await tab.page.keyboard.press("Enter");
    await tab.pause();
    await tab.guess("308");
    expect(await listed(tab)).toEqual([expect.stringMatching(/^Won in 1 guess.*Hidden number/)]);
  });
});

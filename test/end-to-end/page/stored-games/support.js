// What the tests of stored games share.
import { CLASSIC } from "../../../../src/game/rules.js";
import { seededSecrets } from "../../../../src/session/secrets.js";

/** The secret of a day's daily game. */
export const secretOf = (day) => seededSecrets(CLASSIC, day)(0);

/** The number in the header. */
export const streakOf = (tab) =>
  tab.page
    .locator("header")
    .getByRole("button", { name: /^Streak/ })
    .innerText();

/** The text of each row of the list under Your games. */
export async function listed(tab) {
  await tab.press("Your games");
  await tab.shows("Save and load");
  const rows = await tab.page.locator(".game-list > li > p").allTextContents();
  return rows.map((row) => row.replace(/\s+/g, " "));
}

export async function results(tab) {
  return (await listed(tab)).map((row) => /^.*?guess(es)?/.exec(row)[0]);
}

export async function statistics(tab) {
  await tab.press("Your games");
  await tab.shows("Games played");
  const texts = await tab.page.locator(".statistics dt, .statistics dd").allTextContents();
  return Object.fromEntries(texts.flatMap((text, at) => (at % 2 ? [] : [[text, texts[at + 1]]])));
}

/** For beforeLoad. The clock starts on 25 December 2026, and setClock moves it for all tabs. */
export function movableClock() {
  if (location.protocol === "about:") return;
  const RealDate = Date;
  const now = () => new RealDate(localStorage.clock ?? "2026-12-25T12:00").getTime();
  window.Date = class extends RealDate {
    static now = now;
    constructor(...parts) {
      super(...(parts.length > 0 ? parts : [now()]));
    }
  };
}

export const setClock = (tab, time) =>
  tab.page.evaluate((text) => localStorage.setItem("clock", text), time);

/** Runs in the page, and leaves no room for one more character. */
export function fillStorage() {
  for (let size = 2 ** 23; size >= 1; size /= 2) {
    try {
      localStorage.setItem(`filler ${size}`, "x".repeat(size));
    } catch {
      // Half as much may still fit.
    }
  }
  try {
    for (;;) localStorage.filler = `${localStorage.filler ?? ""}x`;
  } catch {
    // Now it is full.
  }
}

/** For beforeLoad. */
export function fullStorage() {
  Storage.prototype.setItem = () => {
    throw new Error("full");
  };
}

// A browser tab. It knows no page's layout, so it serves the released pages and today's.
import { fileURLToPath } from "node:url";

const HOST = "http://localhost/";
const letters = (text) => text.replace(/[^\p{L}\d]/gu, "");

/** Opens a tab in a new profile, whose storage starts with `local` and `session`. */
export async function openTab(browser, pageUrl, { local = {}, session = {}, timezoneId } = {}) {
  const context = await browser.newContext({ reducedMotion: "reduce", timezoneId });
  context.setDefaultTimeout(20_000);
  await context.addInitScript(
    (stored) => {
      if (localStorage.length > 0) return;
      Object.assign(localStorage, stored.local);
      Object.assign(sessionStorage, stored.session);
    },
    { local, session },
  );
  // The page is served, because from a disk Chromium sometimes gives a page an empty storage.
  await context.route(`${HOST}*`, (route) => route.fulfill({ path: fileURLToPath(pageUrl) }));
  const page = await context.newPage();
  const control = (name) =>
    ["button", "link", "tab"]
      .map((role) => page.getByRole(role, { name, exact: true }))
      .reduce((one, other) => one.or(other))
      .first();

  let visits = 0;
  const tab = {
    page,
    close: () => context.close(),
    async press(...names) {
      for (const name of names) {
        await page.waitForTimeout(410); // The page ignores a quicker press as a double press.
        await control(name).click();
      }
    },
    async go(link) {
      // A new query makes it a full load, without leaving the site while a write is on its way.
      visits += 1;
      await page.goto(`${HOST}?${visits}${link}`);
      await page.getByRole("button").first().waitFor();
    },
    /** Follows a link without loading the page again. */
    follow: (link) => page.evaluate((hash) => location.assign(hash), link),
    async fill(label, text) {
      await page.getByLabel(label, { exact: true }).fill(text);
      await page.keyboard.press("Enter");
    },
    /** Waits for a line such as "120: Pico", however it is spaced. */
    async shows(line) {
      for (const end = Date.now() + 20_000; Date.now() < end; await page.waitForTimeout(20)) {
        if (letters(await page.locator("body").innerText()).includes(letters(line))) return;
      }
      throw new Error(`"${line}" is not in: ${await page.locator("body").innerText()}`);
    },
    storage: () =>
      page.evaluate(() => ({ local: { ...localStorage }, session: { ...sessionStorage } })),
    async downloadText(name) {
      const [download] = await Promise.all([page.waitForEvent("download"), tab.press(name)]);
      return Buffer.concat(await (await download.createReadStream()).toArray()).toString();
    },
    /** Presses a button that saves a record, and returns the text of each game in it. */
    download: async (name) => (await tab.downloadText(name)).trim().split("\n\n"),
  };
  return tab;
}

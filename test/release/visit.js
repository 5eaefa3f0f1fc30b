// All that these tests know about the page's layout. When the layout changes, change this file.
const letters = (text) => text.replace(/[^\p{L}\d]/gu, "");

/** Opens a link in a new profile, whose local storage starts with `stored`. */
export async function openPage(browser, address, stored = {}) {
  const context = await browser.newContext({ reducedMotion: "reduce" });
  context.setDefaultTimeout(20_000);
  await context.addInitScript((entries) => {
    if (localStorage.length > 0) return;
    for (const [key, text] of Object.entries(entries)) localStorage.setItem(key, text);
  }, stored);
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
    async press(name) {
      await page.waitForTimeout(410); // A quicker press would be taken for a double tap.
      await control(name).click();
    },
    async go(link) {
      // A new query makes it a full load, without leaving the site while a write is on its way.
      visits += 1;
      await page.goto(`${address}?${visits}${link}`);
      await control("Your games").waitFor();
    },
    /** Waits for a line such as "120: Pico", however it is spaced. */
    async shows(line) {
      for (const end = Date.now() + 20_000; Date.now() < end; await page.waitForTimeout(20)) {
        if (letters(await page.locator("body").innerText()).includes(letters(line))) return;
      }
      throw new Error(`"${line}" is not in: ${await page.locator("body").innerText()}`);
    },
    /** Types the guess of each line, and waits for its clue. */
    async play(lines) {
      for (const line of lines) {
        await page.keyboard.type(`${line.split(":")[0]}\n`);
        await tab.shows(line);
      }
    },
    asSpoken: () => page.locator("body").ariaSnapshot(),
    stored: () => page.evaluate(() => ({ ...localStorage })),
    /** The games of the file that the page saves, each as the text of a record. */
    async savedGames() {
      await tab.press("Your games");
      const [download] = await Promise.all([page.waitForEvent("download"), tab.press(/^Save/)]);
      const bytes = Buffer.concat(await (await download.createReadStream()).toArray());
      return bytes.toString().trim().split("\n\n");
    },
  };
  return tab;
}

// Drives the built page from file://, as a person would.
import { fileURLToPath } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { launchBrowser, PAGE_URL } from "../../scripts/browser.mjs";

export const HOST = "http://localhost/games/";
/** The link of a date. Its secrets are 172, 897 and 751, and the first is that day's daily game. */
export const CHRISTMAS = "#seed=2026-12-25";
/** Its secret is 451. */
export const CHALLENGE = "#challenge=uppcybqccz";
export const PHONE = { viewport: { width: 375, height: 667 } };
export const SMALL = { viewport: { width: 360, height: 640 } };

/** Options that open the page as if this value had been stored on an earlier visit. */
export const withStored = (name, value) =>
  withStoredText(name, JSON.stringify({ version: 1, value }));

export const withStoredText = (name, text) => ({
  // The blank page that a tab starts with has no storage.
  beforeLoad: `if (location.protocol !== "about:") localStorage["pico-fermi-bagel-${name}"] = ${JSON.stringify(text)}`,
});

/** As if the introduction had been seen on an earlier visit. Nothing is stored, so storage starts empty. */
function skipWelcome() {
  const KEY = "pico-fermi-bagel-welcomed";
  const { getItem } = Storage.prototype;
  Storage.prototype.getItem = function (key) {
    return getItem.call(this, key) ?? (key === KEY ? '{"version":1,"value":true}' : null);
  };
  // The page lists the storage with Object.keys.
  const { keys } = Object;
  Object.keys = (object) =>
    object instanceof Storage ? [...new Set([...keys(object), KEY])] : keys(object);
}

/**
 * Runs in the page before its script, and replaces Math.random with a seeded generator. Each tab
 * and each load gets its own sequence, so IDs do not repeat. Loads are counted in window.name,
 * which survives a reload and works with storage turned off.
 */
export function seedRandom(tabNumber = 0) {
  window.name = Number(window.name) + 1;
  let state = tabNumber * 1000 + Number(window.name);
  Math.random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    // Without this mixing, neighbouring seeds would start with almost the same number.
    return (Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) >>> 0) / 2 ** 32;
  };
}

const MENU_ITEMS = [
  "Daily",
  "Practice",
  "Puzzles",
  "You lead",
  "Your games",
  "Settings",
  "Classroom",
];

/** On a narrow screen the menu is behind a button. */
async function openMenu(page) {
  const toggle = page.getByRole("button", { name: "Menu", expanded: false });
  if (await toggle.isVisible()) await toggle.click();
}

/** Runs in the page. The header's dialogs are outside main, and an open dialog holds the announcer. */
function visibleText() {
  const { style } = document.getElementById("announcer");
  style.display = "none";
  const parts = [...document.querySelectorAll("main, header dialog")];
  // biome-ignore lint/performance/useDomNodeTextContent: hidden text must be left out
  const text = parts.map((part) => part.innerText).join("\n");
  style.display = "";
  return text;
}

const tabCounts = new WeakMap();

/**
 * Call this inside a describe. It returns a function that opens the page in a new browser profile.
 * The first visit's card is shown only with `isFirstVisit`. With `isHosted` the page is at HOST,
 * which the test itself answers for. So it is if `beforeLoad` uses the storage, because from a
 * disk Chromium may show a script that runs so early an empty one. With `time`, Playwright's clock
 * runs from then.
 */
export function withBrowser() {
  let browser;
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser.close());
  return async (
    link = "",
    { beforeLoad, isFirstVisit, time, isHosted = /localStorage/.test(beforeLoad), ...options } = {},
  ) => {
    const context = await browser.newContext({ reducedMotion: "reduce", ...options });
    const problems = [];
    context.setDefaultTimeout(30_000);
    context.on("weberror", (error) => problems.push(String(error.error())));
    context.on(
      "request",
      (request) =>
        /^(file|blob|data):/.test(request.url()) ||
        request.url() === HOST ||
        problems.push(request.url()),
    );
    await context.addInitScript(() => {
      for (const press of ["click", "keydown"]) {
        addEventListener(
          press,
          (event) => {
            const repeats = event.target.closest?.("[data-allow-double-press]");
            if (press === "click" ? !repeats : event.key === "Enter")
              window.lastPress = event.timeStamp;
          },
          true,
        );
      }
    });
    if (isHosted)
      await context.route(HOST, (route) => route.fulfill({ path: fileURLToPath(PAGE_URL) }));
    if (time) await context.clock.install({ time: new Date(time) });
    if (!isFirstVisit) await context.addInitScript(skipWelcome);
    if (beforeLoad) await context.addInitScript(beforeLoad);
    onTestFinished(async () => {
      await context.close();
      expect(problems).toEqual([]);
    });
    return openTab(context, isHosted ? HOST : PAGE_URL, link);
  };
}

async function openTab(context, home, link) {
  const page = await context.newPage();
  tabCounts.set(context, (tabCounts.get(context) ?? 0) + 1);
  await page.addInitScript(seedRandom, tabCounts.get(context));
  await page.goto(home + link);
  const button = (name) => page.getByRole("button", { name, exact: true }).first();
  const poll = (read) => expect.poll(read, { timeout: 30_000, interval: 20 });
  const tab = {
    page,
    button,
    follow: (otherLink) => page.goto(home + otherLink),
    another: (otherLink = "") => openTab(context, home, otherLink),
    /** Waits until the page would no longer ignore a press as a double press. */
    pause: () =>
      page.waitForFunction(() => performance.now() - (window.lastPress ?? -1000) > 410, null, {
        polling: 20,
      }),
    async press(...names) {
      for (const name of names) {
        await tab.pause();
        if (MENU_ITEMS.includes(name)) await openMenu(page);
        await button(name).click();
      }
    },
    async guess(...guesses) {
      for (const guess of guesses) await page.keyboard.type(`${guess}\n`);
    },
    giveUp: () => tab.press("Give up", "Yes, give up"),
    async fill(label, text) {
      // A board may have the same label as the field that types into it.
      await page.getByLabel(label, { exact: true }).and(page.locator("input, textarea")).fill(text);
      await page.keyboard.press("Enter");
    },
    text: () => page.evaluate(visibleText),
    shows: (text) => poll(tab.text).toMatch(text),
    announces: (...lines) =>
      poll(() => page.locator("#announcer p").allTextContents()).toEqual(lines),
    turns: async () =>
      (await page.locator(".game-layout > .board li:not(.empty)").allTextContents()).map((text) =>
        text.trim(),
      ),
    async expectAccessible() {
      const { violations } = await new AxeBuilder({ page }).analyze();
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
    },
    async setSecret(secret) {
      await tab.press("Classroom", "Open projector view");
      await tab.fill("Hidden number", secret);
      await tab.press("Leave projector view");
    },
    /** Gives the name and the bytes of the file that `action` downloads. */
    async download(action) {
      const [file] = await Promise.all([page.waitForEvent("download"), action()]);
      const bytes = Buffer.concat(await (await file.createReadStream()).toArray());
      return { name: file.suggestedFilename(), bytes };
    },
    async save(name = "games.txt") {
      await tab.press("Your games");
      const file = await tab.download(() => tab.fill("File name", name));
      expect(file.name).toBe(name);
      return file.bytes.toString("latin1");
    },
    async load(text, name = "old.txt") {
      await tab.press("Your games");
      await page
        .getByLabel("Load a file")
        .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
    },
  };
  return tab;
}

/** Returns a function that lists what has moved since, by the browser's layout-shift entries. */
export async function watchLayoutShifts({ page }) {
  await page.evaluate(() => {
    window.moved = [];
    new PerformanceObserver((list) => {
      for (const { sources } of list.getEntries())
        window.moved.push(...sources.map(({ node }) => node?.outerHTML ?? node?.textContent));
    }).observe({ type: "layout-shift" });
  });
  return () =>
    page.evaluate(() => new Promise((done) => setTimeout(() => done(window.moved), 200)));
}

export const pdfPageCount = async ({ page }, format) =>
  (await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g).length;

export async function expectInViewport(locator) {
  const visibleRatio = (element) =>
    new Promise((done) =>
      new IntersectionObserver(([entry]) => done(entry.intersectionRatio)).observe(element),
    );
  await expect.poll(() => locator.evaluate(visibleRatio)).toBeGreaterThan(0.95);
}

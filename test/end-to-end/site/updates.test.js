// Two real builds, which differ in the page's title, take turns on one host.
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { browserPath } from "../../../scripts/browser.mjs";
import { poll, startDevice, startHost } from "./host.js";

const OLD = "Pico Fermi Bagel";
const NEW = "The next version";
/** Its secret is 172. */
const GAME = "bagel/#seed=2026-12-25";

/** Returns a function that comes back to the tab, and says in which state the new worker ends. */
async function watchForUpdate(device) {
  await device.page.evaluate(async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update(); // A look that began when the page opened must be over first.
    window.newWorker = null;
    registration.onupdatefound = () => {
      window.newWorker = registration.installing;
    };
  });
  return async () => {
    await device.comeBackToTab();
    const state = () => device.page.evaluate(() => window.newWorker?.state ?? "");
    await poll(state).toMatch(/activated|redundant/);
    return state();
  };
}

describe.skipIf(!browserPath)("a new version of the site", () => {
  let nextProgram;
  beforeAll(() => {
    const copy = mkdtempSync(join(tmpdir(), "pfb-"));
    for (const name of [
      "src",
      "scripts",
      "package.json",
      "package-lock.json",
      "tsconfig.json",
      "LICENSE",
    ])
      cpSync(name, join(copy, name), { recursive: true });
    symlinkSync(resolve("node_modules"), join(copy, "node_modules"), "junction");
    const page = readFileSync("src/web/page.html", "utf8");
    writeFileSync(join(copy, "src/web/page.html"), page.replace(OLD, NEW));
    execFileSync(process.execPath, ["scripts/build.mjs"], { cwd: copy });
    nextProgram = join(copy, "dist/pfb.cjs");
    return () => rmSync(copy, { recursive: true });
  });

  async function inMidGame(options) {
    const host = await startHost(options);
    host.publish("bagel");
    const device = await startDevice(host);
    await device.visit(GAME);
    await device.open(GAME);
    await device.guess("389");
    return { host, device };
  }

  async function titleOffline(device, path) {
    await device.loseNetwork();
    await device.open(path);
    await device.shows("Your games");
    return device.page.title();
  }

  test.each([false, true])(
    "it arrives in an open tab, and shows at the next opening (the host redirects index.html: %s)",
    async (redirectsIndex) => {
      const { host, device } = await inMidGame({ redirectsIndex });
      await device.page.keyboard.type("45");
      const comeBack = await watchForUpdate(device);
      host.publish("bagel", nextProgram);
      expect(await comeBack()).toBe("activated");

      await device.guess("6");
      await device.shows(/456:\s*Bagel/);
      await device.askForHint();
      await device.shows("numbers still fit.");
      expect(await device.page.title()).toBe(OLD);

      expect(await titleOffline(device, GAME)).toBe(NEW);
      await device.shows(/389:\s*Bagel.*456:\s*Bagel.*numbers still fit/s);
    },
  );

  test("it arrives when the game is opened", async () => {
    const { host, device } = await inMidGame();
    const before = await device.caches();
    await device.page.goto("about:blank");
    host.publish("bagel", nextProgram);
    await device.open(GAME);
    await poll(device.caches).not.toContain(before[0]);
    expect(await titleOffline(device, GAME)).toBe(NEW);
  });

  test.each([
    ["an icon is missing", (box) => rmSync(box.path("bagel/bagel-512.png"))],
    [
      "the page is still the old one",
      (box) => cpSync("dist/site/index.html", box.path("bagel/index.html")),
    ],
    [
      "the page is cut short",
      (box) => box.write("bagel/index.html", box.read("bagel/index.html").slice(0, -200)),
    ],
  ])("if %s, the old version stays until the host has every file", async (_, spoil) => {
    const { host, device } = await inMidGame();
    const comeBack = await watchForUpdate(device);
    host.publish("bagel", nextProgram);
    spoil(host.box);
    expect(await comeBack()).toBe("redundant");
    expect(await titleOffline(device, GAME)).toBe(OLD);
    await device.shows(/389:\s*Bagel/);

    const [oldCache] = await device.caches();
    host.publish("bagel", nextProgram);
    host.isDown = false;
    await device.comeBackToTab();
    await poll(device.caches).not.toContain(oldCache);
    expect(await titleOffline(device, GAME)).toBe(NEW);
  });

  test("it deletes its own old cache, and not another site's or another copy's", async () => {
    const host = await startHost();
    const copies = ["", "bagel-2/", "bagel/inner/"];
    const device = await startDevice(host);
    for (const folder of [...copies, "bagel/"]) host.publish(`./${folder}`);
    for (const folder of copies) await device.visit(folder);
    await device.page.evaluate(() => caches.open("the school's news"));
    const others = await device.caches();
    await device.visit("bagel/");
    const comeBack = await watchForUpdate(device);
    host.publish("bagel", nextProgram);
    expect(await comeBack()).toBe("activated");

    expect(await device.caches()).toEqual([...others, expect.any(String)]);
    expect(await titleOffline(device, "bagel/")).toBe(NEW);
    for (const folder of copies) expect(await titleOffline(device, folder)).toBe(OLD);
  });
});

import { mkdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { browserPath } from "../../../scripts/browser.mjs";
import { poll, startDevice, startHost } from "./host.js";

/** Its secret is 172. */
const SEED = "#seed=2026-12-25";

async function afterOneVisit(options) {
  const host = await startHost(options);
  host.publish("games/bagel");
  const device = await startDevice(host);
  await device.visit("games/bagel/");
  return { host, device };
}

/** Runs in the page. Returns an icon's size, and how far from its middle the drawing reaches. */
async function measureIcon(address) {
  const image = Object.assign(new Image(), { src: address });
  await image.decode();
  const { width, height } = image;
  const canvas = new OffscreenCanvas(width, height).getContext("2d");
  canvas.drawImage(image, 0, 0);
  const pixels = new Uint32Array(canvas.getImageData(0, 0, width, height).data.buffer);
  let reach = 0;
  for (const [index, pixel] of pixels.entries()) {
    const distance = Math.hypot((index % width) / width - 0.5, index / width / height - 0.5);
    if (pixel !== pixels[0]) reach = Math.max(reach, distance);
  }
  return { sizes: `${width}x${height}`, reach };
}

describe.skipIf(!browserPath)("the site in a subfolder", () => {
  test("Chromium would install it, and a round mask spares each icon's bagel", async () => {
    const { host, device } = await afterOneVisit();
    const { page, devtools } = device;
    const folder = host.url("games/bagel/");
    expect(await devtools.send("Page.getInstallabilityErrors")).toEqual({
      installabilityErrors: [],
    });
    const { errors, manifest, data } = await devtools.send("Page.getAppManifest");
    expect(errors).toEqual([]);
    expect(manifest).toMatchObject({ id: folder, scope: folder, startUrl: folder });
    const apple = await page.locator("link[rel=apple-touch-icon]").getAttribute("href");
    for (const { src, sizes } of [...JSON.parse(data).icons, { src: apple, sizes: "180x180" }]) {
      const icon = await page.evaluate(measureIcon, src);
      expect(icon.sizes).toBe(sizes);
      expect(icon.reach).toBeGreaterThan(0.3);
      expect(icon.reach).toBeLessThan(0.4);
    }
  });

  test.each([false, true])(
    "after one visit it plays offline, with hints (the host redirects index.html: %s)",
    async (redirectsIndex) => {
      const { device } = await afterOneVisit({ redirectsIndex });
      await device.loseNetwork();
      for (const address of ["", "index.html", "index.html?a=1#puzzles"]) {
        await device.open(`games/bagel/${address}`);
        await device.shows("Your games");
      }
      await device.open(`games/bagel/?utm=x${SEED}`);
      await device.guess("389");
      await device.askForHint();
      await device.shows("180 numbers still fit.");
    },
  );

  test("it opens offline without its last slash, although that address was never visited", async () => {
    const { host, device } = await afterOneVisit();
    host.isDown = true;
    await device.open(`games/bagel${SEED}`);
    await device.guess("172");
    await device.shows("You got it");
  });

  test("on a host that does not add the slash, a visit without it stores the game", async () => {
    const host = await startHost({ addsSlash: false });
    host.publish("games/bagel");
    const device = await startDevice(host);
    await device.open(`games/bagel?a=1${SEED}`);
    expect(device.page.url()).toBe(host.url(`games/bagel/?a=1${SEED}`));
    await device.waitForWorker("games/bagel/");
    await device.loseNetwork();
    await device.page.reload();
    await device.guess("172");
    await device.shows("You got it");
  });

  test("the worker answers only for its own files", async () => {
    const { host, device } = await afterOneVisit();
    mkdirSync(host.box.path("games/bagel/quiz"));
    for (const path of ["games/bagel/notes.html", "games/bagel/quiz/index.html"]) {
      host.box.write(path, "Someone else's page");
      const response = await device.page.goto(host.url(path.replace("index.html", "")));
      expect(response.fromServiceWorker()).toBe(false);
      expect(await response.text()).toBe("Someone else's page");
    }
  });

  test("if another site clears every cache, one more visit restores it", async () => {
    const { device } = await afterOneVisit();
    const { page } = device;
    const [name] = await device.caches();
    const count = () =>
      page.evaluate(async (one) => (await (await caches.open(one)).keys()).length, name);
    const before = await count();
    await page.evaluate((one) => caches.delete(one), name);
    await device.open("games/bagel/");
    await poll(count).toBe(before);
    await device.loseNetwork();
    await device.open("games/bagel/");
    await device.shows("Your games");
  });

  test.each(["dist/pico-fermi-bagel.html", "dist/site/index.html"])(
    "%s gives hints where worker-src is unknown, as in Safari 15.4",
    async (file) => {
      const host = await startHost();
      host.publish(".");
      host.box.write("old.html", readFileSync(file, "utf8").replace(/worker-src [^;]*;/, ""));
      const device = await startDevice(host);
      await (file.includes("site") ? device.visit : device.open)(`old.html${SEED}`);
      await device.guess("389");
      await device.askForHint();
      await device.shows("180 numbers still fit.");
    },
  );

  test("the unzipped folder also plays from a disk", async () => {
    const { host, device } = await afterOneVisit();
    await device.page.goto(`file://${host.box.path("games/bagel/index.html")}${SEED}`);
    await device.guess("172");
    await device.shows("You got it");
  });
});

// A static host on the loopback address, and a device that visits it.
import { once } from "node:events";
import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";
import { chromium } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { browserPath } from "../../../scripts/browser.mjs";
import { seedRandom } from "../../support/page.js";
import { sandbox } from "../../support/program.js";

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
};

export const poll = (read) => expect.poll(read, { timeout: 30_000, interval: 50 });

/** Like GitHub Pages, it lets a browser keep each file for ten minutes. */
export async function startHost({ redirectsIndex = false, addsSlash = true } = {}) {
  const box = sandbox();
  const host = { box, isDown: false };
  const server = createServer((request, response) => {
    if (host.isDown) return request.socket.destroy();
    const [path] = request.url.split("?");
    if (redirectsIndex && path.endsWith("/index.html"))
      return response.writeHead(308, { location: "./" }).end();
    const isFolder = statSync(box.path(path), { throwIfNoEntry: false })?.isDirectory();
    if (isFolder && addsSlash && !path.endsWith("/"))
      return response.writeHead(301, { location: `${path}/` }).end();
    const file = box.path(isFolder ? `${path}/index.html` : path);
    if (!existsSync(file)) return response.writeHead(404).end("Not here");
    const type = TYPES[extname(file)];
    response.writeHead(200, { "content-type": type, "cache-control": "max-age=600" });
    response.end(readFileSync(file));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  host.url = (path) => `http://127.0.0.1:${server.address().port}/${path}`;
  host.publish = (folder, program = "dist/pfb.cjs") => {
    const args = [realpathSync(program), "web", "--site", folder];
    expect(box.run(process.execPath, args).status).toBe(0);
  };
  return host;
}

/** It has a profile on the disk, because Chromium installs nothing from a private window. */
export async function startDevice(host) {
  const context = await chromium.launchPersistentContext(sandbox().folder, {
    executablePath: browserPath,
    args: ["--disable-gpu", "--disable-quic"],
    reducedMotion: "reduce",
  });
  const problems = [];
  context.on("weberror", (error) => problems.push(String(error.error())));
  context.on("console", (line) => {
    if (line.text().includes("Content Security Policy")) problems.push(line.text());
  });
  onTestFinished(async () => {
    await context.close();
    expect(problems).toEqual([]);
  });
  await context.addInitScript(seedRandom);
  const [page] = context.pages();
  const devtools = await context.newCDPSession(page);
  const device = {
    page,
    devtools,
    async open(path) {
      await page.goto("about:blank"); // A move to the same page with another # would load nothing.
      await page.goto(host.url(path));
    },
    /** Opens the address, and waits until the worker of that very folder is in charge of it. */
    async visit(path) {
      await device.open(path);
      await device.waitForWorker(path);
    },
    async waitForWorker(path) {
      const worker = () =>
        page.evaluate(async () => {
          const { scope, active } = (await navigator.serviceWorker.getRegistration()) ?? {};
          return [scope, active?.state];
        });
      await poll(worker).toEqual([new URL("./", host.url(path)).href, "activated"]);
    },
    /** The browser's own cache goes too, or it would stand in for the worker. */
    async loseNetwork() {
      host.isDown = true;
      await devtools.send("Network.clearBrowserCache");
    },
    comeBackToTab: () =>
      page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true }))),
    caches: () => page.evaluate(() => caches.keys()),
    shows: (text) => poll(() => page.locator("#app").textContent()).toMatch(text),
    guess: (guess) => page.keyboard.type(`${guess}\n`),
    askForHint: () => page.getByRole("button", { name: "Hint", exact: true }).click(),
  };
  return device;
}

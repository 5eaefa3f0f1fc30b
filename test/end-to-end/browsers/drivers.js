// Drivers for Firefox and WebKit, with one interface. WebKit's cannot run a script before the
// page's own, so a test that uses it must open a seeded link.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import puppeteer from "puppeteer-core";
import { expect, onTestFinished } from "vitest";
import { seedRandom } from "../../support/page.js";
import { firefoxPath } from "../../support/skipped.js";

export async function startFirefox() {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: firefoxPath,
    headless: true,
    timeout: 90_000,
    // Left alone, it calls home as it starts.
    extraPrefsFirefox: {
      "app.update.enabled": false,
      "app.normandy.enabled": false,
      "browser.region.network.url": "",
      "datareporting.healthreport.uploadEnabled": false,
      "datareporting.policy.dataSubmissionEnabled": false,
      "media.gmp-manager.updateEnabled": false,
      "network.captive-portal-service.enabled": false,
      "network.connectivity-service.enabled": false,
      "network.dns.disabled": true,
      "toolkit.telemetry.enabled": false,
    },
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.evaluateOnNewDocument(seedRandom);
  return {
    open: (address) => page.goto(address),
    reload: () => page.reload(),
    type: (keys) => page.keyboard.type(keys),
    click: (xpath) => page.click(`::-p-xpath(${xpath})`),
    text: () => page.evaluate(() => document.querySelector("#app").textContent),
  };
}

export async function startWebKit() {
  // Xvfb picks a display that is free, and prints its number.
  const screen = spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  onTestFinished(() => screen.kill());
  const DISPLAY = `:${String(await once(screen.stdout, "data")).trim()}`;
  const port = await freePort();
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], {
    env: { ...process.env, DISPLAY },
    stdio: "ignore",
  });
  onTestFinished(() => driver.kill());

  const send = async (path, body, method = "POST") => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  await expect.poll(() => send("/status", undefined, "GET"), { timeout: 30_000 }).toBeTruthy();
  const { sessionId } = await send("/session", { capabilities: {} });
  const session = `/session/${sessionId}`;
  onTestFinished(() => send(session, undefined, "DELETE"));
  const ENTER = "\ue007";
  return {
    open: (url) => send(`${session}/url`, { url }),
    reload: () => send(`${session}/refresh`, {}),
    type(keys) {
      const actions = [...keys.replaceAll("\n", ENTER)].flatMap((value) => [
        { type: "keyDown", value },
        { type: "keyUp", value },
      ]);
      return send(`${session}/actions`, { actions: [{ type: "key", id: "keys", actions }] });
    },
    async click(value) {
      const [id] = Object.values(await send(`${session}/element`, { using: "xpath", value }));
      await send(`${session}/element/${id}/click`, {});
    },
    text: () =>
      send(`${session}/execute/sync`, {
        script: 'return document.querySelector("#app").textContent',
        args: [],
      }),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

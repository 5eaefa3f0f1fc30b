// Finds and starts the browser for the page's tests, its benchmark and its screenshot.
import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

const NAMES = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome.exe",
];

export const findOnPath = (...names) =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find((path) => existsSync(path));

export const browserPath = process.env.PFB_BROWSER || findOnPath(...NAMES);
export const PAGE_URL = pathToFileURL(resolve("dist/pico-fermi-bagel.html")).href;
export const HOW_TO_GET_A_BROWSER =
  'Install Chromium (on Debian: "apt install chromium"), or set PFB_BROWSER to the path of Chromium or Chrome.';

export async function launchBrowser() {
  const { chromium } = await import("playwright-core");
  return chromium.launch({
    executablePath: browserPath,
    args: ["--disable-gpu", "--disable-quic"],
  });
}

// Some tests need a program that may be missing. Says which were skipped, or in CI, fails.
import { spawnSync } from "node:child_process";
import { browserPath, findOnPath, HOW_TO_GET_A_BROWSER } from "../../scripts/browser.mjs";

export const hasScript =
  spawnSync("script", ["--version"], { encoding: "utf8" }).stdout?.includes("util-linux") === true;

export const firefoxPath = findOnPath("firefox-esr", "firefox");
export const hasWebKit = ["WebKitWebDriver", "Xvfb"].every((name) => findOnPath(name));

const TOOLS = { python: "python3", java: "javac", c: "gcc", cpp: "g++", csharp: "mcs" };
export const hasLanguage = (name) => name.endsWith("script") || Boolean(findOnPath(TOOLS[name]));
export const hasSandbox =
  spawnSync("bwrap", ["--unshare-all", "--ro-bind", "/", "/", "--proc", "/proc", "true"]).status ===
  0;

export function setup() {
  const gaps = [
    !browserPath && `Skipped the tests of the page: no browser was found. ${HOW_TO_GET_A_BROWSER}`,
    !hasScript && 'Skipped the tests in a real terminal: they need "script" from util-linux.',
    !firefoxPath && 'Skipped the test in Firefox: it needs "firefox-esr" or "firefox".',
    !hasWebKit && 'Skipped the test in WebKit: it needs "webkit2gtk-driver" and "xvfb".',
    ...Object.entries(TOOLS).map(
      ([name, tool]) =>
        !hasLanguage(name) && `Skipped examining ${name} programs: they need "${tool}".`,
    ),
    !hasSandbox && 'Skipped the tests of the sandbox: they need a "bwrap" (bubblewrap) that works.',
  ].filter(Boolean);
  if (gaps.length > 0 && process.env.PFB_NO_SKIPS) throw new Error(gaps.join("\n"));
  return () => {
    for (const gap of gaps) console.log(gap);
  };
}

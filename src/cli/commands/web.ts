import { spawn } from "node:child_process";
import { printable } from "../../game/text.js";
import { EXIT } from "../exit.js";
import { type Arguments, allowOneOf, textFlag } from "../flag-values.js";
import { browserCommand, mayBeHiddenFromBrowser, programName } from "../system/platform.js";
import { say, write } from "../terminal/output.js";
import { PAGE, writePage, writeSite } from "../write-web-files.js";

/** A launcher that is still running after this long is the browser itself. */
const LAUNCH_TIMEOUT_MS = 1500;

export async function web(args: Arguments): Promise<number> {
  allowOneOf(args, "out", "site");
  const out = textFlag(args, "out");
  const site = textFlag(args, "site");
  if (out !== undefined) writePage(out);
  else if (site !== undefined) writeSite(site);
  else await openPage();
  return EXIT.done;
}

async function openPage(): Promise<void> {
  const hasOpened = await openInBrowser();
  say(hasOpened ? "Opening the page:" : "I could not start a browser. Open this file in one:");
  write(`${printable(PAGE)}\n`);
  if (mayBeHiddenFromBrowser(process.platform, PAGE))
    say(`If the browser cannot find it, make a copy to open: ${programName()} web --out game.html`);
}

function openInBrowser(): Promise<boolean> {
  const { BROWSER } = process.env;
  const [launcher, page] = BROWSER ? [BROWSER, PAGE] : browserCommand(process.platform, PAGE);
  return new Promise((resolve) => {
    const child = spawn(launcher, [page], {
      stdio: "ignore",
      detached: true,
      windowsVerbatimArguments: !BROWSER,
    });
    const timer = setTimeout(resolve, LAUNCH_TIMEOUT_MS, true);
    const finish = (succeeded: boolean): void => {
      clearTimeout(timer);
      resolve(succeeded);
    };
    // Explorer exits with 1 even when it has opened the file.
    child.on("exit", (status) => finish(status === 0 || launcher === "explorer"));
    child.on("error", () => finish(false)).unref();
  });
}

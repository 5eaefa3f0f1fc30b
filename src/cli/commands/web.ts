import { spawn } from "node:child_process";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { describeFileError } from "../../files/errors.js";
import { Refusal } from "../../game/checked.js";
import { printable } from "../../game/text.js";
import { distPath } from "../dist.js";
import { EXIT } from "../exit.js";
import { pathOf } from "../file-names.js";
import { type Arguments, allowOneOf, textFlag } from "../flag-values.js";
import { isOurPage } from "../site/own-files.js";
import { writeSite } from "../site/write-site.js";
import { browserCommand, mayBeHiddenFromBrowser, programName } from "../system/starting.js";
import { say, write } from "../terminal/output.js";

const PAGE = distPath("pico-fermi-bagel.html");
/** A launcher that is still running after this long is the browser itself. */
const LAUNCH_MS = 1500;

export async function web(given: Arguments): Promise<number> {
  allowOneOf(given, "out", "site");
  const out = textFlag(given, "out");
  const site = textFlag(given, "site");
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

function writePage(name: string): void {
  try {
    const path = pathOf(name);
    const old = statSync(path, { throwIfNoEntry: false });
    if (old?.isFile() && old.size > 0 && !isOurPage(path))
      throw new Error("it already holds something else, so I left it alone. Name another file");
    writeFileSync(path, readFileSync(PAGE));
  } catch (error) {
    throw new Refusal(`I cannot write ${printable(name)}: ${describeFileError(error, "writing")}.`);
  }
  say(`The page is in ${printable(name)}.`);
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
    const timer = setTimeout(resolve, LAUNCH_MS, true);
    const finish = (hasWorked: boolean): void => {
      clearTimeout(timer);
      resolve(hasWorked);
    };
    // Explorer exits with 1 even when it has opened the file.
    child.on("exit", (status) => finish(status === 0 || launcher === "explorer"));
    child.on("error", () => finish(false)).unref();
  });
}

// Copies the site that the build made into a folder, which may hold other people's files too.
import { lstatSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { describeFileError } from "../../files/errors.js";
import { Refusal } from "../../game/checked.js";
import { printable } from "../../game/text.js";
import { distPath } from "../dist.js";
import { UsageError } from "../exit.js";
import { pathOf, statOrNull } from "../file-names.js";
import { say } from "../terminal/output.js";
import { isOurPage, isOurSiteFile } from "./own-files.js";

const SITE = distPath("site");

export function writeSite(name: string): void {
  if (name.trim() === "") throw new UsageError("--site needs the name of a folder: --site DIR.");
  const files = readdirSync(SITE);
  try {
    const folder = resolve(pathOf(name));
    makeFolder(folder);
    const others = files.filter((file) => !mayWrite(folder, file));
    if (others.length > 0)
      throw new Error(
        `it already holds someone else's ${others.join(", ")}, so I left it alone. Name another folder`,
      );
    for (const file of files) writeFileSync(join(folder, file), readFileSync(join(SITE, file)));
  } catch (error) {
    const reason = describeFileError(error, "writing");
    throw new Refusal(`I cannot write the site to ${printable(name)}: ${reason}.`);
  }
  say(`The site is in ${printable(name)}, and starts at index.html.`);
  say("Put the folder on a web host with https. After one visit, the game opens with no network.");
}

/** Node's own recursive mkdir never returns where a system folder refuses new entries. */
function makeFolder(path: string): void {
  if (statOrNull(path)?.isDirectory()) return;
  if (lstatSync(path, { throwIfNoEntry: false })) throw new Error("it is not a folder");
  if (dirname(path) !== path) makeFolder(dirname(path));
  mkdirSync(path);
}

/** A link is never ours, and writing through it would change a file somewhere else. */
function mayWrite(folder: string, file: string): boolean {
  const path = join(folder, file);
  const old = lstatSync(path, { throwIfNoEntry: false });
  if (old === undefined) return true;
  return old.isFile() && (isOurSiteFile(path) || (file === "index.html" && isOurPage(path)));
}

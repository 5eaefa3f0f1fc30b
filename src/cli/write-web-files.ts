// Copies the built page or site to where the user asks, and never overwrites someone else's file.
import { lstatSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { describeFileError } from "../files/errors.js";
import { Refusal } from "../game/checked.js";
import { printable } from "../game/text.js";
import { distPath } from "./dist.js";
import { UsageError } from "./exit.js";
import { resolvePath, statOrNull } from "./file-names.js";
import { say } from "./terminal/output.js";

/** The build defines this, and puts it into every file of the site. */
declare const SITE_MARK: string;

export const PAGE = distPath("pico-fermi-bagel.html");
const SITE = distPath("site");

/** The page of every release has all of these. A pupil's own page may well have the title. */
const PAGE_MARKS = [
  "<title>Pico Fermi Bagel</title>",
  `<meta http-equiv="Content-Security-Policy" content="default-src 'none';`,
  '<div id="announcer" class="',
];
const MAX_OWN_FILE_BYTES = 10_000_000;

export function writePage(name: string): void {
  try {
    const path = resolvePath(name);
    const old = statSync(path, { throwIfNoEntry: false });
    if (old?.isFile() && old.size > 0 && !isOurPage(path))
      throw new Error("it already holds something else, so I left it alone. Name another file");
    writeFileSync(path, readFileSync(PAGE));
  } catch (error) {
    throw new Refusal(`I cannot write ${printable(name)}: ${describeFileError(error, "writing")}.`);
  }
  say(`The page is in ${printable(name)}.`);
}

export function writeSite(name: string): void {
  if (name.trim() === "") throw new UsageError("--site needs the name of a folder: --site DIR.");
  const files = readdirSync(SITE);
  try {
    const folder = resolve(resolvePath(name));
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

/** A symlink is never ours, and writing through it would change a file somewhere else. */
function mayWrite(folder: string, file: string): boolean {
  const path = join(folder, file);
  const old = lstatSync(path, { throwIfNoEntry: false });
  if (old === undefined) return true;
  if (!old.isFile()) return false;
  return textOf(path).includes(SITE_MARK) || (file === "index.html" && isOurPage(path));
}

/** False for a site's index.html: replacing that with the one-file page would break the site. */
function isOurPage(path: string): boolean {
  const text = textOf(path);
  const isPage = /^\s*<!doctype html>/.test(text) && PAGE_MARKS.every((one) => text.includes(one));
  return isPage && !text.includes(SITE_MARK);
}

function textOf(path: string): string {
  return statSync(path).size > MAX_OWN_FILE_BYTES ? "" : readFileSync(path, "utf8");
}

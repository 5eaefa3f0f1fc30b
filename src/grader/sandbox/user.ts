// Where root has no sandbox, each program runs as a user of its own, who owns nothing else.
import { randomInt } from "node:crypto";
import { chmodSync, chownSync, lchownSync, readdirSync, realpathSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { killAll } from "./cleanup.js";
import { ignoreErrors } from "./folders.js";

/** No account has these IDs, and they are low enough for a container that maps only 65,536. */
const USER_IDS = { first: 61_000, count: 4000 };
let turn = randomInt(USER_IDS.count);

export function nextUser(): number {
  return USER_IDS.first + (turn++ % USER_IDS.count);
}

/** Only for a folder that we have just made, in which nothing has run. */
export function giveTo(user: number, folder: string): void {
  for (const name of ["", ...readdirSync(folder, { recursive: true, encoding: "utf8" })])
    lchownSync(join(folder, name), user, user);
}

/** Lets this user, and no other, read a file or pass through a folder that stays ours. */
export function shareWith(user: number, path: string): void {
  chownSync(path, 0, user);
  chmodSync(path, statSync(path).mode & 0o100 ? 0o750 : 0o640);
}

export function killProcessesOf(user: number): void {
  killAll(
    "status",
    (status) => status.includes(`\nUid:\t${user}\t`) && !status.includes("\nState:\tZ"),
  );
}

/** Whether every user may run this file, or enter this folder. */
export function isOpenToAll(path: string): boolean {
  const isOpen = (one: string): boolean =>
    (statSync(one).mode & 0o1) !== 0 && (dirname(one) === one || isOpen(dirname(one)));
  return ignoreErrors(() => isOpen(path) && isOpen(realpathSync(path))) === true;
}

// A class's link, and where a pupil is taken by the code or link that they enter.
import { accept, type Checked, refuse } from "../game/checked.js";
import { type Random, randomBelow } from "../game/random.js";
import type { Rules } from "../game/types.js";
import type { Activity } from "./codes.js";
import { parseLink, seedLink } from "./links.js";
import { nameKey } from "./names.js";
import { printPuzzleLink } from "./puzzle-links.js";
import { parseTypedCode, UNKNOWN_CODE } from "./typed-codes.js";

/** The seed is the class's name and four random digits, so a class that is made again gets new secrets. */
export function newClassLink(name: string, rules: Rules, random: Random): string {
  return seedLink(rules, `${nameKey(name)}${1000 + randomBelow(random, 9000)}`);
}

/** What a pupil gets who joins by the class's link. */
export function gamesOfClass(link: string): Activity {
  const games = parseLink(link);
  if (games.kind !== "seed") throw new Error("A class's link has a seed.");
  return { rules: games.rules, seed: games.seed };
}

export function addressOf(activity: Activity): string {
  return activity.kind ? printPuzzleLink(activity) : seedLink(activity.rules, activity.seed);
}

export function joinDestination(text: string): Checked<{ address: string; isClassCode: boolean }> {
  if (text.trim() === "") return refuse("Type your teacher's code first.");
  // An installed app has no address bar, so a link may be pasted in place of a code.
  const [, linked] = /^(?:https?|file):\S*?#(\S+)$/.exec(text.trim()) ?? [];
  if (linked) return accept({ address: linked, isClassCode: false });
  const activity = parseTypedCode(text);
  if (activity === null) return refuse(UNKNOWN_CODE);
  // A whole worksheet comes with its answers, so a pupil is taken to its first puzzle.
  const target = activity.kind && !activity.isHomework ? { number: 1, ...activity } : activity;
  return accept({ address: addressOf(target), isClassCode: !activity.kind });
}

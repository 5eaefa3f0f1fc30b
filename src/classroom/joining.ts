// Naming a class, and where a pupil is taken by the code or link that they enter.
import { accept, type Checked, refuse } from "../game/checked.js";
import type { Activity } from "./codes.js";
import { seedLink } from "./links.js";
import { printPuzzleLink } from "./puzzle-links.js";
import { parseTypedCode, UNKNOWN_CODE } from "./typed-codes.js";

const MAX_CLASS_NAME_LENGTH = 40;

/** A class's name is the seed of its games. Capitals and spaces make no difference to it. */
export function seedOfClass(name: string): Checked<string> {
  const seed = name.normalize("NFKC").replace(/\s/g, "").toUpperCase().toLowerCase();
  if (seed === "") return refuse("Type a name first.");
  if (seed.length <= MAX_CLASS_NAME_LENGTH) return accept(seed);
  return refuse(`That is too long. Use up to ${MAX_CLASS_NAME_LENGTH} letters.`);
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

// The address after the # decides which screen is shown, so Back and reload work.
import { isPuzzleLink } from "../classroom/puzzle-links.js";

export const SCREENS = {
  play: "Play",
  lead: "You lead",
  puzzles: "Puzzles",
  classroom: "Classroom",
  games: "Your games",
} as const;

/** The projector is not in the menu. It opens from Classroom. */
export type Screen = keyof typeof SCREENS | "projector";

export const HOMEWORK_RESULTS_ADDRESS = "classroom/homework";

export function currentAddress(): string {
  return location.hash.slice(1);
}

/** A screen may have subpages, as in "puzzles/path". Any other address names a game. */
export function screenAt(address: string): Screen {
  if (isPuzzleLink(address)) return "puzzles";
  if (isCodeLink(address)) return "classroom";
  const [name] = address.split("/");
  return name === "projector" || Object.keys(SCREENS).includes(name) ? (name as Screen) : "play";
}

/** A valid code link is replaced by the address that it stands for. Classroom reports a bad one. */
export function isCodeLink(address: string): boolean {
  return address.startsWith("code=");
}

export function fullAddress(address: string): string {
  return location.href.split("#")[0] + (address === "" ? "" : `#${address}`);
}

/** A link to a page on a disk is of no use to anyone else. */
export function isHosted(): boolean {
  return location.protocol.startsWith("http");
}

/** Goes there as a link would, so that Back returns. */
export function goTo(address: string): void {
  if (address === currentAddress()) return;
  try {
    history.pushState(null, "", fullAddress(address));
  } catch {
    location.hash = address; // Some embedded browsers allow nothing else.
  }
  dispatchEvent(new Event("popstate"));
}

export function replaceAddress(address: string): void {
  try {
    if (address !== currentAddress()) history.replaceState(null, "", fullAddress(address));
  } catch {
    // Some embedded browsers forbid it. A reload then follows the old address.
  }
}

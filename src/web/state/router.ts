// The address after the # decides which screen is shown, so Back and reload work.
import { batch, computed, signal } from "@preact/signals";
import { isPuzzleLink } from "../../classroom/puzzle-links.js";

export const DAILY = "daily";
export const PRACTICE = "practice";

const NAMED_SCREENS = ["lead", "puzzles", "classroom", "games", "projector"] as const;
export type Screen = (typeof NAMED_SCREENS)[number] | "play";

export const address = signal("");

/** A screen may have subpages, as in "puzzles/path". Any other address names a game. */
export const screen = computed((): Screen => {
  if (isPuzzleLink(address.value)) return "puzzles";
  if (isCodeLink(address.value)) return "classroom";
  return NAMED_SCREENS.find((name) => name === address.value.split("/")[0]) ?? "play";
});

let onArrival = (): void => {};

/** `follow` is called at the start, for a new link, and for the Back and Forward buttons. */
export function startRouter(follow: () => void): void {
  onArrival = follow;
  const arrive = (): void => arriveAt(location.hash.slice(1));
  addEventListener("popstate", arrive);
  arrive();
}

function arriveAt(place: string): void {
  batch(() => {
    address.value = place;
    onArrival();
  });
}

/** Goes there as a link would, so that Back returns. */
export function goTo(place: string): void {
  if (place !== address.peek()) changeHistory("pushState", place);
  arriveAt(place);
}

/** For an address that only stands for another. */
export function redirectTo(place: string): void {
  changeHistory("replaceState", place);
  address.value = place;
}

function changeHistory(how: "pushState" | "replaceState", place: string): void {
  try {
    history[how](null, "", fullAddress(place));
  } catch {
    // Some embedded browsers forbid it. The page still works, but Back and reload do not follow it.
  }
}

/** A valid code link is replaced by the address that it stands for. Classroom reports a bad one. */
export function isCodeLink(place: string): boolean {
  return place.startsWith("code=");
}

/** A page of the teacher's, for the class with this id or the homework with this code. */
export function teacherAddress(page: "class" | "weeks" | "homework", subject?: string): string {
  return `classroom/${page}${subject === undefined ? "" : `/${encodeURIComponent(subject)}`}`;
}

export function fullAddress(place: string): string {
  return location.href.split("#")[0] + (place === "" ? "" : `#${place}`);
}

/** A link to a page on a disk is of no use to anyone else. */
export function isHosted(): boolean {
  return location.protocol.startsWith("http");
}

// Announcements for screen readers.

import { useState } from "preact/hooks";
import { CLASSIC } from "../../../game/rules.js";
import type { Rules } from "../../../game/types.js";
import { splitUntranslatable } from "./translation.js";

let currentRules = CLASSIC;

/** Sets the clue words that a translator must leave alone in announcements. */
export function setAnnouncementRules(rules: Rules): void {
  currentRules = rules;
}

/** The page has only this one live region, so nothing is announced twice. */
export function announce(...lines: readonly (string | null)[]): void {
  document.getElementById("announcer")?.replaceChildren();
  for (const line of lines) if (line !== null) appendAnnouncement(line);
}

/** Adds to the current announcement without interrupting it. */
export function appendAnnouncement(line: string): void {
  const paragraph = document.createElement("p");
  for (const [index, textContent] of splitUntranslatable(currentRules, line).entries()) {
    const untranslated = Object.assign(document.createElement("span"), {
      textContent,
      translate: false,
    });
    paragraph.append(index % 2 === 0 ? textContent : untranslated);
  }
  document.getElementById("announcer")?.append(paragraph);
}

/** A message that is both shown and announced. */
export function useMessage(): [message: string, setMessage: (message: string) => void] {
  const [message, setMessage] = useState("");
  const showAndAnnounce = (text: string): void => {
    setMessage(text);
    if (text !== "") announce(text);
  };
  return [message, showAndAnnounce];
}

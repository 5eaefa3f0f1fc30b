import { useState } from "preact/hooks";
import { CLASSIC } from "../../../game/rules.js";
import type { Rules } from "../../../game/types.js";
import { cutAtClues } from "./cut-at-clues.js";

let rulesInSight = CLASSIC;

/** Says whose clue words a translator must leave alone in what is announced. */
export function announceUnder(rules: Rules): void {
  rulesInSight = rules;
}

/** Tells a screen reader. The page has only this one live region, so nothing is said twice. */
export function announce(...lines: readonly (string | null)[]): void {
  document.getElementById("announcer")?.replaceChildren();
  for (const line of lines) if (line !== null) announceToo(line);
}

/** Adds to what is being said, and does not cut it off. */
export function announceToo(line: string): void {
  const paragraph = document.createElement("p");
  for (const [index, textContent] of cutAtClues(rulesInSight, line).entries()) {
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
  const tell = (text: string): void => {
    setMessage(text);
    if (text !== "") announce(text);
  };
  return [message, tell];
}

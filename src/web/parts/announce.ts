import { useState } from "preact/hooks";

/** Tells a screen reader. The page has only this one live region, so nothing is said twice. */
export function announce(...lines: readonly (string | null)[]): void {
  document.getElementById("announcer")?.replaceChildren();
  for (const line of lines) if (line !== null) announceToo(line);
}

/** Adds to what is being said, and does not cut it off. */
export function announceToo(line: string): void {
  const paragraph = Object.assign(document.createElement("p"), { textContent: line });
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

import { render } from "preact";
import { JOBS } from "../worker/jobs.js";
import { handleRequest } from "../worker/protocol.js";
import { App } from "./app.js";
import { ignoreDoublePresses } from "./components/controls/double-press.js";
import { restoreLostFocus } from "./components/controls/focus.js";
import { protectTextFromTranslators } from "./components/text/translation.js";
import { wouldLoseGames } from "./state/games.js";
import { startState } from "./state/start.js";

function start(): void {
  startState();
  ignoreDoublePresses();
  protectTextFromTranslators();
  addEventListener("click", restoreLostFocus, { capture: true });
  addEventListener("beforeunload", (event) => {
    if (!wouldLoseGames.value) return;
    event.preventDefault();
    event.returnValue = true; // Older browsers ask only if this is set.
  });
  const root = document.getElementById("app") as HTMLElement;
  root.replaceChildren();
  render(<App />, root);
}

// One script is both the page and its worker, so the code that they share is there only once.
if (typeof document === "undefined")
  addEventListener("message", ({ data }) => postMessage(handleRequest(JOBS, data)));
// In a browser that is too old, the message in page.html stays on screen.
else if ("HTMLDialogElement" in globalThis && "hasOwn" in Object) start();

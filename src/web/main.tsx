import { render } from "preact";
import { JOBS } from "../worker/jobs.js";
import { handleRequest } from "../worker/protocol.js";
import { App } from "./app.js";
import { ignoreDoublePresses } from "./components/controls/double-press.js";
import { protectTextFromTranslators } from "./components/text/translation.js";
import { CurrentGame } from "./storage/current-game.js";
import { GameStore } from "./storage/game-store.js";

function start(): void {
  const gameStore = new GameStore();
  const current = new CurrentGame(gameStore);
  ignoreDoublePresses();
  protectTextFromTranslators();
  // A tab that was asleep has missed what the others did.
  for (const eventName of ["storage", "focus", "visibilitychange", "pageshow"])
    addEventListener(eventName, () => gameStore.storage.sync());
  addEventListener("beforeunload", (event) => {
    if (!gameStore.wouldLoseGames) return;
    event.preventDefault();
    event.returnValue = true; // Older browsers ask only if this is set.
  });
  const root = document.getElementById("app") as HTMLElement;
  root.replaceChildren();
  render(<App current={current} />, root);
}

// One script is both the page and its worker, so the code that they share is there only once.
if (typeof document === "undefined")
  addEventListener("message", ({ data }) => postMessage(handleRequest(JOBS, data)));
// In a browser that is too old, the message in page.html stays on screen.
else if (CSS.supports("aspect-ratio", "1") && "replaceAll" in String.prototype) start();

import { render } from "preact";
import { App } from "./app.js";
import { ignoreSecondPresses } from "./components/controls/double-press.js";
import { keepTextsWhole } from "./components/text/whole-texts.js";
import { CurrentGame } from "./storage/current-game.js";
import { GameStore } from "./storage/game-store.js";
import { serveJobs } from "./worker/jobs.js";

function start(): void {
  const shelf = new GameStore();
  const current = new CurrentGame(shelf);
  ignoreSecondPresses();
  keepTextsWhole();
  // A tab that was asleep has missed what the others did.
  for (const news of ["storage", "focus", "visibilitychange", "pageshow"])
    addEventListener(news, () => shelf.store.catchUp());
  addEventListener("beforeunload", (event) => {
    if (!shelf.wouldLoseGames) return;
    event.preventDefault();
    event.returnValue = true; // Older browsers ask only if this is set.
  });
  const home = document.getElementById("app") as HTMLElement;
  home.replaceChildren();
  render(<App current={current} />, home);
}

// One script is both the page and its worker, so the code that they share is there only once.
if (typeof document === "undefined") serveJobs();
// Browsers older than the page's own message names lack one of these, and the message stays.
else if (CSS.supports("aspect-ratio", "1") && "replaceAll" in String.prototype) start();

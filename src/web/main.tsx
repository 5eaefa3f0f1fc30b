import { render } from "preact";
import { App } from "./app.js";
import { ignoreSecondPresses } from "./second-press.js";
import { CurrentGame } from "./storage/current-game.js";
import { Shelf } from "./storage/shelf.js";

const shelf = new Shelf();
ignoreSecondPresses();
addEventListener("beforeunload", (event) => {
  if (!shelf.wouldLoseGames) return;
  event.preventDefault();
  event.returnValue = true; // Older browsers ask only if this is set.
});
render(<App current={new CurrentGame(shelf)} />, document.getElementById("app") as HTMLElement);

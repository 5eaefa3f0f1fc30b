// Loads the state, and from then on keeps it in step with the address and with other tabs.
import { addressOf } from "../../classroom/joining.js";
import { parseCodeLink } from "../../classroom/typed-codes.js";
import { attempt } from "../../game/checked.js";
import { latestGame } from "./game-finder.js";
import { recoverSetAsideGames } from "./games.js";
import { migrateClassroom } from "./migrations/classroom.js";
import { migrateHouseRules } from "./migrations/values.js";
import { keepGameOpen, openAddress } from "./open-game.js";
import { startPersistence, syncAll } from "./persistence.js";
import { adoptClueWords, adoptWordsOfNewLink, followHomework } from "./pupil.js";
import { address, isCodeLink, redirectTo, screen, startRouter } from "./router.js";
import { isOwn } from "./stored-game.js";
import { HOUSE_RULES } from "./values.js";

export function startState(): void {
  startPersistence();
  recoverSetAsideGames();
  migrateHouseRules(HOUSE_RULES, latestGame(isOwn));
  migrateClassroom();
  startRouter(followAddress);
  keepGameOpen();
}

function followAddress(): void {
  syncAll(); // Midnight may have passed, or another tab may have played this link.
  const activity = isCodeLink(address.value) ? attempt(() => parseCodeLink(address.value)) : null;
  if (activity?.ok) {
    if (!activity.value.kind) adoptClueWords(activity.value.rules);
    redirectTo(addressOf(activity.value));
  }
  followHomework(address.value);
  if (screen.value !== "play") return;
  adoptWordsOfNewLink(address.value);
  redirectTo(openAddress(address.value));
}

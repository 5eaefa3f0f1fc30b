// The game that this tab shows, and the ways from one game to another. The tab holds only the id of
// each address's game. The game itself is in the store, so every tab sees the same moves.
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { type GameLink, parseLink } from "../../classroom/links.js";
import { attempt } from "../../game/checked.js";
import { dailySeed } from "../../game/random.js";
import { sameRules } from "../../game/rules.js";
import type { Rules } from "../../game/types.js";
import {
  dailyGame,
  gameOfLink,
  hasOpenPractice,
  kindNow,
  lastNightsGame,
  latestGame,
  newGame,
  practiceGame,
  randomGame,
  resumedGame,
} from "./game-finder.js";
import { discardGame, findGame, saveGame, today, unfinishedGames } from "./games.js";
import { address, DAILY, goTo, PRACTICE, redirectTo, screen } from "./router.js";
import { readValue, writeValue } from "./store.js";
import {
  changeClueWords,
  dayOf,
  isBlank,
  isOwn,
  type StoredGame,
  statusOf,
  withClueWords,
} from "./stored-game.js";
import { HOUSE_RULES, TAB_GAMES } from "./values.js";

/** The Play screen's address for the open game: "daily", "practice" or a link. */
export const gameAddress = computed(() => readValue(TAB_GAMES).address);

/** Undefined until a game has been opened in this tab. */
export const openGame = computed(() => gameShownAt(gameAddress.value));

export const openLink = computed((): GameLink | null => {
  const link = attempt(() => parseLink(openGame.value?.link ?? ""));
  return link.ok ? link.value : null;
});

/** The link's game was over when it was opened, so its ending may be somebody else's. */
export const isOfferingRestart = computed(() => readValue(TAB_GAMES).isOfferingRestart);

/** What was wrong with the link that was last opened, or "". */
export const linkError = signal("");

const leftGameId = signal("");
/** The game that the player left for this one by choosing rules or hiding a number. */
export const leftGame = computed(() =>
  unfinishedGames.value.find(({ id }) => id === leftGameId.value),
);

function gameShownAt(place: string): StoredGame | undefined {
  const stored = findGame(readValue(TAB_GAMES).ids[place]);
  return stored?.isDropped ? undefined : stored;
}

/** Makes this the open game. On the Play screen, that is a step that Back can undo. */
function show(next: StoredGame, place: string, offersRestart = false): void {
  batch(() => {
    const left = openGame.value;
    const isInOwnWords = statusOf(next) === "open" && (isOwn(next) || next.kind === "daily");
    const stored = isInOwnWords ? changeClueWords(next, readValue(HOUSE_RULES).words) : next;
    if (stored !== findGame(stored.id) || stored.isDropped)
      saveGame({ ...stored, isDropped: false });
    // A blank game is kept only for its number or its round, until the next one takes over.
    if (left && left.id !== stored.id && isBlank(left) && left.link === stored.link)
      discardGame(left);
    if (left?.id !== stored.id) leftGameId.value = "";
    linkError.value = "";
    const ids = { ...readValue(TAB_GAMES).ids, [place]: stored.id };
    writeValue(TAB_GAMES, { address: place, ids, isOfferingRestart: offersRestart });
  });
}

function play(stored: StoredGame, place: string): void {
  batch(() => {
    show(stored, place);
    if (screen.value !== "projector") goTo(place);
  });
}

/** Opens the game of a Play address, and gives the address that it really has. */
export function openAddress(place: string, isNewcomer = false): string {
  if (place === "" || place === "play") return openAddress(hasOpenPractice() ? PRACTICE : DAILY);
  const shown = isNewcomer ? undefined : gameShownAt(place);
  if (place === DAILY)
    show(
      shown && !hasGivenWay(shown) ? shown : (lastNightsGame() ?? dailyGame(today.value)),
      place,
    );
  else if (place === PRACTICE) show(shown && !isBlank(shown) ? shown : practiceGame(shown), place);
  else if (shown && !(isOfferingRestart.value && place === gameAddress.value)) show(shown, place);
  else {
    const link = attempt(() => parseLink(place));
    if (!link.ok) {
      const fallback = openAddress("");
      linkError.value = `That link does not work. ${link.reason} Here is another game.`;
      return fallback;
    }
    const stored = resumedGame(link.value);
    show(stored, place, statusOf(stored) !== "open" && kindNow(link.value, 0) !== "daily");
  }
  return place;
}

/** An earlier day's game stays only while it can save the streak, or if it was played today. */
function hasGivenWay(daily: StoredGame): boolean {
  if (dayOf(daily) === today.value || daily === lastNightsGame()) return false;
  return isBlank(daily) || dailySeed(new Date(daily.endedAt ?? daily.order)) !== today.value;
}

/** Moves on at midnight, and when another tab has thrown the open game away. */
export function keepGameOpen(): void {
  effect(() => {
    const stored = openGame.value;
    const isOutdated = stored === undefined || (gameAddress.value === DAILY && hasGivenWay(stored));
    if (isOutdated && screen.value === "play")
      untracked(() =>
        redirectTo(openAddress(stored || address.value === PRACTICE ? address.value : PRACTICE)),
      );
  });
}

export function playDaily(day: string = today.value): void {
  const stored = dailyGame(day);
  play(stored, day === today.value ? DAILY : stored.link);
}

/** The game that this tab left there, unless it is over. */
export function playPractice(): void {
  const left = gameShownAt(PRACTICE);
  play(practiceGame(left && statusOf(left) === "open" ? left : undefined), PRACTICE);
}

export function resume(stored: StoredGame): void {
  if (stored.kind === "daily") playDaily(dayOf(stored));
  // Saving makes it the latest, so that other tabs come back to it too.
  else
    play(
      { ...stored },
      isOfferingRestart.value && stored.id === openGame.value?.id
        ? gameAddress.value
        : stored.link || PRACTICE,
    );
}

/** Undoes the change of rules that left this game. */
export function goBackTo(left: StoredGame): void {
  if (isOwn(left)) writeValue(HOUSE_RULES, left.game.rules);
  resume(left);
}

/** The game that was shown stays in the store, unfinished. */
export function startNew(rules: Rules, hiddenSecret?: string): void {
  const left = openGame.value && !isBlank(openGame.value) ? openGame.value.id : leftGameId.value;
  play(hiddenSecret ? newGame(rules, hiddenSecret, "hidden") : randomGame(rules), PRACTICE);
  leftGameId.value = left;
}

/** On the Play screen it also starts a game, unless the open one already has these rules. */
export function chooseRules(rules: Rules): void {
  writeValue(HOUSE_RULES, rules);
  const stored = openGame.value;
  const isPlayed =
    stored && isOwn(stored) && statusOf(stored) === "open" && sameRules(stored.game.rules, rules);
  if (screen.value === "play" && !isPlayed) startNew(rules);
}

/** The open game goes on in the new words. */
export function chooseWords(words: string | undefined): void {
  writeValue(HOUSE_RULES, withClueWords(readValue(HOUSE_RULES), words));
  if (openGame.value && screen.value === "play") saveGame(changeClueWords(openGame.value, words));
}

/** A challenge has one number, and so has today's game. */
export const hasNextRound = computed(
  () => openLink.value?.kind === "seed" && gameAddress.value !== DAILY,
);

export function playAgain(): void {
  const [stored, link] = [openGame.value, openLink.value];
  if (stored === undefined || link === null) startNew(readValue(HOUSE_RULES));
  else if (!hasNextRound.value) playPractice();
  else {
    // Another tab may have gone on to the next round already.
    const later = latestGame(
      (other) =>
        other.link === stored.link &&
        other.round === stored.round + 1 &&
        (stored.kind === "daily" || other.id > stored.id),
    );
    play(
      later ?? changeClueWords(gameOfLink(link, stored.round + 1), stored.game.rules.words),
      gameAddress.value,
    );
  }
}

/** A daily game's first result stands, so its link cannot be restarted. */
export const canRestart = computed(
  () => openLink.value !== null && kindNow(openLink.value, 0) !== "daily",
);

/** Starts the link's games again from the first. */
export function restartLink(): void {
  const [stored, link] = [openGame.value, openLink.value];
  if (stored && link && canRestart.value)
    play(changeClueWords(gameOfLink(link, 0), stored.game.rules.words), gameAddress.value);
}

// Tabs that share one local storage, with no browser.
import { afterEach, beforeEach, vi } from "vitest";
import { giveUp, makeGuess } from "../../../src/session/playing.js";
import { GameStore } from "../../../src/web/state/games.js";
import { CurrentGame } from "../../../src/web/state/open-game.js";
import { BrowserStorage, STORAGE } from "../../../src/web/state/persistence.js";
import { statusOf } from "../../../src/web/state/stored-game.js";

export const NOON = new Date(2026, 11, 25, 12).getTime();

let isFull = false;
export function setFull(full) {
  isFull = full;
}

const newStorage = () =>
  Object.create({
    getItem(key) {
      return this[key] ?? null;
    },
    setItem(key, text) {
      if (isFull) throw new Error("full");
      this[key] = text;
    },
    removeItem(key) {
      delete this[key];
    },
  });

beforeEach(() => {
  vi.stubGlobal("localStorage", newStorage());
  vi.useFakeTimers({ now: NOON, toFake: ["Date"] });
});
afterEach(() => {
  setFull(false);
  for (const store of Object.values(STORAGE)) store.sync();
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

/** Each tab has its own memory of what could not be stored. */
export const newGameStore = () => new GameStore(new BrowserStorage("localStorage"));

export function openTab(address = "") {
  vi.stubGlobal("sessionStorage", newStorage());
  return reload(address);
}

/** Reloads the tab that was opened last. */
export function reload(address = "") {
  const tab = new CurrentGame(newGameStore());
  tab.open(address);
  return tab;
}

export function guess(tab, ...guesses) {
  for (const text of guesses) tab.update(makeGuess(tab.playing, text).value.session);
}

export const win = (tab) => guess(tab, tab.playing.game.secret);
export const giveUpGame = (tab) => tab.update(giveUp(tab.playing));
export const results = (gameStore = newGameStore()) => gameStore.finished().map(statusOf);

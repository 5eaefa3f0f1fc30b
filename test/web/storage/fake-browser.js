// Tabs that share one local storage, with no browser.
import { afterEach, beforeEach, vi } from "vitest";
import { giveUp, makeGuess } from "../../../src/sitting/playing.js";
import { CurrentGame } from "../../../src/web/storage/current-game.js";
import { statusOf } from "../../../src/web/storage/kept-game.js";
import { Shelf } from "../../../src/web/storage/shelf.js";

export const NOON = new Date(2026, 11, 25, 12).getTime();

const newStorage = () =>
  Object.create({
    getItem(key) {
      return this[key] ?? null;
    },
    setItem(key, text) {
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
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

export function openTab(address = "") {
  vi.stubGlobal("sessionStorage", newStorage());
  return reload(address);
}

/** Reloads the tab that was opened last. */
export function reload(address = "") {
  const tab = new CurrentGame(new Shelf());
  tab.open(address);
  return tab;
}

export function guess(tab, ...guesses) {
  for (const text of guesses) tab.update(makeGuess(tab.playing, text).value.sitting);
}

export const win = (tab) => guess(tab, tab.playing.game.secret);
export const resign = (tab) => tab.update(giveUp(tab.playing));
export const results = (shelf = new Shelf()) => shelf.finished().map(statusOf);

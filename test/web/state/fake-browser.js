// Tabs that share one local storage, with no browser. Each tab runs its own copy of the page's state.
import { afterEach, beforeEach, vi } from "vitest";
import { newProgress } from "../../../src/classroom/puzzle-progress.js";
import { giveUp, makeGuess } from "../../../src/session/playing.js";

export const NOON = new Date(2026, 11, 25, 12).getTime();
export const HOUR = 3_600_000;
export const DAY = 24 * HOUR;

const MODULES =
  "start store values games open-game router backup import-file stored-game classroom-values teacher pupil";

let isFull = false;
/** As in a browser, a full storage still takes a write that needs no more room. */
export function setFull(full) {
  isFull = full;
}

const newStorage = (hasLimit) =>
  Object.create({
    getItem(key) {
      return this[key] ?? null;
    },
    setItem(key, text) {
      if (hasLimit && isFull && text.length > (this[key]?.length ?? 0)) throw new Error("full");
      this[key] = text;
    },
    removeItem(key) {
      delete this[key];
    },
  });

/** Tabs that were opened before must not be used after this. */
export function useEmptyBrowser() {
  vi.stubGlobal("localStorage", newStorage(true));
}

beforeEach(() => {
  useEmptyBrowser();
  vi.useFakeTimers({ now: NOON, toFake: ["Date"] });
  let state = 451;
  vi.spyOn(Math, "random").mockImplementation(() => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  });
});
afterEach(() => {
  setFull(false);
  vi.useRealTimers();
  vi.restoreAllMocks();
});

/**
 * A tab has every export of MODULES, and a player's actions. It hears of other tabs only at `fire`,
 * so a test decides how late the news comes.
 */
export async function openTab(address = "", session = {}) {
  const listeners = [];
  const location = new URL(`https://school.example/#${address}`);
  const goTo = (_state, _title, url) => Object.assign(location, { href: url });
  const globals = {
    location,
    history: { pushState: goTo, replaceState: goTo },
    sessionStorage: Object.assign(newStorage(false), session),
    addEventListener: (name, listener) => listeners.push([name, listener]),
  };
  const enter = () => Object.assign(globalThis, globals);

  vi.resetModules();
  const page = {};
  for (const name of MODULES.split(" "))
    Object.assign(page, await import(`../../../src/web/state/${name}.ts`));
  enter();
  const timer = vi.spyOn(globalThis, "setInterval");
  timer.mockImplementation((listener) => listeners.push(["minute", listener]));
  page.startState();
  timer.mockRestore();
  await settle();

  const tab = {
    ...page,
    session: globals.sessionStorage,
    get playing() {
      return page.openGame.value;
    },
    get guesses() {
      return tab.playing.game.turns.map(({ guess }) => guess);
    },
    get results() {
      return page.finishedGames.value.map(page.statusOf);
    },
    fire(event) {
      for (const [name, listener] of listeners) if (name === event) listener();
    },
    update: (changes) => page.saveGame({ ...tab.playing, ...changes }),
    guess(...guesses) {
      for (const text of guesses) tab.update(makeGuess(tab.playing, text).value.session);
    },
    win: () => tab.guess(tab.playing.game.secret),
    giveUp: () => tab.update(giveUp(tab.playing)),
    solve(sheet, name, number) {
      page.workAs(sheet, name);
      const work = page.openWork(sheet);
      const puzzles = { ...work.puzzles, [number]: { ...newProgress(), isSolved: true } };
      page.writeValue(page.homeworkWork(sheet, name), { ...work, puzzles });
    },
    get solvedByName() {
      const all = page.begunWork.value.map(({ work }) => [work.name, Object.keys(work.puzzles)]);
      return Object.fromEntries(all);
    },
    load: (text, name = "games.txt") => page.importFile(Buffer.from(text), name),
    reload: () => openTab(location.hash.slice(1), { ...globals.sessionStorage }),
  };
  return new Proxy(tab, { get: (_, name) => enter() && tab[name] });
}

/** Damaged data is set aside just after it is read. */
export const settle = () => Promise.resolve();

export const storeGame = (id, entry) =>
  localStorage.setItem(`pico-fermi-bagel:${id}`, JSON.stringify(entry));

export const storeValue = (name, value, version = 1) =>
  localStorage.setItem(`pico-fermi-bagel-${name}`, JSON.stringify({ version, value }));

export const setAsideTexts = () =>
  Object.entries(localStorage).flatMap(([key, text]) => (key.includes("-set-aside:") ? text : []));

import { expect, test, vi } from "vitest";
import { makeRules } from "../../../src/index.js";
import { nextHint } from "../../../src/session/hints.js";
import { addHint, currentHints } from "../../../src/session/playing.js";
import { EASY_START } from "../../../src/web/screens/settings/settings.js";
import { readValue } from "../../../src/web/state/store.js";
import { statusOf } from "../../../src/web/state/stored-game.js";
import { HOUSE_RULES } from "../../../src/web/state/values.js";
import { giveUpGame, guess, NOON, openTab, reload, results, setFull, win } from "./fake-browser.js";

const HOUR = 3_600_000;

test.each([
  ["new rules", (tab) => tab.startNew(makeRules({ digits: 4 }))],
  ["a hidden number", (tab) => tab.startNew(makeRules(), "451")],
  ["the daily number", (tab) => tab.openDaily()],
  ["a link", (tab) => tab.open("challenge=uppcybqccz")],
])("%s leaves the game open, and not lost", (_name, leave) => {
  const tab = openTab();
  guess(tab, "100", "200", "300");
  const { id } = tab.playing;
  leave(tab);
  expect(tab.playing.id).not.toBe(id);
  expect(results()).toEqual([]);
  const later = openTab();
  later.resume(later.gameStore.unfinished().find((game) => game.id === id));
  expect(reload().playing.game.turns).toHaveLength(3);
});

test("a clock that is set back loses no game and changes no order", () => {
  const tab = openTab();
  giveUpGame(tab);
  vi.setSystemTime(NOON - HOUR);
  tab.playAgain();
  guess(tab, "100");
  const later = openTab();
  expect(later.playing.game.turns).toHaveLength(1);
  win(later);
  expect(results()).toEqual(["given up", "won"]);
  expect(later.playing).toMatchObject({ startedAt: NOON - HOUR, endedAt: NOON - HOUR });
});

test("two tabs on one game share its guesses and notes, and win it once", () => {
  const [one, other] = [openTab("daily"), openTab("daily")];
  const notes = [{ digit: "5", status: "absent" }];
  one.update({ notes });
  guess(other, "389");
  win(one);
  expect(other.playing).toMatchObject({
    notes,
    game: { turns: [{ guess: "389" }, { guess: "172" }] },
  });
  other.update({ notes: [] });
  expect(results()).toEqual(["won"]);
});

test("two tabs that go on with a class link meet in its next game", () => {
  const [one, other] = [openTab("seed=monday"), openTab("seed=monday")];
  giveUpGame(one);
  one.playAgain();
  guess(one, "100");
  other.playAgain();
  expect(other.playing).toMatchObject({ id: one.playing.id, round: 1 });
  other.restartLink();
  expect(other.playing).toMatchObject({ round: 0, gaveUp: false });
});

test("a game that is discarded in one tab leaves the other too, and counts for nothing", () => {
  const tab = openTab();
  guess(tab, "100");
  const { id } = tab.playing;
  openTab().gameStore.discard(id);
  localStorage.setItem("pico-fermi-bagel:damaged", "{oops");
  const stored = () => [{ ...localStorage }, { ...sessionStorage }];
  const before = stored();
  // Only the news of the change moves this tab on. Looking does not.
  expect([tab.playing.id, tab.today, stored()]).toEqual([id, undefined, before]);
  tab.gameStore.storage.sync();
  expect([tab.playing.game.turns, tab.gameStore.unfinished(), results()]).toEqual([[], [], []]);
});

test("the daily number is classic, and its first result stands", () => {
  const tab = openTab();
  tab.startNew(makeRules({ digits: 4 }));
  tab.openDaily();
  expect(tab.playing.game.secret).toBe("172");
  guess(tab, "389");
  tab.gameStore.discard(tab.playing.id);
  expect(tab.gameStore.unfinished()).toEqual([]);
  tab.openDaily();
  expect(tab.playing.game.turns).toHaveLength(1);
  giveUpGame(tab);

  const old = openTab("seed=2026-12-25");
  expect(statusOf(old.playing)).toBe("given up");
  old.playAgain();
  expect([old.playing.game.secret, old.canRestart]).toEqual(["897", false]);
  expect(statusOf(openTab("daily").playing)).toBe("given up");
});

test("the next day brings the new number, once yesterday's is over", () => {
  const tab = openTab("daily");
  guess(tab, "389");
  vi.setSystemTime(NOON + 24 * HOUR);
  const morning = reload("daily");
  expect([morning.playing.link, morning.today]).toEqual(["seed=2026-12-25", undefined]);
  win(morning);
  expect(reload("daily").playing.link).toBe("seed=2026-12-26");
});

test("chosen rules survive a reload, and blank games do not pile up", () => {
  const tab = openTab();
  for (const digits of [2, 5, 4]) tab.chooseRules(makeRules({ digits }));
  expect(openTab().playing.game.rules.digits).toBe(4);
  expect(tab.gameStore.all()).toHaveLength(1);
});

test.each(["seed=monday", "challenge=uppcybqccz"])("%s, once over, offers a restart", (link) => {
  const first = openTab(link);
  win(first);
  expect(reload(link).isOfferingRestart).toBe(false);
  expect(openTab(link).isOfferingRestart).toBe(true);
  const next = reload(link);
  next.open(link);
  expect(next.isOfferingRestart).toBe(true);
  next.restartLink();
  expect(next.playing.game).toMatchObject({ secret: first.playing.game.secret, turns: [] });
  expect([next.isOfferingRestart, results()]).toEqual([false, ["won"]]);
});

test("a daily number's link has no restart", () => {
  giveUpGame(openTab("seed=2026-12-25"));
  const next = openTab("seed=2026-12-25");
  next.restartLink();
  expect([next.isOfferingRestart, statusOf(next.playing)]).toEqual([false, "given up"]);
});

test("a move that could not be saved never writes over what another tab has done since", () => {
  const [one, other] = [openTab(), openTab()];
  setFull(true);
  guess(one, "100");
  setFull(false);
  win(other);
  expect(statusOf(one.playing)).toBe("won");
  one.openDaily();
  expect([results(), one.gameStore.isAllSaved]).toEqual([["won"], true]);
});

test("a move that could not be saved is stored once there is room", () => {
  const tab = openTab();
  setFull(true);
  guess(tab, "100");
  setFull(false);
  tab.gameStore.storage.sync();
  expect(openTab().playing.game.turns).toHaveLength(1);
});

test("the chosen rules stay through other games, and the game that was left can be resumed", () => {
  const tab = openTab();
  guess(tab, "100");
  tab.chooseRules(EASY_START);
  expect(tab.playing.game.rules).toEqual(EASY_START);
  tab.open(tab.address); // The page follows its own move to a new address.
  tab.resume(tab.leftOpen);
  expect([tab.playing.game.turns.length, tab.leftOpen]).toEqual([1, undefined]);
  win(tab);
  tab.openDaily();
  expect(readValue(HOUSE_RULES)).toEqual(EASY_START);
  tab.openOwn();
  expect(tab.playing.game.rules).toEqual(EASY_START);
});

test("with no setting stored, the latest own game gives the rules", () => {
  const tab = openTab();
  tab.startNew(EASY_START);
  win(tab);
  tab.openDaily();
  win(tab);
  expect(readValue(HOUSE_RULES).digits).toBe(3);
  expect([openTab().playing.game.rules, readValue(HOUSE_RULES)]).toEqual([EASY_START, EASY_START]);
});

test("new words put this turn's hints out of sight, but they still count", () => {
  const tab = openTab();
  guess(tab, "100");
  tab.update(addHint(tab.playing, nextHint(tab.playing)));
  tab.chooseWords("Fermi,Pico,Bagel");
  const { playing, gameStore } = reload();
  expect(playing.game.rules.words).toBe("Fermi,Pico,Bagel");
  expect([currentHints(playing), playing.hints.length, gameStore.hasSetAside]).toEqual([
    [],
    1,
    false,
  ]);
});

test("a class link keeps its secrets and the new words, and leaves the chosen rules alone", () => {
  const tab = openTab();
  tab.chooseRules(EASY_START);
  tab.open("seed=2026-12-25");
  tab.chooseWords("Warm,Hot,Cold");
  win(tab);
  tab.playAgain();
  const words = { words: "Warm,Hot,Cold" };
  expect(tab.playing.game).toMatchObject({ secret: "897", rules: words });
  tab.openOwn();
  expect(tab.playing.game.rules).toEqual({ ...EASY_START, ...words });
  vi.setSystemTime(NOON + 24 * HOUR);
  tab.openDaily();
  expect(tab.playing.game.rules).toEqual(makeRules(words));
});

test("Play again never picks the number just found", () => {
  const tab = openTab();
  tab.chooseRules(makeRules({ digits: 1, highest: 2 }));
  for (let round = 0; round < 30; round++) {
    const { secret } = tab.playing.game;
    win(tab);
    tab.playAgain();
    expect(tab.playing.game.secret).not.toBe(secret);
  }
});

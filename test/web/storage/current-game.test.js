import { expect, test, vi } from "vitest";
import { makeRules } from "../../../src/index.js";
import { statusOf } from "../../../src/web/storage/kept-game.js";
import { guess, NOON, openTab, reload, resign, results, win } from "./fake-browser.js";

const HOUR = 3_600_000;

test.each([
  ["new rules", (tab) => tab.startNew(makeRules({ digits: 4 }))],
  ["a hidden number", (tab) => tab.startNew(makeRules(), "451")],
  ["the daily number", (tab) => tab.openDaily()],
  ["a link", (tab) => tab.open("challenge=uppcybqccz")],
])("%s leaves the game open, and no defeat", (_name, leave) => {
  const tab = openTab();
  guess(tab, "100", "200", "300");
  const { id } = tab.playing;
  leave(tab);
  expect(tab.playing.id).not.toBe(id);
  expect(results()).toEqual([]);
  const later = openTab();
  later.resume(later.shelf.open().find((kept) => kept.id === id));
  expect(reload().playing.game.turns).toHaveLength(3);
});

test("a clock that is set back loses no game and changes no order", () => {
  const tab = openTab();
  resign(tab);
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
  resign(one);
  one.playAgain();
  guess(one, "100");
  other.playAgain();
  expect(other.playing).toMatchObject({ id: one.playing.id, round: 1 });
  other.restartLink();
  expect(other.playing).toMatchObject({ round: 0, gaveUp: false });
});

test("a game that is dropped in one tab leaves the other too, and counts for nothing", () => {
  const tab = openTab();
  guess(tab, "100");
  openTab().shelf.drop(tab.playing.id);
  expect([tab.playing.game.turns, tab.shelf.open(), results()]).toEqual([[], [], []]);
});

test("the daily number is classic, and its first result stands", () => {
  const tab = openTab();
  tab.startNew(makeRules({ digits: 4 }));
  tab.openDaily();
  expect(tab.playing.game.secret).toBe("172");
  guess(tab, "389");
  tab.shelf.drop(tab.playing.id);
  expect(tab.shelf.open()).toEqual([]);
  tab.openDaily();
  expect(tab.playing.game.turns).toHaveLength(1);
  resign(tab);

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

test("chosen rules outlast a reload, and blank games do not pile up", () => {
  const tab = openTab();
  for (const digits of [2, 5, 4]) tab.startNew(makeRules({ digits }));
  expect(openTab().playing.game.rules.digits).toBe(4);
  expect(Object.keys(localStorage)).toHaveLength(1);
});

test.each(["seed=monday", "challenge=uppcybqccz"])(
  "%s, once over, offers a fresh start",
  (link) => {
    const first = openTab(link);
    win(first);
    expect(reload(link).isOfferingFreshStart).toBe(false);
    expect(openTab(link).isOfferingFreshStart).toBe(true);
    const next = reload(link);
    next.open(link);
    expect(next.isOfferingFreshStart).toBe(true);
    next.restartLink();
    expect(next.playing.game).toMatchObject({ secret: first.playing.game.secret, turns: [] });
    expect([next.isOfferingFreshStart, results()]).toEqual([false, ["won"]]);
  },
);

test("a daily number's link has no fresh start", () => {
  resign(openTab("seed=2026-12-25"));
  const next = openTab("seed=2026-12-25");
  next.restartLink();
  expect([next.isOfferingFreshStart, statusOf(next.playing)]).toEqual([false, "given up"]);
});

import { describe, expect, test, vi } from "vitest";
import { makeRules } from "../../../src/index.js";
import { nextHint } from "../../../src/session/hints.js";
import { addHint, currentHints } from "../../../src/session/playing.js";
import { currentStreak } from "../../../src/session/streak.js";
import { DAY, HOUR, NOON, openTab } from "./fake-browser.js";

const EASY = makeRules({ digits: 2 });
const streakIn = (tab) => currentStreak(tab.dailyGames.value, new Date());

describe("the page with no link", () => {
  test("opens today's classic game on a first visit, and after a practice game that is over", async () => {
    const tab = await openTab();
    expect([tab.address.value, tab.playing.link]).toEqual(["daily", "seed=2026-12-25"]);
    tab.chooseRules(EASY);
    tab.win();
    expect((await openTab()).playing.game).toMatchObject({ secret: "172", rules: makeRules() });
  });

  test("opens a practice game that is under way", async () => {
    (await openTab("practice")).guess("100");
    const later = await openTab();
    expect([later.address.value, later.guesses]).toEqual(["practice", ["100"]]);
  });

  test("opens today's game if that was begun later", async () => {
    const tab = await openTab("practice");
    tab.guess("100");
    tab.playDaily();
    tab.guess("389");
    expect((await openTab()).guesses).toEqual(["389"]);
  });
});

test("a bad link is reported, and another game opens", async () => {
  const tab = await openTab("seed=x&rules=--digits%2099");
  expect([tab.address.value, tab.linkError.value]).toEqual([
    "daily",
    expect.stringContaining("That link does not work."),
  ]);
});

test.each([
  ["new rules", (tab) => tab.startNew(makeRules({ digits: 4 }))],
  ["a hidden number", (tab) => tab.startNew(makeRules(), "451")],
  ["the daily game", (tab) => tab.playDaily()],
  ["a link", (tab) => tab.goTo("challenge=uppcybqccz")],
])("%s leaves the game open, and not lost", async (_name, leave) => {
  const tab = await openTab("practice");
  tab.guess("100", "200", "300");
  const { id } = tab.playing;
  leave(tab);
  expect(tab.playing.id).not.toBe(id);
  expect(tab.results).toEqual([]);
  const later = await openTab();
  later.resume(later.unfinishedGames.value.find((game) => game.id === id));
  expect((await later.reload()).guesses).toEqual(["100", "200", "300"]);
});

test("Practice returns to the game that this tab left, not to another tab's newer one", async () => {
  const tab = await openTab("practice");
  tab.guess("100");
  tab.playDaily();
  const other = await openTab("practice");
  other.startNew(makeRules());
  other.guess("200");
  tab.fire("storage");
  tab.playPractice();
  expect(tab.guesses).toEqual(["100"]);
});

test("a clock that is set back loses no game and changes no order", async () => {
  const tab = await openTab("practice");
  tab.giveUp();
  vi.setSystemTime(NOON - HOUR);
  tab.playAgain();
  tab.guess("100");
  const later = await openTab();
  expect(later.guesses).toEqual(["100"]);
  later.win();
  expect(later.results).toEqual(["given up", "won"]);
  expect(later.playing).toMatchObject({ startedAt: NOON - HOUR, endedAt: NOON - HOUR });
});

test("two tabs that go on with a class link meet in its next game", async () => {
  const [one, other] = [await openTab("seed=monday"), await openTab("seed=monday")];
  one.giveUp();
  one.playAgain();
  one.guess("100");
  other.fire("storage");
  other.playAgain();
  expect(other.playing).toMatchObject({ id: one.playing.id, round: 1 });
  other.restartLink();
  expect(other.playing).toMatchObject({ round: 0, gaveUp: false });
});

describe("the daily game", () => {
  test("is classic, and its first result stands", async () => {
    const tab = await openTab();
    tab.chooseRules(makeRules({ digits: 4 }));
    tab.playDaily();
    expect(tab.playing.game.secret).toBe("172");
    tab.guess("389");
    const daily = tab.playing;
    tab.goTo("games");
    tab.discardGame(daily);
    expect(tab.unfinishedGames.value).toEqual([]);
    tab.playDaily();
    expect(tab.guesses).toEqual(["389"]);
    tab.giveUp();

    const linked = await openTab("seed=2026-12-25");
    linked.restartLink();
    expect([linked.isOfferingRestart.value, linked.playing.gaveUp]).toEqual([false, true]);
    linked.playAgain();
    expect([linked.playing.game.secret, linked.canRestart.value]).toEqual(["897", false]);
    expect((await openTab("daily")).playing.gaveUp).toBe(true);
  });

  test.each([
    ["not begun", () => {}],
    ["won", (tab) => tab.win()],
  ])("moves on at midnight in an open page, if it was %s", async (_name, play) => {
    const tab = await openTab();
    play(tab);
    vi.setSystemTime(NOON + 12 * HOUR);
    tab.fire("minute");
    expect([tab.playing.link, tab.guesses]).toEqual(["seed=2026-12-26", []]);
  });

  test.each(["", "daily"])(
    "is still open at #%s in a new tab, in the hour in which it can save the streak",
    async (address) => {
      const tab = await openTab("practice");
      tab.guess("100");
      vi.setSystemTime(NOON + HOUR);
      tab.playDaily();
      tab.guess("389");
      vi.setSystemTime(NOON + 12.5 * HOUR);
      const late = await openTab(address);
      late.win();
      expect([late.playing.link, late.guesses]).toEqual(["seed=2026-12-25", ["389", "172"]]);
      expect(streakIn(late)).toBe(1);
      expect((await openTab("daily")).playing.link).toBe("seed=2026-12-26");
      late.playDaily();
      expect(late.playing.link).toBe("seed=2026-12-26");
    },
  );

  test("gives way to the new day's once that hour is over, and can be resumed", async () => {
    const tab = await openTab();
    tab.guess("389");
    vi.setSystemTime(NOON + 12.5 * HOUR);
    tab.fire("minute");
    expect(tab.guesses).toEqual(["389"]);
    vi.setSystemTime(NOON + 13.5 * HOUR);
    tab.fire("minute");
    expect([tab.playing.link, tab.guesses]).toEqual(["seed=2026-12-26", []]);
    tab.resume(tab.unfinishedGames.value[0]);
    expect([tab.playing.link, tab.guesses]).toEqual(["seed=2026-12-25", ["389"]]);
  });

  test("is not taken away from a player who went on with it after midnight", async () => {
    const tab = await openTab();
    tab.guess("389");
    vi.setSystemTime(NOON + 12.9 * HOUR);
    tab.guess("456");
    vi.setSystemTime(NOON + 13.1 * HOUR);
    tab.fire("minute");
    expect(tab.guesses).toEqual(["389", "456"]);
  });

  test.each(["", "daily", "seed=2026-12-26"])(
    "is not used up by its link a day early, and opens afresh at #%s",
    async (address) => {
      const early = await openTab("seed=2026-12-26");
      early.win();
      expect([early.playing.kind, streakIn(early)]).toEqual(["class", 0]);
      vi.setSystemTime(NOON + DAY);
      const tab = await openTab(address);
      expect([tab.playing.kind, tab.guesses]).toEqual(["daily", []]);
      tab.win();
      expect(streakIn(tab)).toBe(1);
    },
  );
});

test("chosen rules survive a reload, and blank games do not pile up", async () => {
  const tab = await openTab("practice");
  for (const digits of [2, 5, 4]) tab.chooseRules(makeRules({ digits }));
  const later = await openTab("practice");
  expect(later.playing.game.rules.digits).toBe(4);
  expect(later.playedGames.value).toHaveLength(1);
});

test.each(["seed=monday", "challenge=uppcybqccz"])(
  "%s, once over, offers a restart",
  async (link) => {
    const first = await openTab(link);
    first.win();
    expect((await first.reload()).isOfferingRestart.value).toBe(false);
    const next = await (await openTab(link)).reload();
    expect(next.isOfferingRestart.value).toBe(true);
    next.restartLink();
    expect(next.playing.game).toMatchObject({ secret: first.playing.game.secret, turns: [] });
    expect([next.isOfferingRestart.value, next.results]).toEqual([false, ["won"]]);
  },
);

test("the chosen rules stay through other games, and the game that was left can be resumed", async () => {
  const tab = await openTab("practice");
  tab.guess("100");
  tab.chooseRules(EASY);
  expect(tab.playing.game.rules).toEqual(EASY);
  tab.resume(tab.leftGame.value);
  expect([tab.guesses, tab.leftGame.value]).toEqual([["100"], undefined]);
  tab.win();
  tab.playDaily();
  tab.playPractice();
  expect(tab.playing.game.rules).toEqual(EASY);
});

test("new words put this turn's hints out of sight, but they still count", async () => {
  const tab = await openTab("practice");
  tab.guess("100");
  tab.update(addHint(tab.playing, nextHint(tab.playing)));
  tab.chooseWords("Fermi,Pico,Bagel");
  const { playing, store } = await tab.reload();
  expect(playing.game.rules.words).toBe("Fermi,Pico,Bagel");
  expect(currentHints(playing)).toEqual([]);
  expect([playing.hints.length, store.hasSetAside.value]).toEqual([1, false]);
});

test("a class link keeps its secrets and the new words, and leaves the chosen rules alone", async () => {
  const tab = await openTab("practice");
  tab.chooseRules(EASY);
  tab.goTo("seed=2026-12-25");
  tab.chooseWords("Warm,Hot,Cold");
  tab.win();
  tab.playAgain();
  const words = { words: "Warm,Hot,Cold" };
  expect(tab.playing.game).toMatchObject({ secret: "897", rules: words });
  tab.playPractice();
  expect(tab.playing.game.rules).toEqual({ ...EASY, ...words });
  vi.setSystemTime(NOON + DAY);
  tab.fire("minute");
  tab.playDaily();
  expect(tab.playing.game.rules).toEqual(makeRules(words));
});

test("Play again never picks the number just found", async () => {
  const tab = await openTab("practice");
  tab.chooseRules(makeRules({ digits: 1, highest: 2 }));
  for (let round = 0; round < 30; round++) {
    const { secret } = tab.playing.game;
    tab.win();
    tab.playAgain();
    expect(tab.playing.game.secret).not.toBe(secret);
  }
});

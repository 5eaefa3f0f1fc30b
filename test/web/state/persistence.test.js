import { describe, expect, test, vi } from "vitest";
import { makeRules } from "../../../src/index.js";
import { EXAMPLE } from "../../support/program.js";
import { openTab, setFull } from "./fake-browser.js";

const twoTabs = async (address) => [await openTab(address), await openTab(address)];
const guessesOf = ({ game }) => game.turns.map(({ guess }) => guess).join(" ");

describe("two tabs", () => {
  test("on one game share its guesses and notes, and win it once", async () => {
    const [one, other] = await twoTabs("daily");
    const notes = [{ digit: "5", status: "absent" }];
    one.update({ notes });
    other.fire("storage");
    other.guess("389");
    one.fire("storage");
    one.win();
    other.fire("storage");
    expect([other.playing.notes, other.guesses]).toEqual([notes, ["389", "172"]]);
    other.update({ notes: [] });
    expect((await openTab()).results).toEqual(["won"]);
  });

  test("that make different moves before they hear of each other keep both", async () => {
    const [one, other] = await twoTabs("practice");
    one.guess("100");
    other.guess("200");
    expect((await openTab()).unfinishedGames.value.map(guessesOf).sort()).toEqual(["100", "200"]);
  });

  test("that complete different lessons keep both", async () => {
    const [one, other] = await twoTabs("puzzles");
    one.writeValue(one.COMPLETED_LESSONS, ["compare"]);
    other.writeValue(other.COMPLETED_LESSONS, ["places"]);
    one.fire("focus");
    expect(one.readValue(one.COMPLETED_LESSONS).toSorted()).toEqual(["compare", "places"]);
  });

  test("both leave a game that one throws away, and it counts for nothing", async () => {
    const tab = await openTab("practice");
    tab.guess("100");
    const other = await openTab("games");
    other.discardGame(other.unfinishedGames.value[0]);
    tab.fire("storage");
    expect([tab.guesses, tab.unfinishedGames.value, tab.results]).toEqual([[], [], []]);
  });
});

describe("with storage full", () => {
  test.each([
    ["practice", []],
    ["practice", ["100"]],
    ["daily", []],
    ["daily", ["100"]],
  ])("a win at #%s after %j outlives a preset in a second tab", async (address, before) => {
    const one = await openTab(address);
    one.guess(...before);
    const other = await openTab(address);
    setFull(true);
    one.win();
    other.chooseRules(makeRules({ digits: 4 }));
    one.fire("storage");
    expect([one.results, one.guesses.length]).toEqual([["won"], before.length + 1]);
    setFull(false);
    for (const tab of [other, one]) tab.fire("focus");
    const later = await openTab();
    expect([later.results, later.unfinishedGames.value]).toEqual([["won"], []]);
    expect(later.readValue(later.HOUSE_RULES).digits).toBe(4);
  });

  test("a move never writes over what another tab has done since", async () => {
    const [one, other] = await twoTabs("practice");
    setFull(true);
    one.guess("100");
    setFull(false);
    other.win();
    one.fire("storage");
    const later = await openTab();
    expect([later.results, later.unfinishedGames.value.map(guessesOf)]).toEqual([["won"], ["100"]]);
  });

  test("a move and a value last for now, and are stored once there is room", async () => {
    const tab = await openTab("practice");
    setFull(true);
    tab.guess("100");
    tab.writeValue(tab.COMPLETED_LESSONS, ["compare"]);
    expect([tab.guesses, tab.readValue(tab.COMPLETED_LESSONS)]).toEqual([["100"], ["compare"]]);
    expect([tab.store.unsaved.value.length, tab.wouldLoseGames.value]).toEqual([2, true]);
    setFull(false);
    tab.fire("minute");
    expect([tab.store.unsaved.value, tab.wouldLoseGames.value]).toEqual([[], false]);
    const later = await openTab();
    expect([later.guesses, later.readValue(later.COMPLETED_LESSONS)]).toEqual([
      ["100"],
      ["compare"],
    ]);
  });

  test("leaving is a loss until the games are downloaded", async () => {
    setFull(true);
    const tab = await openTab();
    expect(tab.wouldLoseGames.value).toBe(false);
    tab.load(EXAMPLE);
    expect([tab.results, tab.wouldLoseGames.value]).toEqual([["won"], true]);
    tab.markDownloaded(() => true);
    expect(tab.wouldLoseGames.value).toBe(false);
  });
});

test("with storage off, a game can be played and backed up", async () => {
  vi.stubGlobal("localStorage", null);
  const tab = await openTab();
  tab.guess("389", "172");
  tab.fire("focus");
  expect([tab.results, tab.wouldLoseGames.value]).toEqual([["won"], true]);
  expect(tab.printBackup()).toContain("389");
});

test("another site's data on the same host is left alone, and is not backed up", async () => {
  localStorage.setItem("chess", "e4");
  const tab = await openTab();
  tab.win();
  expect(localStorage.chess).toBe("e4");
  expect(tab.printBackup()).not.toContain("chess");
});

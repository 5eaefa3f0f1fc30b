import { describe, expect, test } from "vitest";
import { codeLink } from "../../../src/classroom/codes.js";
import { seedLink } from "../../../src/classroom/links.js";
import { printPuzzleLink } from "../../../src/classroom/puzzle-links.js";
import { makeRules } from "../../../src/index.js";
import { WEEK_1, WEEK_2 } from "../../classroom/school.js";
import { openTab, storeValue } from "./fake-browser.js";

describe("a class's clue words", () => {
  const rules = makeRules({ digits: 4, words: "Cat,Dog,Nix" });
  const rulesIn = (tab) => tab.readValue(tab.HOUSE_RULES);
  const LINK = seedLink(rules, "owls");

  test.each([codeLink({ rules, seed: "owls" }), LINK])(
    "last after #%s, and no other rule changes",
    async (link) => {
      storeValue("rules", { digits: 2 });
      await openTab(link);
      expect(rulesIn(await openTab("puzzles"))).toEqual(
        makeRules({ digits: 2, words: rules.words }),
      );
    },
  );

  test("give way to those of the next class, even the classic ones", async () => {
    const tab = await openTab(LINK);
    tab.goTo(codeLink({ rules: makeRules(), seed: "foxes" }));
    expect(rulesIn(tab)).toEqual(makeRules());
  });

  test("do not come back with Back once the pupil has chosen others", async () => {
    const tab = await openTab(LINK);
    tab.guess("1234");
    tab.goTo("puzzles");
    tab.writeValue(tab.HOUSE_RULES, makeRules());
    tab.goTo(LINK);
    expect(rulesIn(tab)).toEqual(makeRules());
  });
});

describe("on a shared device", () => {
  const HOMEWORK = printPuzzleLink(WEEK_1);
  async function openAsMia() {
    const tab = await openTab(HOMEWORK);
    tab.solve(WEEK_1, "Mia", 1);
    return tab;
  }

  test("each name has its own work and its own ID", async () => {
    const tab = await openAsMia();
    const mia = tab.openWork(WEEK_1);
    tab.solve(WEEK_1, "李明", 2);
    expect(tab.openWork(WEEK_1).workId).not.toBe(mia.workId);
    tab.workAs(WEEK_1, "MIA");
    expect([tab.openWork(WEEK_1), tab.solvedByName]).toEqual([mia, { Mia: ["1"], 李明: ["2"] }]);
  });

  test.each(["MIA", "Mia Lee"])("a name that is corrected to %s keeps its work", async (name) => {
    const tab = await openAsMia();
    const mia = tab.openWork(WEEK_1);
    tab.workAs(WEEK_1, name, mia);
    expect([tab.openWork(WEEK_1), tab.solvedByName]).toEqual([{ ...mia, name }, { [name]: ["1"] }]);
  });

  test("the name lasts from puzzle to puzzle and through a reload, in this tab only", async () => {
    const tab = await openAsMia();
    tab.goTo(printPuzzleLink({ ...WEEK_1, number: 2 }));
    expect((await tab.reload()).openWork(WEEK_1).name).toBe("Mia");
    expect((await openTab(HOMEWORK)).openWork(WEEK_1)).toBe(null);
  });

  test.each(["classroom", "", printPuzzleLink(WEEK_2), "homework=cut"])(
    "leaving for #%s forgets the name, and keeps the work",
    async (place) => {
      const tab = await openAsMia();
      tab.goTo(place);
      tab.goTo(HOMEWORK);
      expect([tab.openWork(WEEK_1), tab.solvedByName]).toEqual([null, { Mia: ["1"] }]);
    },
  );
});

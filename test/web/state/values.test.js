import { describe, expect, test } from "vitest";
import { parsePuzzleLink } from "../../../src/classroom/puzzle-links.js";
import { newProgress } from "../../../src/classroom/puzzle-progress.js";
import { CLASSIC, makeRules } from "../../../src/game/rules.js";
import * as classroom from "../../../src/web/state/classroom-values.js";
import * as values from "../../../src/web/state/values.js";
import { openTab, setAsideTexts, setFull, settle, storeValue } from "./fake-browser.js";

const PUZZLE = parsePuzzleLink("puzzle=BCDFG&level=medium");
const SHEET = { rules: CLASSIC, kind: "easy", seed: "KMPQT", count: 3 };
const TURN = { guess: "123", clue: { picos: 1, fermis: 0 } };
const leading = (changes) => ({ rules: CLASSIC, turns: [TURN], ...changes });
const work = (notes) => ({
  step: 2,
  isPractising: true,
  anyForm: true,
  solving: { ...newProgress(), notes },
});

const LESSON = values.lessonProgress({ technique: "places" });
const { LEAD_GAME, COMPLETED_LESSONS } = values;
/** A value that is added to either file as a constant is tested without being named here. */
const EVERY_VALUE = [
  ...Object.values({ ...values, ...classroom }).filter((exported) => exported.scope),
  LESSON,
  values.linkedPuzzleProgress(PUZZLE),
  values.linkedPuzzleProgress(PUZZLE, true),
  classroom.homeworkWork(SHEET, "Mia"),
  classroom.homeworkTable("KMPQT-851888"),
];
const keyOf = ({ name }) => `pico-fermi-bagel-${name}`;

async function reopen(definition, value) {
  storeValue(definition.name, value);
  return (await openTab("games")).readValue(definition);
}

// The name of the pupil at work is forgotten on every other screen, so it is never read here.
describe.each(EVERY_VALUE.filter((each) => each !== classroom.WORKING_PUPIL))(
  "a damaged $name",
  (definition) => {
    const isShared = definition.scope === "shared";
    function openWith(text) {
      const entry = { [keyOf(definition)]: text };
      if (isShared) Object.assign(localStorage, entry);
      return openTab("games", isShared ? {} : entry);
    }
    const storedIn = (tab) => (isShared ? localStorage : tab.session)[keyOf(definition)];

    test("is set aside when it is read", async () => {
      const text = '{"version":1,"value":7}';
      const tab = await openWith(text);
      expect(tab.readValue(definition)).toEqual(definition.initial);
      await settle();
      expect([setAsideTexts(), storedIn(tab)]).toEqual([[text], text]);
      expect(tab.store.hasSetAside.value).toBe(true);
    });

    test("is not written over until its copy is safe", async () => {
      const text = `{"version":1,"value":"cut short${"x".repeat(500)}`;
      setFull(true);
      const tab = await openWith(text);
      tab.writeValue(definition, definition.initial);
      expect([setAsideTexts(), storedIn(tab)]).toEqual([[], text]);
      setFull(false);
      tab.fire("focus");
      expect(setAsideTexts()).toEqual([text]);
      expect(JSON.parse(storedIn(tab)).value).toEqual(definition.initial);
    });

    if (!isShared) return;
    test("is set aside when a tab that has not seen it writes", async () => {
      const tab = await openTab("games");
      localStorage.setItem(keyOf(definition), "{oops");
      tab.writeValue(definition, definition.initial);
      expect(setAsideTexts()).toContain("{oops");
    });
  },
);

test("a value that is damaged twice has two copies", async () => {
  for (const text of ["first", "second", "first"]) {
    localStorage.setItem("pico-fermi-bagel-rules", text);
    await openTab();
  }
  expect(setAsideTexts()).toEqual(["first", "second"]);
});

test.each([
  ["a game of You lead", LEAD_GAME, leading({ told: "451" })],
  [
    "a game of You lead with clues by place and its own words",
    LEAD_GAME,
    {
      rules: makeRules({ byPlace: true, words: "Warm,Hot,Cold" }),
      turns: [{ guess: "123", clue: { ...TURN.clue, places: ["pico", "bagel", "bagel"] } }],
    },
  ],
  ["work on a lesson", LESSON, work([{ digit: "4", status: "not-at", place: 3 }])],
])("%s opens whole", async (_, definition, value) => {
  expect(await reopen(definition, value)).toEqual(value);
});

test.each([
  ["an unknown rule", LEAD_GAME, leading({ rules: { colour: "red" } })],
  ["a short guess", LEAD_GAME, leading({ turns: [{ ...TURN, guess: "12" }] })],
  ["too many Picos", LEAD_GAME, leading({ turns: [{ ...TURN, clue: { picos: 4, fermis: 0 } }] })],
  ["an illegal secret", LEAD_GAME, leading({ told: "44" })],
  ["a mark past the last place", LESSON, work([{ digit: "4", status: "at", place: 4 }])],
  ["a step before the first", LESSON, { ...work([]), step: -1 }],
])("what has %s is not used", async (_, definition, value) => {
  expect(await reopen(definition, value)).toBe(definition.initial);
});

test("one damaged tick does not cost the others", async () => {
  expect(await reopen(COMPLETED_LESSONS, ["compare", 7])).toEqual(["compare"]);
});

test("what a newer page stored is neither used nor written over", async () => {
  storeValue("path", ["compare"], 2);
  const before = { ...localStorage };
  const tab = await openTab("games");
  expect(tab.readValue(COMPLETED_LESSONS)).toEqual([]);
  tab.writeValue(COMPLETED_LESSONS, ["places"]);
  expect([tab.readValue(COMPLETED_LESSONS), { ...localStorage }]).toEqual([["places"], before]);
});

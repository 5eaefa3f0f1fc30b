import { expect, test } from "vitest";
import { newProgress } from "../../../src/classroom/puzzle-progress.js";
import { CLASSIC, makeRules } from "../../../src/game/rules.js";
import { STORAGE } from "../../../src/web/state/persistence.js";
import { readValue, writeValue } from "../../../src/web/state/store.js";
import { COMPLETED_LESSONS, LEAD_GAME, lessonProgress } from "../../../src/web/state/values.js";
import { setFull } from "./fake-browser.js";

const LESSON = lessonProgress({ technique: "bagel" });
const TURN = { guess: "123", clue: { picos: 1, fermis: 0 } };
const leading = (changes) => ({ rules: CLASSIC, turns: [TURN], ...changes });
const work = (notes) => ({
  step: 2,
  isPractising: true,
  anyForm: true,
  solving: { ...newProgress(), notes },
});

function reopen(definition, value, version = 1) {
  localStorage.setItem(`pico-fermi-bagel-${definition.name}`, JSON.stringify({ version, value }));
  return readValue(definition);
}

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
])("%s opens whole", (_, definition, value) => {
  expect(reopen(definition, value)).toEqual(value);
});

test.each([
  ["an unknown rule", LEAD_GAME, leading({ rules: { colour: "red" } })],
  ["a short guess", LEAD_GAME, leading({ turns: [{ ...TURN, guess: "12" }] })],
  ["too many Picos", LEAD_GAME, leading({ turns: [{ ...TURN, clue: { picos: 4, fermis: 0 } }] })],
  ["an illegal secret", LEAD_GAME, leading({ told: "44" })],
  ["a mark past the last place", LESSON, work([{ digit: "4", status: "at", place: 4 }])],
  ["a step before the first", LESSON, { ...work([]), step: -1 }],
])("what has %s is not used", (_, definition, value) => {
  expect(reopen(definition, value)).toBe(definition.initial);
});

test.each([
  ["two steps seen", { step: 2, isSolved: false, wasShown: false }, 2],
  ["an unaided solution", { step: 2, isSolved: true, wasShown: false }, 0],
  ["an answer that the steps showed", { step: 9, isSolved: true, wasShown: true }, 1],
])("a lesson of f09d1f1 with %s is migrated", (_, old, steps) => {
  const solving = { seed: "a", notes: [], isStepping: false, ...old };
  expect(reopen(LESSON, { step: 0, isPractising: true, solving })).toMatchObject({
    anyForm: true,
    solving: { isSolved: old.isSolved, wrong: 0, steps, furthest: old.step },
  });
});

test("one damaged tick does not cost the others", () => {
  expect(reopen(COMPLETED_LESSONS, ["bagel", 7])).toEqual(["bagel"]);
});

test("what a newer page stored is neither used nor written over", () => {
  expect(reopen(COMPLETED_LESSONS, ["bagel"], 2)).toEqual([]);
  const before = { ...localStorage };
  writeValue(COMPLETED_LESSONS, ["pico"]);
  expect([readValue(COMPLETED_LESSONS), { ...localStorage }]).toEqual([["pico"], before]);
});

test("what cannot be saved is known, lasts for now, and is stored once there is room", () => {
  setFull(true);
  writeValue(COMPLETED_LESSONS, ["bagel"]);
  expect([readValue(COMPLETED_LESSONS), STORAGE.browser.unsavedKeys.length]).toEqual([
    ["bagel"],
    1,
  ]);
  setFull(false);
  STORAGE.browser.sync();
  expect(JSON.parse(localStorage["pico-fermi-bagel-path"]).value).toEqual(["bagel"]);
});

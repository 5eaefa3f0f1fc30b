import { expect, test } from "vitest";
import {
  afterStepShown,
  afterWrongAnswer,
  hasWork,
  isUnaided,
  newProgress,
  reasonsBeforeAnswer,
} from "../../src/classroom/puzzle-progress.js";
import { makeRules } from "../../src/index.js";

const showSteps = (steps, progress = newProgress()) =>
  steps.reduce((each, step) => afterStepShown(each, step, 3), progress);

test("only an answer of the right length counts as wrong", () => {
  const answers = ["12", "1234", "1x3", "", "123"];
  const counts = answers.map((text) => afterWrongAnswer(newProgress(), makeRules(), text).wrong);
  expect(counts).toEqual([0, 0, 0, 0, 1]);
});

test("each helpful step counts once, and none counts after the puzzle is solved", () => {
  expect(showSteps([1, 2, 1, 2, 1])).toMatchObject({ step: 1, steps: 2 });
  expect(showSteps([1, 2, 3, 4])).toMatchObject({ step: 4, steps: 3 });
  expect(isUnaided(showSteps([1, 2], { ...newProgress(), isSolved: true }))).toBe(true);
  expect(isUnaided({ ...showSteps([1]), isSolved: true })).toBe(false);
});

test("notes are work that a restart would lose", () => {
  const notes = [{ digit: "1", status: "absent" }];
  expect([newProgress(), { ...newProgress(), notes }].map(hasWork)).toEqual([false, true]);
});

test("homework's reasons stop before the last digit is placed", () => {
  const placed = (digit, place) => ({ facts: [{ digit, status: "at", place }] });
  const reasons = [placed("4", 1), { facts: [{ digit: "5", status: "present" }] }, placed("5", 2)];
  expect(reasonsBeforeAnswer(reasons, "45")).toEqual(reasons.slice(0, 2));
});

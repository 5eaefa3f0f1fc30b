import { expect, test } from "vitest";
import { countHints } from "../../src/coach/deduction-hint.js";
import { giveHint } from "../../src/coach/hint.js";
import { played } from "../support/games.js";

function allHints(notes) {
  const { rules, turns } = played("classic", "879");
  const hints = [];
  while (hints.at(-1)?.hasMore !== false) hints.push(giveHint(rules, turns, hints, notes));
  return hints;
}

test("the remark that a mark must be wrong uses up no hint, and counts as none", () => {
  const hints = allHints([{ digit: "8", status: "present" }]);
  expect(hints[1].text).toContain("a mark must be wrong");
  expect([hints[0], ...hints.slice(2)]).toEqual(allHints([]));
  expect([hints.length, countHints(hints)]).toEqual([4, 3]);
});

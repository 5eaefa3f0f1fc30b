import fc from "fast-check";
import { expect, test } from "vitest";
import { deductionHint } from "../../src/coach/deduction-hint.js";
import { listCandidates, makeRules } from "../../src/index.js";
import { anyGame, anyRules } from "../support/arbitrary.js";
import { played, turnsOf } from "../support/games.js";
import { holds } from "../support/naive-logic.js";

const classic = makeRules();
const think = (turns, notes = [], told = []) => deductionHint(classic, turns, notes, told);
const out = (digits) => [...digits].map((digit) => ({ digit, status: "absent" }));

test("a clue that settles nothing gets a hint of its own, not last turn's again", () => {
  const { turns } = played("", "790 624", "641");
  const first = think(turns.slice(0, 1));
  expect(first.facts).toEqual(out("790"));
  for (const told of [[], [first]]) {
    expect(think(turns, [], told).text).toMatch(
      /two of 6, 2 and 4 are in.*one of 1, 3, 5 and 8 is in/,
    );
  }
});

test("what the notepad says is not said again, and a wrong note is not believed", () => {
  const turns = turnsOf("879:B 128:FF");
  expect(think(turns, out("879")).text).not.toContain("879");
  expect(think(turnsOf("879:B"), out("879"))).toBeNull();
  const slip = think(turnsOf("123:PP"), out("12"));
  expect(slip.text).toContain("a mark must be wrong");
  const wrong = [{ digit: "8", status: "present" }];
  expect(think(turnsOf("879:B"), wrong, [slip]).facts).toEqual(out("879"));
});

test("with two numbers left, it says what is settled and what is open", () => {
  const turns = turnsOf("879:B 120:P 615:PP 351:FF");
  expect(listCandidates(classic, turns)).toEqual(["361", "451"]);
  expect(think(turns).text).toBe(
    "Settled: 1 is in the ones place.\nStill open: the hundreds digit is 3 or 4, and the tens digit is 5 or 6.",
  );
});

test("through a whole game, every hint is true, and none comes twice", () => {
  let hints = 0;
  fc.assert(
    fc.property(anyGame(anyRules(4), 6), ({ rules, turns }) => {
      const told = [];
      for (let count = 1; count <= turns.length; count++) {
        const thought = deductionHint(rules, turns.slice(0, count), [], told);
        if (thought === null) continue;
        const left = listCandidates(rules, turns.slice(0, count));
        expect(thought.facts.filter((fact) => !left.every(holds(fact)))).toEqual([]);
        expect(told.map(({ text }) => text)).not.toContain(thought.text);
        expect(thought.text).not.toMatch(/undefined|exactly no|\s[.,]/);
        told.push(thought);
      }
      hints += told.length;
    }),
    { numRuns: 150 },
  );
  expect(hints).toBeGreaterThan(100);
});

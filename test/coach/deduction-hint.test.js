import fc from "fast-check";
import { expect, test } from "vitest";
import { deductionHint } from "../../src/coach/deduction-hint.js";
import { listCandidates, makeRules } from "../../src/index.js";
import { anyGame, anyRules } from "../support/arbitrary.js";
import { played, turnsOf } from "../support/games.js";
import { holds } from "../support/naive-logic.js";

const classic = makeRules();
const hintFor = (turns, notes = [], earlier = []) => deductionHint(classic, turns, notes, earlier);
const out = (digits) => [...digits].map((digit) => ({ digit, status: "absent" }));

test("a clue that settles nothing gets a hint of its own, not last turn's again", () => {
  const { turns } = played("", "790 624", "641");
  const first = hintFor(turns.slice(0, 1));
  expect(first.facts).toEqual(out("790"));
  for (const earlier of [[], [first]]) {
    expect(hintFor(turns, [], earlier).text).toMatch(
      /two of 6, 2 and 4 are in.*one of 1, 3, 5 and 8 is in/,
    );
  }
});

test("what the notepad says is not said again, and a wrong note is not believed", () => {
  const turns = turnsOf("879:B 128:FF");
  expect(hintFor(turns, out("879")).text).not.toContain("879");
  expect(hintFor(turnsOf("879:B"), out("879"))).toBeNull();
  const warning = hintFor(turnsOf("123:PP"), out("12"));
  expect(warning.text).toContain("a mark must be wrong");
  const wrong = [{ digit: "8", status: "present" }];
  expect(hintFor(turnsOf("879:B"), wrong, [warning]).facts).toEqual(out("879"));
});

test("with two numbers left, it says what is settled and what is open", () => {
  const turns = turnsOf("879:B 120:P 615:PP 351:FF");
  expect(listCandidates(classic, turns)).toEqual(["361", "451"]);
  expect(hintFor(turns).text).toBe(
    "Settled: 1 is in the ones place.\nStill open: the hundreds digit is 3 or 4, and the tens digit is 5 or 6.",
  );
});

test("through a whole game, every hint is true, and none comes twice", () => {
  let hints = 0;
  fc.assert(
    fc.property(anyGame(anyRules(4), 6), ({ rules, turns }) => {
      const earlier = [];
      for (let count = 1; count <= turns.length; count++) {
        const hint = deductionHint(rules, turns.slice(0, count), [], earlier);
        if (hint === null) continue;
        const left = listCandidates(rules, turns.slice(0, count));
        expect(hint.facts.filter((fact) => !left.every(holds(fact)))).toEqual([]);
        expect(earlier.map(({ text }) => text)).not.toContain(hint.text);
        expect(hint.text).not.toMatch(/undefined|exactly no|\s[.,]/);
        earlier.push(hint);
      }
      hints += earlier.length;
    }),
    { numRuns: 150 },
  );
  expect(hints).toBeGreaterThan(100);
});

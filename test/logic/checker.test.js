// The checker is the evidence for the reasons, so it must be seen to refuse wrong ones.
import { expect, test } from "vitest";
import { makeRules } from "../../src/index.js";
import { absent, at, notAt, present } from "../support/checker/facts.js";
import { faultsOf } from "../support/checker/faults.js";
import { turnsOf } from "../support/games.js";

const rules = makeRules();
const turns = turnsOf("879:B 127:F 134:B 560:PP 506:P");
const line = (technique, guesses, facts, text) => ({ technique, because: guesses, facts, text });

const bagel = line(
  "right-digits",
  ["879"],
  [..."879"].map(absent),
  "879 was a Bagel, so 8, 7 and 9 are out.",
);
const other = line(
  "right-digits",
  ["134"],
  [..."134"].map(absent),
  "134 was a Bagel, so 1, 3 and 4 are out.",
);
const two = line(
  "right-digits",
  ["127"],
  [present("2")],
  "127 has one right digit, and 1 and 7 are out. So 2 is in.",
);
const clash = line("right-digits", ["134"], [], "Clash! 134 was a Bagel, but 1 is in.");
const whatIf = {
  ...line("what-if", ["134"], [absent("1")], "What if 1 is in? That ends in a clash, so 1 is out."),
  suppose: present("1"),
  inner: [clash],
};

/** The faults of single lines, which quote the line. These short proofs do not reach an answer. */
function faultsIn(...reasons) {
  return faultsOf(rules, turns, { reasons, steps: [], sentences: [] })
    .filter((fault) => fault.includes(": "))
    .join("\n");
}

const reworded = (reason, from, to) => ({ ...reason, text: reason.text.replace(from, to) });

test("sound lines pass", () => {
  expect(faultsIn(bagel, other, two)).toBe("");
  expect(faultsIn(whatIf)).toBe("");
});

test.each([
  ["1 absent is not shown", [bagel, two]],
  ["leaves a premise unsaid", [bagel, other, reworded(two, "1 and 7 are", "1 is")]],
  ["is false", [bagel, other, reworded(two, "one right", "two right")]],
  ["concludes other than its facts", [reworded(bagel, "out", "in")]],
  ["cannot read", [reworded(bagel, "was a", "was no")]],
  ["more than 25 words", [reworded(bagel, ",", " and".repeat(20).concat(","))]],
  ["does not conclude the opposite", [{ ...whatIf, facts: [present("1")] }]],
  ["does not end in a clash", [{ ...whatIf, inner: [other] }]],
  ["holds a line that is no count", [{ ...whatIf, inner: [whatIf, clash] }]],
  ["more than 8 lines", [{ ...whatIf, inner: Array(9).fill(clash) }]],
  // No number fits this supposition, so brute force would let any clash pass.
  [
    "does not follow by counting",
    [{ ...whatIf, inner: [line("places", ["127"], [], "Clash! 127 has no Pico.")] }],
  ],
  // True, but only by the rule against a leading 0.
  [
    "does not follow by counting",
    [
      line(
        "places",
        ["127"],
        [notAt("0", 1)],
        "127 has no Pico, so 0 is not in the hundreds place.",
      ),
    ],
  ],
  [
    "does not follow by counting",
    [line("places", ["127"], [at("2", 2)], "127 has one Fermi, so 2 is in the tens place.")],
  ],
])("a wrong line is refused: %s", (fault, reasons) => {
  expect(faultsIn(...reasons)).toContain(fault);
});

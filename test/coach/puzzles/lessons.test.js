import { describe, expect, test } from "vitest";
import { lessonExample, lessonPractice } from "../../../src/coach/puzzles/lesson-puzzles.js";
import { LESSONS, problemWithDigits } from "../../../src/coach/puzzles/lessons.js";
import { seededRandom } from "../../../src/game/random.js";
import { CLASSIC } from "../../../src/game/rules.js";
import { constraintsFor } from "../../../src/logic/constraints.js";
import { isAt, isIn } from "../../../src/logic/facts.js";
import { propagate } from "../../../src/logic/inference.js";
import { Knowledge } from "../../../src/logic/proof.js";
import { flattenReasons } from "../../../src/logic/wording/reasons.js";
import { naiveFits, naiveSecrets, written } from "../../support/naive.js";

const ORDER = ["right-digits", "places", "last-left", "compare", "add-up", "what-if"];
const secrets = naiveSecrets(CLASSIC);
const sorted = (number) => [...number].sort().join("");

function expectToNeedTechnique({ technique, asksForDigits }, { clues, answer, reasons }) {
  const shape = asksForDigits ? sorted : String;
  const fits = naiveFits(CLASSIC, secrets, written(clues));
  expect([...new Set(fits.map(shape))]).toEqual([shape(answer)]);

  const earlier = ["leading-zero", ...ORDER.slice(0, ORDER.indexOf(technique))];
  const used = flattenReasons(reasons).map((line) => line.technique);
  expect(new Set(used.filter((name) => !earlier.includes(name)))).toEqual(new Set([technique]));

  const goals = [...answer].map((digit, at) => (asksForDigits ? isIn(digit) : isAt(digit, at + 1)));
  const known = new Knowledge(CLASSIC);
  propagate(known, constraintsFor(CLASSIC, clues, earlier));
  expect(goals.every((goal) => known.get(goal))).toBe(false);
}

test("the lessons go from one clue up to what-if", () => {
  expect(LESSONS.map((lesson) => lesson.technique)).toEqual(ORDER);
});

describe.each(LESSONS)("the lesson on $technique", (lesson) => {
  test("its example is short, and needs its technique and no later one", () => {
    const example = lessonExample(lesson);
    expectToNeedTechnique(lesson, example);
    expect(flattenReasons(example.reasons).length).toBeLessThanOrEqual(8);
  });

  test("so does its practice", () => {
    for (const seed of "abcdef")
      expectToNeedTechnique(lesson, lessonPractice(lesson, seededRandom(seed)));
  });
});

// The page stores an unfinished practice puzzle as its seed.
test("a seed keeps its practice puzzles", () => {
  const puzzles = LESSONS.map((lesson) => lessonPractice(lesson, seededRandom("a")));
  expect(puzzles.map(({ clues }) => clues.map((turn) => turn.guess).join(" "))).toEqual([
    "835 281 623 570",
    "723 180 594 682",
    "120 928 714 786 930",
    "859 812 839 687 570",
    "631 859 845",
    "935 378 607",
  ]);
});

test("practice in adding up needs only the form that its lesson teaches", () => {
  const lesson = LESSONS.find(({ technique }) => technique === "add-up");
  const practice = [..."abcdefghijklmnopqrstuvwx"].map((seed) =>
    lessonPractice(lesson, seededRandom(seed)),
  );
  for (const { reasons } of [lessonExample(lesson), ...practice]) {
    for (const { text } of reasons.filter(({ technique }) => technique === "add-up")) {
      expect(text).toMatch(/three right digits in all\. The secret has no others\. So .* out\.$/);
    }
  }
});

describe("an answer in the first lesson", () => {
  const problemWith = (text) => problemWithDigits(CLASSIC, lessonExample(LESSONS[0]).clues, text);

  test("may name the digits in any order, but all of them and no more", () => {
    const texts = ["274", "7, 4 and 2", "27", "2747", "277", "275", ""];
    expect(texts.filter((text) => problemWith(text) === null)).toEqual(["274", "7, 4 and 2"]);
  });

  test("is told which clue it goes against", () => {
    expect(problemWith("479")).toBe(
      'Not yet. The clue "253: Pico" means one right digit, but your answer has none from 253.',
    );
  });

  test("names a clue for every wrong set of digits in practice", () => {
    for (const seed of "abcdef") {
      const { clues, answer } = lessonPractice(LESSONS[0], seededRandom(seed));
      const unnamed = [...new Set(secrets.map(sorted))].filter(
        (digits) => !problemWithDigits(CLASSIC, clues, digits)?.includes("The clue"),
      );
      expect(unnamed).toEqual([sorted(answer)]);
    }
  });
});

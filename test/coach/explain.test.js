import { describe, expect, test } from "vitest";
import { explain, makePuzzles, makeRules, parseClue, seededRandom } from "../../src/index.js";
import { faultsOf, linesIn, secretsOf } from "../support/checker/faults.js";
import { OTHER_RULES, randomGames } from "../support/checker/games.js";
import { scored, turnsOf } from "../support/games.js";

const classic = makeRules();

/** The lines of an explanation in which the checker finds no fault. */
function checked(rules, turns) {
  const explanation = explain(rules, turns);
  expect(faultsOf(rules, turns, explanation), JSON.stringify(turns)).toEqual([]);
  return linesIn(explanation.reasons);
}

const techniques = (rules, turns) => checked(rules, turns).map((line) => line.technique);

const games = (rules, count) => randomGames(rules, seededRandom("explain"), count);

describe("one answer is reached by the techniques alone", () => {
  test.each([
    [2, "easy", 10],
    [2, "medium", 10],
    [3, "easy", 20],
    [3, "medium", 20],
    [3, "hard", 20],
    [4, "medium", 3],
    [4, "hard", 3],
  ])("in %i-digit %s puzzles", (digits, level, count) => {
    const rules = makeRules({ digits });
    for (const { clues } of makePuzzles(rules, seededRandom("explain"), { level, count }))
      expect(techniques(rules, clues)).not.toContain("try-all");
  });

  test.each([
    [2, 30],
    [3, 60],
    [4, 15],
  ])("in played games of %i digits", (digits, count) => {
    const rules = makeRules({ digits });
    for (const turns of games(rules, count))
      expect(techniques(rules, turns)).not.toContain("try-all");
  });

  test("from a hundred clues", () => {
    const guesses = secretsOf(classic).filter((_, index) => index % 6 === 0);
    const turns = scored(classic, "451", guesses.filter((guess) => guess !== "451").slice(0, 100));
    expect(turns).toHaveLength(100);
    expect(techniques(classic, turns)).not.toContain("try-all");
  });

  test.each([
    "120:P 879:B 615:PP 541:PPF",
    "286:F 187:PF 215:F",
    "671:P 462:PP 905:P 508:P",
    "935:F 369:PP 931:FF",
    "473:B 805:P 910:P 251:P 776:P 908:P",
  ])("in %s", (clues) => {
    expect(techniques(classic, turnsOf(clues))).not.toContain("try-all");
  });
});

test.each([2, 3, 4])("open positions of %i digits list all that is certain", (digits) => {
  const rules = makeRules({ digits });
  for (const turns of games(rules, 8))
    for (let length = 0; length < turns.length; length++) checked(rules, turns.slice(0, length));
});

test.each(Object.entries(OTHER_RULES))("every sentence is true under %s", (_, options) => {
  const rules = makeRules(options);
  for (const turns of games(rules, rules.digits > 4 ? 2 : 15)) {
    checked(rules, turns);
    checked(rules, turns.slice(0, 2));
  }
});

test("under Mastermind, no Pico does not bar a repeated digit from another place", () => {
  const rules = makeRules({ preset: "mastermind" });
  const turns = scored(rules, "2322", ["4122"]);
  expect(turns[0].clue).toEqual({ picos: 0, fermis: 2 });
  expect(checked(rules, turns).flatMap((line) => line.facts)).not.toContainEqual({
    digit: "2",
    status: "not-at",
    place: 1,
  });
});

test("a line about a long guess with repeated digits keeps to 25 words", () => {
  const rules = makeRules({ digits: 6 });
  const clues = "975862:PPFF 337131:PF 401246:PPF 828802:PPPPPF 994392:PPPF 205891:PPPPFF";
  const turns = clues.split(" ").map((turn) => {
    const [guess, letters] = turn.split(":");
    return { guess, clue: parseClue(rules, letters).value };
  });
  expect(techniques(rules, turns)).toContain("places");
});

test("935:F 369:PP 931:FF is solved by comparing, with no what-if", () => {
  const used = techniques(classic, turnsOf("935:F 369:PP 931:FF"));
  expect(used[0]).toBe("compare");
  expect(used).not.toContain("what-if");
});

test("clues that no number fits get no reasons", () => {
  expect(explain(classic, turnsOf("123:B 145:FFF"))).toEqual({
    reasons: [],
    steps: [],
    sentences: [],
  });
});

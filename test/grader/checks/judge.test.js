// The checks are functions of a record, so these run nothing.
import { expect, test } from "vitest";
import { judge } from "../../../src/grader/checks/judge.js";
import { makeRules } from "../../../src/index.js";

const clue = (picos, fermis) => ({
  picos,
  fermis,
  text: "",
  hasBagel: false,
  isCertain: true,
  withoutCounts: { picos, fermis },
});
const turn = (guess, shown = null) => ({ guess, clue: shown, isBlank: false, lines: [guess] });
const won = (secret, ...turns) => ({
  turns: [...turns, turn(secret)],
  outcome: "won",
  secret,
  opening: "",
});
const attempt = (state, lines = [], steps = []) => ({ steps, state, lines });
const NOT_FOUND = { route: null, failures: [], isExhaustive: false };

function resultOf(name, seen) {
  const all = {
    rules: makeRules(),
    opening: { route: [] },
    replay: NOT_FOUND,
    pacedRuns: [],
    sampledRuns: [],
    ...seen,
  };
  return judge(all, [name])[0].result;
}

const RIGHT = won("451", turn("879", clue(0, 0)), turn("120", clue(1, 0)));
const WRONG = won("451", turn("879", clue(0, 0)), turn("120", clue(0, 1)));

test.each([
  ["scoring", WRONG],
  ["secret", won("455")],
])("%s fails only on evidence from two runs", (name, faulty) => {
  const right = [RIGHT, RIGHT, RIGHT, RIGHT];
  expect(resultOf(name, { sampledRuns: [right, right] })).toBe("pass");
  expect(resultOf(name, { sampledRuns: [right, [faulty, faulty]] })).toBe("undecided");
  expect(resultOf(name, { sampledRuns: [right, [faulty], [faulty]] })).toBe("fail");
});

test.each([
  [true, ["y", "n"], "fail"],
  [false, ["y", "n"], "undecided"],
  [true, [], "undecided"],
])(
  "finding no way to play again (all tried: %s, choices: %j) is %s",
  (isExhaustive, choices, result) => {
    const failure = attempt(
      "ended",
      [],
      [{ key: "Again?", question: "Again?", choices, answer: "y" }],
    );
    const replay = { route: null, failures: [failure, failure], isExhaustive };
    expect(resultOf("play-again", { replay, fileNames: [] })).toBe(result);
  },
);

test.each([
  ["NameError: name 'x' is not defined", "fail"],
  ["ModuleNotFoundError: No module named 'winsound'", "undecided"],
  ["TypeError: unsupported operand type(s) for |: 'type' and 'NoneType'", "undecided"],
])("a crash with %s is %s", (line, result) => {
  const opening = {
    ...NOT_FOUND,
    failures: [attempt("crashed", [line]), attempt("crashed", [line])],
  };
  expect(resultOf("runs", { opening })).toBe(result);
});

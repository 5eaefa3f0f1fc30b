import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { mergeEdits } from "../../../src/grader/marks/edits.js";
import { markStudent } from "../../../src/grader/marks/marks.js";
import { readSheet, writeSheet } from "../../../src/grader/marks/sheet.js";
import { examined } from "../../support/marks.js";

const CLASS = [
  examined("Renée", "007", { quit: "undecided" }),
  examined("=王芳", null, { quit: "fail" }),
];

/** One run of the command, on the sheet as the instructor saved it. */
function run(before = { history: [] }, saved = before.sheet, all = CLASS, weights = {}) {
  const { rows, history, notices } = mergeEdits(
    all,
    weights,
    before.history,
    saved ? readSheet(Buffer.from(saved)) : [],
  );
  const marked = rows.map(([one]) => one);
  return {
    history,
    notices,
    marked,
    sheet: writeSheet(rows),
    points: marked.map(({ points }) => points),
  };
}
const FIRST = run();
const EDITED = FIRST.sheet.replace("pass,?,,", 'pass,pass,,"Good; “nice”, really"');

test("the sheet has the fixed columns, no total beside a ?, and no formula", () => {
  expect(FIRST.sheet).toBe(
    '\ufeffname,id,late,runs,quit,points,comment\r\nRenée,007,false,pass,?,,\r\n"\'=王芳",,false,pass,fail,1,\r\n',
  );
});

test.each(
  Object.entries({
    "as it was written": (text) => text,
    "with semicolons and capitals": (text) =>
      text
        .replace(/,(?! )/g, ";")
        .replaceAll("pass", " PASS")
        .replaceAll("false", "FALSCH"),
    "in the Windows code page, without leading zeros": (text) =>
      iconv.encode(text.slice(1).replace("007", "7"), "windows-1252"),
    "as Unicode text": (text) => Buffer.from(text.replace(/,(?! )/g, "\t"), "utf16le"),
    "sorted, under a title": (text) => {
      const [headings, ...rows] = text.slice(1).trim().split("\r\n");
      return ["Week 3,,", headings, ",,,", ...rows.reverse()].join("\r");
    },
  }),
)("an edit counts in a sheet saved %s", (_, save) => {
  const { points, marked } = run(FIRST, save(EDITED));
  expect([points, marked[0].edits.comment]).toEqual([[2, 1], "Good; “nice”, really"]);
});

test("edits survive later runs, a run without the student, and a lost history", () => {
  const second = run(FIRST, EDITED);
  const without = run(second, second.sheet, CLASS.slice(1));
  expect(run(without).sheet).toBe(second.sheet);
  expect(run({ history: [] }, second.sheet).sheet).toBe(second.sheet);
});

test("an edit outlives a new submission, which is noted, and other cells follow the new one", () => {
  const again = [
    examined("Renée", "007", { runs: "fail", quit: "fail" }, { hash: "second" }),
    { ...CLASS[1], hash: "second" },
  ];
  const third = run(run(FIRST, EDITED), undefined, again);
  expect([third.points, third.marked.map(({ edits }) => edits.isOutdated)]).toEqual([
    [1, 1],
    [true, false],
  ]);
  expect(third.notices).toEqual([
    expect.stringMatching(/^Renée has handed in other .* would be 0/),
  ]);
  expect(run(third, third.sheet.replace("Good", "Seen"), again).marked[0].edits.isOutdated).toBe(
    false,
  );
});

test("typed points win, also over a ?, until the cell is emptied", () => {
  const second = run(FIRST, FIRST.sheet.replace("?,,", '?,"0,5",'));
  expect(run(second).points).toEqual([0.5, 1]);
  expect(run(second, second.sheet.replace("0.5", "")).points).toEqual([null, 1]);
});

test("a total above the maximum must be marked as meant", () => {
  expect(() => run(FIRST, FIRST.sheet.replace("?,,", "?,95,"))).toThrow('row 2, column "points"');
  const second = run(FIRST, FIRST.sheet.replace("?,,", "?,3!,"));
  expect(run(second).points).toEqual([3, 1]);
});

test("a typed total does not count while the maximum differs from the one it was typed for", () => {
  const second = run(FIRST, FIRST.sheet.replace("?,,", "?,1.5,"));
  const third = run(second, second.sheet, CLASS, { runs: 9 });
  const again = (saved) => run(third, saved, CLASS, { runs: 9 }).notices;
  expect(again(third.sheet)).toEqual([expect.stringMatching(/1.5 .* out of 2.* out of 10/)]);
  expect([third.points[0], run(third).points[0]]).toEqual([null, 1.5]);
  expect([second.notices, again(third.sheet.replace("1.5", "1.5!"))]).toEqual([[], []]);
});

test("the old total in a sheet that stayed open is no edit", () => {
  const open = FIRST.sheet.replace("fail,1", "pass,1");
  const third = run(run(FIRST, open), open);
  expect([third.points[1], third.notices.length]).toEqual([2, 1]);
  expect(run(third, open.replace("pass,1", "pass,1!")).points[1]).toBe(1);
});

test("a column of the instructor's own is kept", () => {
  const saved = FIRST.sheet.replace("comment", "comment,Section").replace("?,,", "?,,,B");
  expect(run(run(FIRST, saved)).sheet).toMatch(/comment,Section\r\n.*,B\r\n/);
});

test.each([
  ["?,,", "maybe,,", 'row 2, column "quit" has "maybe"'],
  ["fail,1", ",1", 'row 3, column "quit" is empty'],
  ["fail,1", "fail,-1", 'row 3, column "points" has "-1"'],
  ["Renée,007", "Zoe,9", 'row 2, column "name" has "Zoe"'],
  ['"\'=王芳",', "Renée,007", "who is in row 2 too"],
  ["?,,", '?,,"oops', "quotation mark"],
])("a sheet with %s changed to %s is refused", (before, after, message) => {
  expect(() => run(FIRST, FIRST.sheet.replace(before, after))).toThrow(message);
});

test.each([
  [{}, null, 2],
  [{ quit: 0 }, 1, 1],
  [{ quit: 0, runs: 0.1, for: 0.2, "do-while": 4, while: 8 }, 4.3, 12.3],
  [{ quit: 0, switch: 1 }, null, 2],
])("the points for %j are %s of %s", (weights, points, maxPoints) => {
  const statuses = {
    for: "found",
    "do-while": "not in language",
    while: "missing",
    switch: "unknown",
  };
  const topics = Object.entries(statuses).map(([name, status]) => ({ name, status }));
  expect(markStudent({ ...CLASS[0], topics }, weights)).toMatchObject({ points, maxPoints });
});

import { describe, expect, test } from "vitest";
import { browserPath } from "../../../scripts/browser.mjs";
import { printHandIn } from "../../../src/classroom/hand-in.js";
import { makePuzzles, makeRules, seededRandom } from "../../../src/index.js";
import { SMALL, withBrowser } from "../../support/page.js";

const PARTS = "week1&level=medium&count=3";
const SHEET = { rules: makeRules(), seed: "week1", kind: "medium", count: 3 };
const PUZZLES = makePuzzles(SHEET.rules, seededRandom("week1"), { level: "medium", count: 3 });
/** Each result is [solved, wrong answers, steps]. */
const lineOf = (name, results, sheet = SHEET) =>
  printHandIn({
    name,
    sheet,
    results: results.map(([isSolved, wrong, steps]) => ({ isSolved, wrong, steps })),
  });
const ALL_ALONE = Array(3).fill([1, 0, 0]);
const rowsOf = (tab) =>
  tab.page
    .locator(".results tbody tr")
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));

async function paste(tab, text) {
  await tab.page.getByLabel("Paste what was handed in").fill(text);
  await tab.press("Add to the table");
}

async function handIn(tab, name) {
  await tab.press("Hand in");
  await tab.fill("Your name", name);
  return tab.page.getByLabel("Text to copy").inputValue();
}

describe.skipIf(!browserPath)("homework", () => {
  const open = withBrowser();

  test("a sheet is set, done on a phone over two visits, handed in and read", async () => {
    const teacher = await open(`#worksheet=${PARTS}`);
    await teacher.press("Set as homework");
    const code = await teacher.page.locator(".join-code b").innerText();
    const first = await open("#classroom", SMALL);
    await first.fill("Your teacher's code", code);
    await first.press(/^Puzzle 1/);
    await first.fill("Your answer", PUZZLES[0].answer);
    await first.press("Next puzzle");
    await first.fill("Your answer", "12");
    await first.fill("Your answer", PUZZLES[1].clues[0].guess);
    await first.press("Show a step", "Next", "Back", "Next", "Back to my answer");

    const pupil = await first.another("#classroom");
    await pupil.press("Back to your homework", /^Puzzle 2/);
    await pupil.fill("Your answer", PUZZLES[1].answer);
    await pupil.press("Show a step", "All puzzles");
    await pupil.expectAccessible();
    await paste(teacher, `Dear Miss,\n${await handIn(pupil, " Zoë  [4b] ")}\nBye`);
    expect(await rowsOf(teacher)).toEqual([
      ["Zoë (4b)", "✓ No help needed", "✓ 1 wrong answer, 2 steps shown", "Not tried yet"],
    ]);

    await pupil.press("Close", "Start again", "Yes, start again");
    expect(await handIn(pupil, "Ben")).toBe(lineOf("Ben", Array(3).fill([0, 0, 0])));
  });

  test("its steps stop short of the answer, and nothing leads to the answer key", async () => {
    const tab = await open(`#homework=${PARTS}&number=1`);
    await tab.press("Show a step");
    const next = tab.button("Next");
    while ((await next.getAttribute("aria-disabled")) === "false") await next.click();
    await tab.shows("The last step is yours");
    expect(await tab.page.locator(".square.at").count()).toBeLessThan(3);
    expect(await tab.page.locator("main").textContent()).not.toMatch(
      new RegExp(`${PUZZLES[0].answer}|Worksheet|projector|Code`),
    );
    const [, steps] = /Step (\d+)/.exec(await tab.page.locator(".step-controls").innerText());
    await tab.press("All puzzles");
    await tab.shows(`Not solved yet: ${steps - 1} steps`);
    const code = await tab.page.locator(".code").innerText();
    const renamed = await tab.another(
      new URL(tab.page.url()).hash.replace("homework", "worksheet"),
    );
    await renamed.shows("Hand in");
    await tab.press("Puzzles", "Worksheet");
    await tab.fill("Code from a sheet", code);
    await tab.shows("Hand in");
  });

  test("printed as homework, a sheet has no code that brings back its answers", async () => {
    const tab = await open(`#worksheet=${PARTS}`);
    await tab.page.getByLabel("Answers to print").selectOption("None: it is homework");
    await tab.page.locator(".code a").first().click();
    await tab.shows("Hand in");
  });

  test("a check of the notes that finds a mistake counts as a step, and gives no solution", async () => {
    const tab = await open(`#homework=${PARTS}&number=1`);
    await tab.press(`${PUZZLES[0].answer[0]}: not marked`, "Check my notes");
    await tab.page.locator(".flagged").waitFor();
    await tab.shows(/but really \d is in[^.]*\.\s+Notepad/);
    await tab.press("Check my notes", "All puzzles");
    await tab.shows("Not solved yet: 1 step");
  });

  test("a solved link to a puzzle is solved in the next tab, until it is started again", async () => {
    const first = await open(`#puzzle=${PARTS}`);
    await first.fill("Your answer", PUZZLES[0].answer);
    const next = await first.another(`#puzzle=${PARTS}`);
    await next.shows("Yes!");
    await next.press("Start again");
    await first.shows("Your answer");
  });

  test("a damaged line, a second one and one for another sheet are each named", async () => {
    const tab = await open("#classroom/homework");
    const [mia, ben] = ["Mia", "Ben"].map((name) =>
      lineOf(name, [
        [1, 0, 0],
        [0, 2, 0],
        [0, 0, 0],
      ]),
    );
    const other = lineOf("Ola", ALL_ALONE, { ...SHEET, seed: "week2" });
    await paste(
      tab,
      [mia, mia, lineOf("mia", ALL_ALONE), ben.replace("Ben", "Bea"), other].join("\n"),
    );
    await tab.shows(
      /Added 1 pupil.*from Mia was in the table already.*second line from mia.*damaged.*Bea.*from Ola is for another sheet/s,
    );
    await tab.press("Use the second", "Add it to that sheet's table");
    await paste(tab, `${mia}\n${mia}`);
    await tab.shows(/^(?!.*second line.*second line).*with 1 of 3 solved.*the first, with 3 of 3/s);
    await tab.press("They are two pupils");
    expect((await rowsOf(tab)).map((row) => `${row[0]}: ${row[2]}`)).toEqual([
      "mia: ✓ No help needed",
      "Mia (2): Not solved yet: 2 wrong answers",
    ]);
    await tab.page.getByLabel("Show another homework").selectOption({ index: 1 });
    await expect
      .poll(() => rowsOf(tab))
      .toEqual([["Ola", "✓ No help needed", "✓ No help needed", "✓ No help needed"]]);
  });

  test("the table sums up, is kept, saved, projected and deleted, and names stay text", async () => {
    const first = await open("#classroom/homework");
    const lines = [
      lineOf("=1+1", [
        [1, 1, 0],
        [0, 0, 3],
        [1, 0, 2],
      ]),
      lineOf("<b>李明</b>", [
        [1, 0, 0],
        [0, 0, 0],
        [1, 0, 0],
      ]),
    ];
    await paste(first, lines.join(""));
    const tab = await first.another("#classroom/homework");
    await tab.shows(
      /Compare two guesses.*Can use it alone: <b>李明<.b> \(2 of 2 tried\)\s+Needs help: =1\+1/s,
    );
    await tab.expectAccessible();
    const [download] = await Promise.all([
      tab.page.waitForEvent("download"),
      tab.press("Save as CSV"),
    ]);
    const csv = Buffer.concat(await (await download.createReadStream()).toArray()).toString();
    expect(csv).toMatch(/^\ufeffName,Solved,Solved alone,Puzzle 1 solved,/);
    expect(csv).toContain("\r\n'=1+1,2,0,yes,1,0,no,0,3,yes,0,2,needs help");
    expect(csv).toContain("\r\n<b>李明</b>,2,2,");
    await tab.page.emulateMedia({ media: "print" });
    expect(await tab.page.locator("button:visible, textarea:visible").count()).toBe(0);
    await tab.page.emulateMedia({ media: "screen" });
    await tab.press("Show puzzle 2 on the projector");
    await tab.shows("Puzzle 2 of 3");
    expect((await tab.turns()).map((turn) => turn.slice(0, 3))).toEqual(
      PUZZLES[1].clues.map(({ guess }) => guess),
    );
    await tab.press("Leave projector view");
    await tab.shows("1 pupil tried, and did not solve it. 1 pupil did not try it.");
    await first.press("Your games");
    await first.shows("Finish a game");
    await first.press("Classroom", "Collect homework", "Delete this table", "Yes, delete it");
    await expect
      .poll(() => first.page.evaluate(() => JSON.stringify(localStorage)))
      .not.toContain("李明");
  });
});

import { describe, expect, test } from "vitest";
import { browserPath } from "../../../scripts/browser.mjs";
import { makePuzzles, makeRules, seededRandom } from "../../../src/index.js";
import { SMALL, withBrowser } from "../../support/page.js";
import { handIn, lineOf, listsOf, paste, rowsOf, saveCsv, setHomework } from "./homework-steps.js";

const PARTS = "week1&level=medium&count=3";
const SHEET = { rules: makeRules(), seed: "week1", kind: "medium", count: 3 };
const PUZZLES = makePuzzles(SHEET.rules, seededRandom("week1"), { level: "medium", count: 3 });

describe.skipIf(!browserPath)("homework", () => {
  const open = withBrowser();

  async function openAs(name, link, options) {
    const tab = await open(link, options);
    await tab.fill("Your name", name);
    return tab;
  }

  test("a sheet is set, done on a phone over two visits, handed in and read", async () => {
    const teacher = await open(`#worksheet=${PARTS}`);
    const code = await setHomework(teacher);
    const first = await open("#classroom", SMALL);
    await first.fill("Your teacher's code", code);
    await first.fill("Your name", " Zoë  [4b] ");
    await first.press(/^Puzzle 1/);
    await first.fill("Your answer", PUZZLES[0].answer);
    await first.press("Next puzzle");
    await first.fill("Your answer", "12");
    await first.fill("Your answer", PUZZLES[1].clues[0].guess);
    await first.press("Show a step", "Next", "Back", "Next", "Back to my answer");

    const pupil = await first.another("#classroom");
    await pupil.press(/^3 medium puzzles/, "I am Zoë (4b)", /^Puzzle 2/);
    await pupil.fill("Your answer", PUZZLES[1].answer);
    await pupil.press("Show a step", "All puzzles");
    await pupil.expectAccessible();
    await paste(teacher, `Dear Miss,\n${await handIn(pupil)}\nBye`);
    expect(await rowsOf(teacher)).toEqual([["Zoë (4b)", "2", "1", "1", "✓", "(✓)", "–"]]);
    await teacher.press("Zoë (4b)");
    await teacher.shows("Puzzle 2: ✓ 1 wrong answer, 2 steps shown");

    await pupil.press("Close", "Rub out my work", "Yes, rub it out");
    await pupil.fill("Your name", "Zoë (4b)");
    await pupil.shows(/(Not tried yet.*){3}/s);
  });

  test("a device lists its begun homework, and keeps each pupil's work apart", async () => {
    const tab = await open(`#homework=${PARTS}&number=1`, SMALL);
    await tab.shows("Who is doing this homework?");
    await tab.fill("Your name", "Mia");
    await tab.fill("Your answer", PUZZLES[0].answer);
    await tab.press("All puzzles", "I am someone else");
    await tab.fill("Your name", "MIA");
    await tab.shows("Mia has already begun this homework here");
    await tab.expectAccessible();
    await tab.fill("Your name", "Ben");
    await tab.shows(/Homework for Ben.*(Not tried yet.*){3}/s);
    await tab.follow("#homework=week2&level=easy&count=2");
    await tab.press("I am Ben", "Hand in");
    await tab.expectAccessible();
    await tab.press("Close", "Classroom");
    await tab.page.reload();
    await tab.shows(
      /Back to your homework\s+2 easy puzzles .*\n.*\nBen\n3 medium puzzles .*\n.*\nBen, Mia\n/,
    );
    await tab.expectAccessible();
    await tab.press(/^3 medium puzzles/, "I am Mia");
    await tab.shows(/Homework for Mia.*Puzzle 1\s+✓ No help needed/s);
  });

  test("an answer that is typed under a step is checked, and costs no further step", async () => {
    const tab = await openAs("Mia", `#homework=${PARTS}&number=1`);
    await tab.press("Show a step");
    await tab.shows("Step 1 of");
    await tab.page.keyboard.type(PUZZLES[0].answer);
    await tab.button("Check").waitFor();
    await tab.page.keyboard.press("Enter");
    await tab.shows("Yes! The answer is");
    await tab.press("All puzzles");
    await tab.shows("✓ 1 step shown");
  });

  test("its steps stop short of the answer, and nothing leads to the answer key", async () => {
    const tab = await openAs("Mia", `#homework=${PARTS}&number=1`);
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
    await renamed.press("I am Mia");
    await renamed.shows("Hand in");
    await tab.press("Puzzles", "Worksheet");
    await tab.fill("Code from a sheet", code);
    await tab.press("I am Mia");
    await tab.shows("Hand in");
  });

  test("a check of the notes that finds a mistake counts as a step, and gives no solution", async () => {
    const tab = await openAs("Mia", `#homework=${PARTS}&number=1`);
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

  test("a damaged line and a second one are each named, and another sheet's goes to its table", async () => {
    const tab = await open("#classroom/homework");
    const [mia, ben] = ["Mia", "Ben"].map((name) => lineOf(SHEET, name, "Ax-"));
    const other = lineOf({ ...SHEET, seed: "week2", count: 2 }, "Ola", "AA");
    await paste(
      tab,
      [mia, mia, lineOf(SHEET, "mia", "AAA"), ben.replace("Ben", "Bea"), other].join("\n"),
    );
    await tab.shows(
      /Added 3 lines. Skipped 1 repeated line.*damaged.*Bea.*second line from Mia.*with 3 of 3 solved.*the first, with 1 of 3/s,
    );
    await tab.press("Use the second", /^2 lines in 3 medium puzzles/);
    await paste(tab, `${mia}\n${lineOf(SHEET, "Mia", "-x-")}`);
    await tab.shows(/^(?!.*second line.*second line).*with 0 of 3 solved.*the first, with 3 of 3/s);
    await tab.press("They are two pupils");
    expect(await rowsOf(tab)).toEqual([
      ["Mia (2)", "0", "0", "2", "–", "✗", "–"],
      ["Mia", "3", "3", "0", "✓", "✓", "✓"],
    ]);
    await tab.press("All homework", /^2 medium puzzles/);
    await expect.poll(() => rowsOf(tab)).toEqual([["Ola", "2", "2", "0", "✓", "✓"]]);
  });

  test("the table sums up, is kept, saved, projected and deleted", async () => {
    const first = await open("#classroom/homework");
    await paste(first, lineOf(SHEET, "李明", "A-A") + lineOf(SHEET, "Ben", "Sxn"));
    const tab = await first.another("#classroom/homework");
    await tab.press(/^3 medium puzzles/);
    await tab.shows("Needs help (solved half or fewer: 1 of 3 at most): Ben");
    expect(await listsOf(tab)).toEqual({ needsHelp: ["Ben"], notHandedIn: [] });
    const csv = await saveCsv(tab);
    expect(csv).toMatch(/^\ufeffName,Solved,Solved alone,Puzzle 1 solved,/);
    expect(csv).toContain("\r\nBen,1,0,yes,0,2,no,1,0,no,0,0,0,yes,yes\r\n李明,2,2,");
    await tab.page.emulateMedia({ media: "print" });
    expect(await tab.page.locator("button:visible, textarea:visible").allTextContents()).toEqual([
      "Ben",
      "李明",
    ]);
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
    await first.press(
      "Classroom",
      "Collect homework",
      /^3 medium puzzles/,
      "Delete this table",
      "Yes, delete it",
    );
    await expect
      .poll(() => first.page.evaluate(() => JSON.stringify(localStorage)))
      .not.toContain("李明");
  });
});

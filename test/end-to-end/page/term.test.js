import { describe, expect, test } from "vitest";
import { browserPath } from "../../../scripts/browser.mjs";
import { makePuzzles, makeRules, seededRandom } from "../../../src/index.js";
import { withBrowser } from "../../support/page.js";
import {
  handIn,
  lineOf,
  listsOf,
  makeClass,
  paste,
  rowsOf,
  saveCsv,
  setHomework,
} from "./homework-steps.js";

/** What each pupil really did in the three weeks, in the letters of lineOf. Null is an absence. */
const DIARY = {
  "Aarav Shah": ["AAAA", "AAAAA", "AAAAAA"],
  "Abeni Okafor": ["AAWA", "AAAAx", "AASAAA"],
  "Ben Carter": ["AA--", "AAx--", "AAA---"],
  "Carlos Díaz": ["AAA-", "AAA--", "AAAA--"],
  "Chloe Martin": [null, "AWAAA", "AAAAWW"],
  "Daniel Kim": ["SSSS", "SSSxx", "SSxxnn"],
  "Elif Yılmaz": ["AAAA", "AAAxn", "Axn---"],
  "Emma Novak": ["AWxA", null, "AAAAAx"],
  "Farid Haddad": ["----", "A----", "WWWW--"],
  "Grace Osei": ["AAAA", "AAAAA", null],
  "Hana Sato": ["AAAW", "AAASS", "AAAAAA"],
  "Isaac Levy": ["xxxx", "WxWxW", "AWAWAW"],
  "Jasmine Clarke": ["AAAn", "AAWA-", "AAAAS-"],
  "Kofi Mensah": [null, null, null],
  "Lena Fischer": ["Wn--", "AAx--", "AAAAn-"],
  "Max Fischer": ["AAA-", "n----", "AAAAAA"],
  "Mia O'Brien": ["AAAA", "WAAAA", "AAAxxx"],
  "Nina Petrova": ["SAAA", "AAAAA", "AAAAAS"],
  "Oliver Grant": ["AxAx", "AAxAx", "AAxAxA"],
  "Priya Nair": ["AAAA", "AAAAW", "AAAAAA"],
  "Quinn Walsh": ["nnnn", "SSnnn", null],
  "Rosa Romano": ["WWW-", "AA---", "AAAWx-"],
  "Sam Lee": ["AAAx", "AAAAA", "AAS---"],
  "Sam Wu": ["A---", "AAAS-", "AAAAAA"],
  "Tomasz Wójcik": ["AASA", "SAAAA", "WAAAAA"],
  "Uma Reddy": ["AAAA", null, null],
  "Victor Hugo Lima": ["AS-n", "AAA-n", "AAAA-n"],
  "Zoë Adams": ["AAWW", "AAAAA", "AAAAAn"],
  "ليلى حسن": ["AAAA", "Axxxx", "AAAAAW"],
  李明: ["AAAS", "AAAAA", "AAWAAA"],
};
const NAMES = Object.keys(DIARY);
const WEEKS = ["2027-01-08", "2027-01-15", "2027-01-22"].map((date, index) => ({
  title: `Week ${index + 1}`,
  date,
  sheet: { rules: makeRules(), seed: `term${index}`, kind: "easy", count: 4 + index },
}));
/** They do the first two weeks on one tablet. */
const TWINS = ["Lena Fischer", "Max Fischer"];
/** He hands in the first week's work during the second. */
const LATE = "Ben Carter";
/** How names were typed in each week, where that is not how the class list has them. */
const TYPED = [
  { "Mia O'Brien": "Mia", "Hana Sato": "hana  SATO" },
  { "Mia O'Brien": "Mia", "Jasmine Clarke": "Jasmin Clark" },
  { "Mia O'Brien": "mia", "Jasmine Clarke": "Jasmin Clark", "Sam Wu": "samwu" },
];
const SYMBOLS = { A: "✓", W: "(✓)", S: "(✓)", x: "✗", n: "✗", "-": "–" };

const countOf = (work, letters) => [...work].filter((letter) => letters.includes(letter)).length;
const totalsOf = (work) => [countOf(work, "AWS"), countOf(work, "A"), countOf(work, "-")];
const needsHelp = (work) => work !== null && 2 * countOf(work, "AWS") <= work.length;
const sorted = (items) => [...items].sort();

async function expectTable(teacher, week, stillToCome = []) {
  const workOf = (name) => (stillToCome.includes(name) ? null : DIARY[name][week]);
  const present = NAMES.filter(workOf);
  await teacher.shows(
    new RegExp(`^Week ${week + 1} · .*${present.length} of 30 pupils handed`, "s"),
  );
  const rows = await rowsOf(teacher);
  expect(sorted(rows)).toEqual(
    sorted(
      present.map((name) => [
        name,
        ...totalsOf(workOf(name)).map(String),
        ...[...workOf(name)].map((letter) => SYMBOLS[letter]),
      ]),
    ),
  );
  const strengths = rows.map(([, solved, alone]) => `${solved} ${alone}`);
  expect(strengths).toEqual(sorted(strengths));
  const lists = await listsOf(teacher);
  expect(sorted(lists.needsHelp)).toEqual(sorted(NAMES.filter((name) => needsHelp(workOf(name)))));
  expect(sorted(lists.notHandedIn)).toEqual(sorted(NAMES.filter((name) => !workOf(name))));
}

async function expectWeeks(teacher) {
  const times = (weeks) => [
    weeks.filter(needsHelp).length,
    weeks.filter((work) => work === null).length,
  ];
  const aloneIn = (work) => (countOf(work, "WS") > 0 ? ` (${countOf(work, "A")})` : "");
  const cellOf = (work) =>
    work
      ? `${totalsOf(work)[0]} of ${work.length}${aloneIn(work)}${needsHelp(work) ? " !" : ""}`
      : "–";
  const diary = Object.entries(DIARY);
  await teacher.shows("week by week");
  expect(sorted(await rowsOf(teacher))).toEqual(
    sorted(diary.map(([name, weeks]) => [name, ...weeks.map(cellOf), ...times(weeks).map(String)])),
  );
  const [headings, ...rows] = (await saveCsv(teacher)).trim().split("\r\n");
  expect(headings).toBe(
    [
      "Name,Times needed help,Times not handed in",
      ...WEEKS.map(({ title, date, sheet }, index) => {
        const week = `${index + 1}. ${title} (${date})`;
        return `"${week}: solved, of ${sheet.count}",${week}: solved alone,${week}: not tried`;
      }),
    ].join(),
  );
  const figuresOf = (work) => (work ? totalsOf(work) : ["", "", ""]);
  expect(sorted(rows)).toEqual(
    sorted(
      diary.map(([name, weeks]) => [name, ...times(weeks), ...weeks.flatMap(figuresOf)].join()),
    ),
  );
}

/** Does what the diary says, from the list of puzzles and back to it. */
async function doHomework(tablet, name, week) {
  const { rules, seed, kind, count } = WEEKS[week].sheet;
  const puzzles = makePuzzles(rules, seededRandom(seed), { level: kind, count });
  await tablet.shows(`Homework for ${name}`);
  expect(await tablet.page.getByText("Not tried yet").count()).toBe(count);
  for (const [index, letter] of [...DIARY[name][week]].entries()) {
    if (letter === "-") continue;
    await tablet.press(new RegExp(`^Puzzle ${index + 1}`));
    if (letter === "n") await tablet.press("7: not marked");
    if ("Wx".includes(letter)) await tablet.fill("Your answer", puzzles[index].clues[0].guess);
    if ("AW".includes(letter)) await tablet.fill("Your answer", puzzles[index].answer);
    await tablet.press("All puzzles");
  }
}

describe.skipIf(!browserPath)("a class over a term", () => {
  const open = withBrowser();

  test("three weeks of 30 pupils give the totals and the lists of what they really did", async () => {
    const teacher = await open();
    const tablet = await open("", { viewport: { width: 768, height: 1024 }, hasTouch: true });
    const register = NAMES.map((name, index) => `${index + 1}\t${name}\t4B`);
    await makeClass(teacher, "Owls", ["No.\tPupil\tGroup", ...register]);

    const responses = ["Timestamp\tPaste your line. It starts with [PFB"];
    const respond = (week, line) => responses.push(`${WEEKS[week].date} 16:05:00\t${line}`);
    const printedLine = (name, week) =>
      lineOf(
        WEEKS[week].sheet,
        TYPED[week][name] ?? name,
        DIARY[name][week],
        100 * week + NAMES.indexOf(name) + 1,
      );
    const runWeek = async (week, { onTablet = [], late = [] }) => {
      const { title, date, sheet } = WEEKS[week];
      await teacher.follow(`#worksheet=${sheet.seed}&level=${sheet.kind}&count=${sheet.count}`);
      const code = await setHomework(teacher, { Title: title, Date: date });
      await tablet.press("Classroom");
      await tablet.fill("Your teacher's code", code);
      for (const name of onTablet) {
        if (week === 0) await tablet.fill("Your name", name);
        else await tablet.press(`I am ${name}`);
        await doHomework(tablet, name, week);
        respond(week, await handIn(tablet));
        await tablet.press("Done. Let the next pupil start");
      }
      for (const name of NAMES) {
        if (DIARY[name][week] && ![...onTablet, ...late].includes(name))
          respond(week, printedLine(name, week));
      }
      await paste(teacher, responses.join("\n"));
    };
    const questions = () => teacher.page.locator(".questions p").allTextContents();

    await runWeek(0, { onTablet: TWINS, late: [LATE] });
    await teacher.shows("Added 27 lines.");
    expect(await questions()).toEqual(["Is Mia the same pupil as Mia O'Brien?"]);
    await teacher.press("Yes, merge them");
    await expectTable(teacher, 0, [LATE]);

    respond(0, printedLine(LATE, 0));
    await runWeek(1, { onTablet: TWINS });
    await teacher.shows(/Added 28 lines. Skipped 27 repeated lines.*1 line in Week 1/s);
    expect(await questions()).toEqual(["Is Jasmin Clark the same pupil as Jasmine Clarke?"]);
    await teacher.press("Yes, merge them");
    await expectTable(teacher, 1);

    await teacher.page.reload();
    await runWeek(2, {});
    await teacher.shows("Added 26 lines. Skipped 55 repeated lines.");
    expect(await questions()).toEqual([]);
    await paste(teacher, responses.join("\n"));
    await teacher.shows("Added 0 lines. Skipped 81 repeated lines.");
    expect(await questions()).toEqual([]);

    for (const [week, { title }] of WEEKS.entries()) {
      await teacher.press("Back to Owls", new RegExp(`^${title}`));
      await expectTable(teacher, week);
    }
    await teacher.press("Back to Owls", "See the weeks side by side");
    await expectWeeks(teacher);
  }, 240_000);
});

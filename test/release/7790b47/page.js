// Plays in the released page to capture real links, codes, hand-in lines and stored data.
// The labels and selectors here are those of that release.
import { guess, loadFile, markNotes, recordOf, secretOf, withRules } from "../released-page.js";
import { openTab } from "../tab.js";

/** Evenings here are the next day in UTC, so a streak is right only if the stored zone is used. */
const TIME_ZONE = "America/Los_Angeles";
const RECORD_FILE =
  "308\n123: Pico\n308: Fermi Fermi Fermi\n\n# rules: --digits 2 --by-place\n45\n54: Pico Pico\n";

const textOf = (tab, selector) => tab.page.locator(selector).first().innerText();
const copyBox = (tab) => tab.page.getByLabel("Text to copy");
const shownLinks = (tab) =>
  copyBox(tab).evaluateAll((boxes) => boxes.map((box) => new URL(box.value).hash));
const setClock = (tab, time) => tab.page.clock.setFixedTime(`2026-12-${time}-08:00`);

async function cluesOf({ page }) {
  const rows = page.locator(":is(.board, .printed-clues) li:visible:not(.empty, .answers *)");
  await rows.first().waitFor();
  return (await rows.allTextContents()).map((row) => row.replace("(look at this clue)", "").trim());
}

/** The first classic secret that fits. With `anyOrder`, only its digits must fit. */
function solve(clues, anyOrder = false) {
  const fits = (secret) => (line) => {
    const digits = [...line.slice(0, 3)];
    const count = (word) => line.split(word).length - 1;
    const found = digits.filter((digit) => secret.includes(digit)).length;
    const placed = digits.filter((digit, place) => secret[place] === digit).length;
    return found === count("Pico") + count("Fermi") && (anyOrder || placed === count("Fermi"));
  };
  const numbers = Array.from({ length: 900 }, (_, index) => String(index + 100));
  return numbers.find((secret) => new Set(secret).size === 3 && clues.every(fits(secret)));
}

/** `flags` and `fields` are set under More. `words` are three clue words of the class's own. */
async function chooseRules(tab, { preset = "Classic", flags = [], fields = {}, words }) {
  await tab.go("");
  await tab.press("House rules", new RegExp(`${preset} \\d`), "House rules");
  if (words?.length === 1) await tab.page.getByLabel("Clue words").selectOption(words[0]);
  if (words?.length === 3) {
    await tab.page.getByLabel("Clue words").selectOption("Our own words");
    for (const [index, label] of ["Wrong place", "Right place", "Not there"].entries())
      await tab.page.getByLabel(label, { exact: true }).fill(words[index]);
    await tab.press("Use these words");
  }
  await tab.page.getByText("More", { exact: true }).click();
  for (const flag of flags) await tab.page.getByLabel(flag).check();
  for (const [label, text] of Object.entries(fields))
    await tab.page.getByLabel(label, { exact: true }).fill(text);
  await tab.press("Start with these rules");
}

async function makeClass(tab, name) {
  await tab.press("Classroom");
  await tab.fill("Name your class", name);
  return textOf(tab, ".invitation b");
}

async function makeChallenge(tab, secret) {
  await tab.press("Make a challenge link");
  await guess(tab, secret);
  await tab.shows("Copy the challenge link");
}

const CLASSES = [
  { name: "Red Fox", secret: "451", first: "123", rules: {} },
  {
    name: "Café & 4+4",
    secret: "51",
    first: "12",
    rules: { preset: "Easy start", words: ["Près", "Juste", "🥯"] },
  },
  {
    name: "Room 12345",
    secret: "1122",
    first: "1213",
    rules: { preset: "Mastermind", words: ["bulls-cows"], fields: { "Guess limit": "12" } },
  },
  {
    name: "4/b",
    secret: "70125",
    first: "12345",
    rules: {
      words: ["Fermi,Pico,Nada"],
      flags: ["A guess may not repeat"],
      fields: { Digits: "5", Range: "0-7" },
    },
  },
];

async function forEachClass(browser, address, capture) {
  const games = {};
  for (const each of CLASSES) {
    const tab = await openTab(browser, address);
    await chooseRules(tab, each.rules);
    Object.assign(games, await capture(tab, each, await makeClass(tab, each.name)));
    await tab.close();
  }
  return games;
}

/** Each class link and challenge link, with the record of its first game. */
export const links = (browser, address) =>
  forEachClass(browser, address, async (tab, { secret, first }) => {
    await makeChallenge(tab, secret);
    const games = {};
    for (const link of await shownLinks(tab)) games[link] = await recordOf(tab, link, first);
    return games;
  });

/** Each class code, with the record of its first game. */
export const codes = (browser, address) =>
  forEachClass(browser, address, async (tab, { first }, code) => ({
    [code]: await recordOf(tab, (await shownLinks(tab))[0], first),
  }));

/** The link that is printed on each sheet or puzzle, with its code, its rules and its clues. */
export async function sheets(browser, address) {
  const tab = await openTab(browser, address);
  const captured = {};
  for (const [link, rules = ""] of [
    ["worksheet=BCDFG&level=easy&count=3"],
    ["puzzle=PQRST&level=hard&count=3&number=2", "--words Fermi,Pico,Bagel"],
    ["worksheet=CDFGH&skill=add-up&count=2", "--words bulls-cows"],
    ["worksheet=JKMNP&skill=what-if", "--words digit-place"],
    ["worksheet=Class%204b&skill=compare", "--words Warm,Hot,Cold"],
    ["puzzle=QRSTV&level=easy&count=2&number=2", "--digits 2 --leading-zero --by-place"],
    ["worksheet=DFGHJ&level=medium", "--range 2-8 --repeats --scoring matched"],
    ["worksheet=XZBCD&level=easy", "--digits 4 --range 1-7 --distinct-guesses --hard"],
  ]) {
    await tab.go(withRules(`#${link}`, rules));
    const clues = await cluesOf(tab);
    const printed = await tab.page.locator(".code a").first().getAttribute("href");
    captured[printed] = { code: await textOf(tab, ".code a"), rules, clues };
  }
  await tab.close();
  return captured;
}

/** All that a busy player stores in ten days, and what the page then showed and saved. */
export async function storage(browser, address) {
  const tab = await openTab(browser, address, { timezoneId: TIME_ZONE });
  await playDailyGames(tab);
  await playOtherGames(tab);
  const clues = await workOnPuzzles(tab);

  await tab.go("#lead");
  for (const turn of [1, 2, 3]) {
    await tab.shows(`My guess ${turn}`);
    await tab.page.locator(".next .tile:not(.blank)").first().waitFor();
    await tab.press("Bagel");
  }
  await tab.fill("Your number", "450");
  await tab.shows("must change");
  clues.lead = await cluesOf(tab);

  await tab.go("#challenge=uppcybqccz");
  await guess(tab, "541");
  await tab.page.keyboard.type("45");
  await tab.press("Classroom", "Open projector view", /^Carry on/);
  const { local, session } = await tab.storage();

  await tab.go("#games");
  const [current, longest] = (await textOf(tab, ".calendar p")).match(/\d+/g).map(Number);
  const now = await tab.page.evaluate(() => new Date().toJSON());
  const statistics = await tab.page.locator(".figures dd").allTextContents();
  const saved = await tab.download(/^Save/);
  await tab.close();
  return { local, session, clues, saved, statistics, streak: { now, current, longest } };
}

async function playDailyGames(tab) {
  const start = async (time, link = "#daily") => {
    await setClock(tab, time);
    await tab.go(link);
    await guess(tab, "100");
  };
  const win = async (day) => guess(tab, await secretOf(tab, `#seed=2026-12-${day}`));

  await setClock(tab, "17T20:00");
  await tab.go("#daily");
  await tab.press("Got it");
  for (const day of [17, 18, 19, 20]) {
    await start(`${day}T20:00`);
    await win(day);
  }
  await start("21T20:00");
  await tab.press("Give up", "Yes, give up");
  // The 22nd is won a day late, so it does not count for the streak.
  await start("23T08:00", "#seed=2026-12-22");
  await win(22);
  await start("23T09:00", "#seed=2026-12-16");
  await tab.press("Your games", "Drop", "Yes, drop it");
  await start("23T20:00");
  await tab.press("Hint");
  await tab.shows("Another hint");
  await win(23);
  await start("24T23:55");
  await setClock(tab, "25T00:10");
  await win(24);
  await start("25T20:00");
  await win(25);
  await setClock(tab, "25T21:00");
}

async function playOtherGames(tab) {
  const hide = async (secret) => {
    await tab.press("House rules", "Hide a number for a friend");
    await guess(tab, secret);
    await tab.shows("Someone has hidden");
  };
  await chooseRules(tab, { preset: "Mastermind", fields: { "Guess limit": "2" } });
  await hide("1122");
  await guess(tab, "1213", "3456");

  // A change of clue words hides the hint, which is stored with the highest possible turn.
  await chooseRules(tab, {});
  await guess(tab, "100");
  await tab.press("Hint");
  await tab.shows("Another hint");
  await tab.press("House rules");
  await tab.page.getByLabel("Clue words").selectOption("Fermi,Pico,Nada");
  await tab.press("Close", "Give up", "Yes, give up");

  await chooseRules(tab, { words: ["Pico,Fermi,Bagel"] });
  await hide("862");
  await guess(tab, "268", "862");
  await loadFile(tab, RECORD_FILE);

  await makeClass(tab, "fox");
  await tab.go((await shownLinks(tab))[0]);
  await guess(tab, "100", await secretOf(tab, "#seed=fox"));
  await tab.press("Play again");
  await guess(tab, "789");

  await tab.go("");
  await guess(tab, "100", "455");
  await tab.press("Hint");
  await tab.shows("Another hint");
  await tab.press("Another hint");
  await tab.page.locator(".board .lit").first().waitFor();
  if (await tab.page.locator(".unrolled").count()) await tab.press("OK");
  await markNotes(tab);
}

async function workOnPuzzles(tab) {
  const clues = {};
  await tab.go("#puzzles");
  clues.puzzle = await cluesOf(tab);
  await markNotes(tab);
  await guess(tab, "100");

  await tab.go("#puzzle=BCDFG&level=medium");
  clues.linked = await cluesOf(tab);
  await tab.press("Show a step", "Next");

  await tab.go("#puzzles/path");
  await tab.press("Next", "Try one yourself");
  await tab.shows("Show a step");
  await tab.fill("The three digits", solve(await cluesOf(tab), true));
  await tab.press("Next lesson", "Try one yourself");
  await tab.shows("Show a step");
  clues.lesson = await cluesOf(tab);
  await markNotes(tab);

  await tab.go(withRules("#worksheet=HJKMN&skill=compare&count=2", "--words digit-place"));
  clues.worksheet = await cluesOf(tab);
  await tab.page.getByLabel("Answers to print").selectOption("A short list");

  await tab.go("#puzzles/own");
  await tab.page.getByLabel("Type or paste your clues").fill("120: Pico\n879: Bagel");
  await tab.press("Solve it");
  return clues;
}

/** That release could not read this game back, so it set the game aside as damaged. */
export async function damaged(browser, address) {
  const tab = await openTab(browser, address);
  const link = withRules("#seed=x4", "--digits 2 --by-place --words X,O,No");
  await tab.go(link);
  await guess(tab, "12", "34", "56", "78");
  await tab.shows("set aside");
  await tab.go(link);
  const { local } = await tab.storage();
  await tab.close();
  return { link, local };
}

const HOMEWORK = [
  "#worksheet=KMPQT&level=easy&count=3",
  withRules("#worksheet=HJKMN&skill=compare&count=2", "--words Warm,Hot,Cold"),
  "#worksheet=week3&level=medium&count=12",
];
const result = (isSolved, wrong = 0, steps = 0) => ({ isSolved, wrong, steps });
/** What each pupil does. The last one makes marks in a puzzle, and neither answers nor asks. */
const PUPILS = [
  { name: "Mia O'Brien", homework: 0, results: [result(true), result(true), result(true)] },
  {
    name: "李明",
    homework: 0,
    results: [result(true, 2), result(false, 1, 1), result(true, 0, 1)],
  },
  { name: "mia o’brien", homework: 0, results: [result(false), result(false), result(false)] },
  { name: "نور", homework: 1, results: [result(false, 1), result(false, 0, 1)] },
  { name: "Zoë", homework: 0, results: [result(true), result(false, 1, 1), result(false)] },
];

async function doHomework(tab, code, { name, results }) {
  await tab.go("#classroom");
  await tab.fill("Your teacher's word or code", code);
  const clues = [];
  for (const [index, { isSolved, wrong, steps }] of results.entries()) {
    await tab.press(new RegExp(`^Puzzle ${index + 1}`));
    clues.push(await cluesOf(tab));
    for (let count = 0; count < wrong; count++) await guess(tab, "100");
    if (steps > 0) await tab.press("Show a step", "My notes");
    if (isSolved) await guess(tab, solve(clues[index]));
    else await markNotes(tab);
    await tab.press("All puzzles");
  }
  await tab.press("Hand in");
  await tab.fill("Your name", name);
  return { line: await copyBox(tab).inputValue(), clues };
}

/** A teacher makes a class, sets three homeworks, and collects two of them from five pupils. */
export async function classroom(browser, address) {
  const tab = await openTab(browser, address, { timezoneId: TIME_ZONE });
  await setClock(tab, "01T09:00");
  await chooseRules(tab, { preset: "Bulls and Cows", words: ["Cat", "Dog", "Nix"] });
  const classCode = await makeClass(tab, "Owls");
  await makeChallenge(tab, "4512");
  const homework = [];
  for (const [week, link] of HOMEWORK.entries()) {
    await setClock(tab, `${10 + 7 * week}T09:00`);
    await tab.go(link);
    await tab.shows("Answers:");
    await tab.press("Set as homework");
    const code = await textOf(tab, ".invitation b");
    homework.push({ code, link: (await shownLinks(tab))[0], title: await textOf(tab, "main h2") });
  }

  const pupils = [];
  for (const pupil of PUPILS) {
    const device = await openTab(browser, address);
    const { line, clues } = await doHomework(device, homework[pupil.homework].code, pupil);
    homework[pupil.homework].clues = clues;
    pupils.push({ ...pupil, line, local: (await device.storage()).local });
    await device.close();
  }

  for (const [index, each] of homework.slice(0, 2).entries()) {
    await tab.page.getByLabel("Show another homework").selectOption(each.code);
    const lines = pupils.filter((pupil) => pupil.homework === index).map(({ line }) => line);
    await tab.page.getByLabel("Paste what was handed in").fill(lines.join("\n"));
    await tab.press("Add to the table");
    if (index === 0) await tab.press("They are two pupils");
    each.csv = await tab.downloadText("Save as CSV");
  }
  const teacher = await tab.storage();
  await tab.close();
  return { classCode, homework, pupils, teacher };
}

// Plays in the released page to get real links, codes and stored data. It knows that page's controls.
import { guess, loadFile, markNotes, recordOf, secretOf, withRules } from "../released-page.js";
import { openTab } from "../tab.js";

const LOADED =
  "308\n123: Pico\n308: Fermi Fermi Fermi\n\n# rules: --digits 2 --by-place\n45\n54: Pico Pico\n";
const textOf = (tab, selector) => tab.page.locator(selector).first().innerText();
const madeLinks = (tab) =>
  tab.page.locator("textarea").evaluateAll((all) => all.map((box) => new URL(box.value).hash));

async function cluesOf({ page }) {
  const lines = page.locator(".board li:visible:not(.answers *)");
  await lines.first().waitFor();
  return (await lines.allTextContents()).map((line) => line.replace(/Change$/, "").trim());
}

/** Has Classroom make a class link, and a challenge link if there is a secret. */
async function makeLinks(tab, rules, word, secret) {
  await tab.go(withRules("#seed=x", rules));
  await tab.press("Classroom");
  await tab.fill("The class's word", word);
  if (secret) await tab.fill("Number for the link", secret);
  await tab.shows("To join without the link");
  return madeLinks(tab);
}

/** Each link, with the record of its first game. */
export async function links(browser, address) {
  const games = {};
  for (const [rules, word, secret, first] of [
    ["--by-place --words Près,Juste,🥯", "café & 4+4", "451", "123"],
    ["mastermind --words bulls-cows --max-guesses 12", "Class 4b", "1122", "1213"],
    ["--digits 2 --distinct-guesses --hard --words Fermi,Pico,Nada", "a=b", "70", "12"],
  ]) {
    const tab = await openTab(browser, address);
    for (const link of await makeLinks(tab, rules, word, secret))
      games[link] = await recordOf(tab, link, first);
    await tab.close();
  }
  return games;
}

/** Each class's word, with the record of its first game. Each switch is on by itself once. */
export async function words(browser, address) {
  const games = {};
  for (const [rules, word, first = "123"] of [
    ["", "Red Fox"],
    ["", "room 12345"],
    ["--leading-zero", "owl"],
    ["--repeats", "bee"],
    ["--distinct-guesses", "4/b"],
    ["--scoring matched", "émeu"],
    ["--hard", "cat"],
    ["--by-place", "dog"],
    ["--digits 5 --range 1-7 --max-guesses 12", "elk", "12345"],
    ["mastermind --hard --by-place --max-guesses 9", "yak", "1213"],
  ]) {
    const tab = await openTab(browser, address);
    const [link] = await makeLinks(tab, rules, word);
    const classWord = await textOf(tab, "main b");
    games[classWord] = await recordOf(tab, link, first);
    await tab.close();
  }
  return games;
}

/** Each link to puzzles as the page gives it, with its printed code, its rules and its clues. */
export async function sheets(browser, address) {
  const tab = await openTab(browser, address);
  const made = {};
  for (const [link, rules = ""] of [
    ["worksheet=BCDFG&level=easy&count=6"],
    ["worksheet=HJKMN&level=medium&count=2", "--words Pico,Fermi,Nada"],
    ["puzzle=PQRST&level=hard&count=3&number=2", "--words Fermi,Pico,Bagel"],
    ["puzzle=VWXZB&skill=compare&count=1000", "--words Fermi,Pico,Nada"],
    ["worksheet=CDFGH&skill=add-up&count=2", "--words bulls-cows"],
    ["worksheet=JKMNP&skill=what-if", "--words digit-place"],
    ["worksheet=Class%204b&level=easy", "--words Warm,Hot,Cold"],
    ["puzzle=QRSTV&level=easy&count=2&number=2", "--by-place --words Près,Juste,🥯"],
    ["worksheet=WXZBC&level=easy", "--digits 2 --leading-zero"],
    ["worksheet=DFGHJ&level=medium", "--range 2-8 --repeats"],
    ["worksheet=KMNPQ&level=easy", "--digits 4 --range 1-7 --distinct-guesses"],
    ["worksheet=RSTVW&level=easy", "--scoring matched --max-guesses 12"],
    ["worksheet=XZBCD&level=medium", "--digits 5 --range 0-5 --hard"],
  ]) {
    await tab.go(withRules(`#${link}`, rules));
    const clues = await cluesOf(tab);
    const printed = await tab.page.locator(".code a").first().getAttribute("href");
    made[printed] = { code: await textOf(tab, ".code a"), rules, clues };
  }
  await tab.close();
  return made;
}

/** All that a busy visit stores, and what the page then showed and saved. */
export async function storage(browser, address) {
  const tab = await openTab(browser, address);
  const challenge = await playEveryKind(tab);
  const clues = await workOnPuzzles(tab);

  await tab.go("#lead");
  for (const clue of ["Pico", "Fermi"]) await tab.press(clue);
  await tab.shows("My guess 3");
  clues.lead = await cluesOf(tab);

  await tab.go(challenge);
  await guess(tab, "541");
  await tab.page.keyboard.type("45");
  await tab.press("Classroom");
  await tab.press("Open projector view");
  await tab.press(/^Carry on/);
  clues.projector = await cluesOf(tab);
  const { local, session } = await tab.storage();
  await tab.go("#games");
  const saved = await tab.download(/^Save/);
  await tab.close();
  return { local, session, clues, saved };
}

async function playEveryKind(tab) {
  await tab.go("#seed=2026-12-24");
  await guess(tab, "123");
  await tab.press("Your games");
  await tab.press("Drop");
  await tab.press("Yes, drop it");

  await tab.go("#seed=2026-12-23");
  await guess(tab, "123");
  await tab.press("Give up");
  await tab.press("Yes, give up");

  await tab.go(withRules("#seed=x", "--by-place --max-guesses 2 --words Warm,Hot,Cold"));
  await tab.follow("#projector");
  await tab.fill("Hidden number", "862");
  await guess(tab, "268", "123");

  await tab.go("#games");
  await loadFile(tab, LOADED);

  const [classLink, challenge] = await makeLinks(tab, "", "fox", "451");
  await tab.go(classLink);
  await guess(tab, "123");
  await tab.press("Hint");
  await tab.shows("Another hint");
  await guess(tab, await secretOf(tab, classLink));
  await tab.press("Play again");
  await guess(tab, "789");

  await tab.follow("#projector");
  await tab.press("The computer's number");
  await tab.press("Leave projector view");
  await guess(tab, "123", "456");
  await tab.press("Hint");
  await tab.press("Another hint");
  await tab.page.locator(".hint").nth(1).waitFor();
  await markNotes(tab);
  return challenge;
}

async function workOnPuzzles(tab) {
  const clues = {};
  await tab.go("#puzzles");
  clues.puzzle = await cluesOf(tab);
  await markNotes(tab);

  await tab.go("#puzzle=BCDFG&level=medium");
  clues.linked = await cluesOf(tab);
  await tab.press("Show a step");
  await tab.press("Next");

  await tab.go("#puzzles/path");
  await tab.press("Try one yourself");
  await tab.shows("Show a step");
  await tab.fill("The three digits", digitsThatFit(await cluesOf(tab)));
  await tab.press("Next lesson");
  await tab.press("Try one yourself");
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

/** Three digits of which each clue has as many as it has Picos and Fermis. */
function digitsThatFit(clues) {
  const fits = (digits) => (line) =>
    [...line.slice(0, 3)].filter((digit) => digits.includes(digit)).length ===
    (line.match(/Pico|Fermi/g) ?? []).length;
  const numbers = Array.from({ length: 900 }, (_, index) => String(index + 100));
  return numbers.find((digits) => new Set(digits).size === 3 && clues.every(fits(digits)));
}

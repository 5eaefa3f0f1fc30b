// Plays in the released page to get real links and stored data. It knows that page's controls.
import { guess, loadFile, recordOf } from "../released-page.js";
import { openTab } from "../tab.js";

const SEED = "#seed=2026-12-25";
const LOADED =
  "308\n123: Pico\n308: Fermi Fermi Fermi\n\n# rules: --digits 2\n45\n54: Pico Pico\n45: Fermi Fermi\n";

async function setSecret(tab, secret) {
  await tab.press("Classroom");
  await tab.fill("Hidden number", secret);
  await tab.press("Leave projector view");
}

async function setRules(tab, preset, limit = "") {
  await tab.page.getByText("House rules", { exact: true }).click();
  await tab.press(preset);
  await tab.fill("Guess limit", limit);
}

async function makeLinks(tab, seed, secret) {
  await tab.press("Classroom");
  await tab.fill("Seed (any words)", seed);
  await tab.fill("Number for the link", secret);
  const boxes = tab.page.locator("textarea");
  await boxes.nth(1).waitFor();
  return boxes.evaluateAll((all) => all.map((box) => new URL(box.value).hash));
}

/** Each link, with the record of a game that finds its secret at the second guess. */
export async function links(browser, address) {
  const games = {};
  for (const [rules, seed, secret, first] of [
    ["", "café & 4+4 #1 100%", "451", "123"],
    ["mastermind", "Class 4b", "1122", "1213"],
    ["--digits 2 --leading-zero --hard --max-guesses 9", "a=b", "07", "12"],
  ]) {
    const tab = await openTab(browser, address);
    await tab.go(`#seed=x&rules=${encodeURIComponent(rules)}`);
    const made = await makeLinks(tab, seed, secret);
    for (const link of rules === "" ? [SEED, ...made] : made) {
      games[link] = await recordOf(tab, link, first);
    }
    await tab.close();
  }
  return games;
}

export async function storage(browser, address) {
  const tab = await openTab(browser, address);
  await tab.go("");
  await setSecret(tab, "451");
  await guess(tab, "120", "451");
  await setSecret(tab, "862");
  await guess(tab, "268");
  await tab.press("Give up");
  await setSecret(tab, "593"); // This game is left behind, neither won nor given up.
  await guess(tab, "953");
  await setRules(tab, "mastermind", "2");
  await setSecret(tab, "1122");
  await guess(tab, "1213", "3456");
  await tab.go(SEED);
  await guess(tab, "271", "172");
  await tab.press("Play again");
  await guess(tab, "789");
  await tab.go("#challenge=uppcybqccz");
  await guess(tab, "541");
  await loadFile(tab, LOADED);
  await tab.go("");
  await setRules(tab, "classic");
  await setSecret(tab, "640");
  await guess(tab, "123", "604");
  const notepad = tab.page.getByLabel("Notepad").getByRole("button");
  for (const digit of [1, 4, 4, 6, 6, 6]) await notepad.nth(digit).click();
  const { local } = await tab.storage();
  await tab.close();
  return Object.fromEntries(Object.entries(local).sort());
}

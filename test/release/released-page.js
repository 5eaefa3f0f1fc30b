// Steps that work in every released page. Only the capture scripts use them, never a test.
export const withRules = (link, rules) =>
  rules ? `${link}&rules=${encodeURIComponent(rules)}` : link;

export async function guess({ page }, ...guesses) {
  for (const one of guesses) await page.keyboard.type(`${one}\n`);
}

/** One note of each kind: out, in, not in a place, and in a place. */
export async function markNotes({ page }) {
  const squares = page.getByLabel("Notepad").getByRole("button");
  for (const square of [1, 4, 4, 17, 26, 26]) await squares.nth(square).click();
}

/** Loads a record of two games. */
export async function loadFile(tab, text) {
  await tab.press("Your games");
  const file = { name: "old.txt", mimeType: "text/plain", buffer: Buffer.from(text) };
  await tab.page.getByLabel("Load a file").setInputFiles(file);
  await tab.shows("Added 2 games");
}

/** Opens a link and wins its game at the second guess. Returns the record that the page saves. */
export async function recordOf(tab, link, firstGuess) {
  await tab.go(link);
  await guess(tab, firstGuess);
  await guess(tab, await secretOf(tab, new URL(tab.page.url()).hash));
  await tab.press("Your games");
  return (await tab.download(/^Save/)).at(-1);
}

export async function secretOf(tab, link) {
  const name = link.slice(1).replace(/&check=\w+/, "");
  const entries = Object.values((await tab.storage()).local).map((text) => JSON.parse(text));
  const { record } = entries.find((entry) => (entry.progress ?? entry).link === name);
  return /^\d+$/m.exec(record)[0];
}

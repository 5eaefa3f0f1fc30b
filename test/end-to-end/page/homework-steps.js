// What teachers and pupils do on the homework screens, and what they read there.
import { printHandIn } from "../../../src/classroom/hand-in.js";

/** A pupil's work is written with one letter for each puzzle. */
const RESULTS = {
  A: { isSolved: true, isTried: true, wrong: 0, steps: 0 }, // solved alone
  W: { isSolved: true, isTried: true, wrong: 1, steps: 0 }, // solved after a wrong answer
  S: { isSolved: true, isTried: true, wrong: 0, steps: 2 }, // solved after steps
  x: { isSolved: false, isTried: true, wrong: 1, steps: 0 }, // only a wrong answer
  n: { isSolved: false, isTried: true, wrong: 0, steps: 0 }, // only notes
  "-": { isSolved: false, isTried: false, wrong: 0, steps: 0 }, // not tried
};

export const lineOf = (sheet, name, work, workId = 0) =>
  printHandIn({ name, sheet, workId, results: [...work].map((letter) => RESULTS[letter]) });

export async function makeClass(teacher, name, pupils) {
  await teacher.press("Classroom");
  await teacher.fill("Name your class", name);
  await teacher.page.getByLabel("Paste names, one on each line").fill(pupils.join("\n"));
  await teacher.press("Add pupils");
}

/** Sets the worksheet that is on the screen, and gives the pupils' code. */
export async function setHomework(teacher, fields = {}) {
  await teacher.press("Set as homework");
  for (const [label, text] of Object.entries(fields))
    await teacher.page.getByLabel(label, { exact: true }).fill(text);
  await teacher.press("Set the homework");
  return teacher.page.locator(".join-code b").innerText();
}

export async function paste(teacher, text) {
  await teacher.page.getByLabel("Paste what was handed in").fill(text);
  await teacher.press("Add to the table");
}

export const rowsOf = ({ page }) =>
  page
    .locator(".results tbody tr")
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));

export const listsOf = async ({ page }) => ({
  needsHelp: await page.locator(".needs-help bdi").allTextContents(),
  notHandedIn: await page.locator(".not-handed-in bdi").allTextContents(),
});

export const saveCsv = async (teacher) =>
  (await teacher.download(() => teacher.press("Save as CSV"))).bytes.toString();

/** Gives the line, and leaves its dialog open. */
export async function handIn(pupil) {
  await pupil.press("Hand in");
  return pupil.page.getByLabel("Text to copy").inputValue();
}

import { expect, test } from "vitest";
import { looksLikeRecord, mayEndInRules } from "../../src/record/before-adding.js";

const isRecord = (text, isWhole = true) => looksLikeRecord({ text, isWhole });
const JSON_LINE = JSON.stringify({ text: "x".repeat(2000) });

test.each([
  "\n \n",
  "451\n",
  "451\n\n172\n\n# rules: --hard\n",
  "1234\n5678: Bagel\n",
  "451\n120: Pico, try again\n",
  `${"# a note\n".repeat(300)}451\n120: Pico\n`,
  `${"451\n120: Pico\n\n".repeat(100)}${"words\n".repeat(900)}`,
])("record %# is continued", (text) => expect(isRecord(text)).toBe(true));

test.each([
  `\n${JSON_LINE}`,
  `451\n${JSON_LINE}`,
  `# notes\n${JSON_LINE}\n`,
  `${"\n".repeat(2000)}Dear diary\n`,
  "# only\n# comments\n",
  "# rules: be kind\n",
  "123\n124\n125\n",
])("text %# is no record, whole or cut", (text) => {
  expect([isRecord(text), isRecord(text, false)]).toEqual([false, false]);
});

test("the game's own file is a record wherever the sample ends", () => {
  for (const turns of ["", "1234: Bagel\n"]) {
    const text = `# rules: --digits 4 --hard\n5678\n${turns}\n`.repeat(40);
    for (let cut = 1000; cut < 1100; cut++) expect(isRecord(text.slice(0, cut), false)).toBe(true);
  }
});

test.each([
  ["451\n# rules: --hard\n\n# a note\n", true, true],
  ["# rules: --hard\n451\n120: Pico\n", true, false],
  ["", true, false],
  ["1\n\n\n", false, true],
])("does %j end in rules?", (text, isWhole, answer) => {
  expect(mayEndInRules({ text, isWhole })).toBe(answer);
});

import { expect, test } from "vitest";
import { CLASSIC } from "../../src/game/rules.js";
import { looksLikeRecord, mustStateRules } from "../../src/record/append.js";

const isRecord = (text, isWhole = true) => looksLikeRecord({ text, isWhole });
const JSON_LINE = JSON.stringify({ text: "x".repeat(2000) });

test.each([
  "\n \n",
  "451\n\n451\n\n# rules: --hard\n172\n\n# rules: classic\n308\n",
  "451\r879: Bagel\r\r172\r",
  "# rules: --words A,B,C\r\n451\r\n120: A\r\n",
  "Zoë\n# rules: --words 🍋,🍏,🥯\n451\n120: 🍋\n",
  "Secret: 451\nguess = 120, pico\nguess = 879, Bagels\n",
  "451\n120: Fermi\n615: Pico Pico\n",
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
  "250",
  "250\n",
  "204\n\n215\n",
  "451\n\nDear diary\n",
  "451\n120: Fermi\n",
  "id,grade\n1001,A\n1002,B\n1003,\n",
  "Room 234\n101,B\n105,B\n",
  "204\n215,F\n120,P\n135,B\n",
  "204\n215,F\n120,P\n135,B\n136,B\nTeacher: Mrs Pico\n",
  "Order 245\n100 bagels\n",
  "Table 451\n120: 1 0\n879: 0 0\n",
  "pid 451\n10:01:00 GET /pico 120\n10:01:02 GET /fermi 404\n",
  'secret = 451\nassert clue(120) == "Pico"\nassert clue(879) == "Bagel"\n',
  `"""\n451\n120: Pico\n"""\n${"import random\n".repeat(5)}`,
  `Write a game.\n${"It must keep a record.\n".repeat(9)}\n451\n120: Pico\n879: Bagel\n`,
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
])("after %j, must a game state its rules?", (text, isWhole, answer) => {
  expect(mustStateRules({ text, isWhole }, { rules: CLASSIC, secret: "308", turns: [] })).toBe(
    answer,
  );
});

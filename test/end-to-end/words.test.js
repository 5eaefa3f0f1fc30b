import { describe, expect, test } from "vitest";
import { sandbox } from "../support/program.js";

const USUAL = /(?<!Pico )Fermi(?! Bagel)|Pico(?! Fermi Bagel)|(?<!Fermi )Bagel/;

// The secret is 451. Each row has the clues for 120 and for 451, and the first of them in JSON.
describe.each([
  ["--words Warm,Hot,Cold", "Warm", "Hot Hot Hot", "Pico", 210],
  ["--words bulls-cows", "0 bulls 1 cow", "3 bulls 0 cows", "Pico", 210],
  ["--words digit-place", "1 digit 0 places", "3 digits 3 places", "Pico", 210],
  ["--by-place --words Warm,Hot,Cold", "Warm Cold Cold", "Hot Hot Hot", "Pico Bagel Bagel", 84],
])("%s", (flags, clue, win, jsonClue, left) => {
  const record = `# rules: ${flags}\n451\n120: ${clue}\n451: ${win}\n`;
  const expectOwnWords = ({ status, stdout }, text) => {
    expect(status).toBe(0);
    expect(stdout).toContain(text);
    expect(stdout).not.toMatch(USUAL);
  };

  test("play, check and review use the words", () => {
    const box = sandbox();
    const played = box.pfb(`${flags} --secret 451 --file g.txt`, "120\nhint\nhint\n451\nn\n");
    expectOwnWords(played, `120: ${clue}\n`);
    expect(box.read("g.txt")).toBe(record);
    expectOwnWords(box.pfb("check g.txt"), "all correct");
    expectOwnWords(box.pfb("review g.txt"), `120: ${clue}\n`);
    expect(box.json("review g.txt").games[0].turns[0].clue).toBe(jsonClue);
  });

  test("lead and solve read them", () => {
    const box = sandbox();
    expectOwnWords(box.pfb(`lead ${flags}`, `${clue}\nquit\n`), "My guess 2");
    const solve = ["solve", ...flags.split(" "), `120:${clue}`];
    expectOwnWords(box.pfb(solve), `${left} numbers still fit`);
    expect(box.json(solve).count).toBe(left);
  });

  test("words change no puzzle, no strategy and no JSON", () => {
    const box = sandbox();
    const usual = flags.replace(/--words \S+/, "");
    expectOwnWords(box.pfb(`puzzle --seed a --answers ${flags}`), "the answer is");
    for (const command of ["puzzle --seed a", "strategy --digits 2 --range 1-4"])
      expect(box.json(`${command} ${flags}`)).toEqual(box.json(`${command} ${usual}`));
  });
});

test("statistics are split by the kind of clue, but not by words", () => {
  const record = [
    "--words bulls-cows\n451\n451: 3 bulls 0 cows",
    "classic\n451\n451: FFF",
    "--by-place\n451\n451: FFF",
  ]
    .map((game) => `# rules: ${game}\n`)
    .join("");
  expect(sandbox().json("stats -", record).byRules).toMatchObject([
    { rules: "classic", played: 2 },
    { rules: "--by-place", played: 1 },
  ]);
});

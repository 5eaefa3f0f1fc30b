// Commands that read a whole class's records.
import { mkdirSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { EXAMPLE, sandbox } from "../support/program.js";

const GOOD = `${EXAMPLE}\n308\n123: Pico\n`;

function homework() {
  const box = sandbox();
  mkdirSync(box.path("class/ben"), { recursive: true });
  box.write("class/ana.txt", Buffer.from(`\ufeff${GOOD}`, "utf16le"));
  box.write("class/ben/games.txt", EXAMPLE);
  box.write("class/ben/Game.java", "class Game {}");
  symlinkSync(box.path("class"), box.path("class/ben/loop"));
  return box;
}

test("grade, check and stats take a folder with its subfolders", () => {
  const box = homework();
  expect(box.json("grade class")).toEqual({
    files: [
      { file: "class/ana.txt", games: 2, won: 1, passed: true, faults: 0, diagnoses: [] },
      {
        file: "class/ben/games.txt",
        games: 1,
        won: 1,
        passed: false,
        faults: 0,
        diagnoses: ["one-game"],
      },
    ],
  });
  expect(box.pfb("grade class")).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(
      /pass .*ana.*record is right.*FAIL .*only lacks a second.*1 of 2 records.*cannot show.*pfb examine/s,
    ),
  });
  expect(box.pfb("grade class/ana.txt").status).toBe(0);
  expect([box.json("check class").files.length, box.json("stats class/").played]).toEqual([2, 3]);
});

test("every file and folder that gave no record is named, except junk", () => {
  const box = sandbox();
  for (const folder of ["ana/src", "ben/src", "late/cy", ".git", "__MACOSX"])
    mkdirSync(box.path(`class/${folder}`), { recursive: true });
  const files =
    "ana/games.txt ben/games.docx late/di.txt late/ed.rtf flo.md Thumbs.db __MACOSX/a.txt";
  for (const file of files.split(" ")) box.write(`class/${file}`, GOOD);
  const named = (text) => text.match(/(?<=^none {2}class\/)[^:]+/gm);
  const { status, stdout } = box.pfb("grade class");
  expect([status, named(stdout)]).toEqual([
    0,
    ["ana/src", "ben", "flo.md", "late/cy", "late/ed.rtf"],
  ]);
  expect(stdout).toContain("2 of 2 records passed, and 5 other paths gave no record.");
  for (const flag of ["--csv", "--json"])
    expect(named(box.pfb(`grade class ${flag}`).stderr)).toEqual(named(stdout));
  expect(box.pfb("grade class/flo.md").status).toBe(0);
});

test.each([
  ["game.py", "pfb examine"],
  ["Game.CPP", "pfb examine"],
  ["class.zip", "pfb examine"],
  ["games.rtf", "not plain text"],
])("%s fails no student, and gets advice", (name, advice) => {
  const box = sandbox();
  box.write(name, "secret = 451");
  const { status, stdout } = box.pfb(`grade ${name}`);
  expect([status, stdout.includes("FAIL"), stdout.includes(advice)]).toEqual([1, false, true]);
  expect(box.pfb(`grade ${name} --csv`)).toMatchObject({ stdout: "", stderr: stdout });
});

test("a missing file and an empty folder fail, with the reason", () => {
  const box = sandbox();
  mkdirSync(box.path("empty"));
  expect(box.pfb("grade none.txt empty")).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/no such file.*is a folder/s),
  });
});

test("in a spreadsheet, a file name stays text", () => {
  const box = sandbox();
  for (const name of ["=1+1.txt", 'a,"b.txt']) box.write(name, GOOD);
  expect(box.pfb(["grade", "--csv", "=1+1.txt", 'a,"b.txt']).stdout).toBe(
    'file,games,won,passed,faults,diagnoses,notes\r\n\'=1+1.txt,2,1,true,0,,\r\n"a,""b.txt",2,1,true,0,,\r\n',
  );
});

test("a file with no guess is not called all correct", () => {
  expect(sandbox().pfb("check -", "451\n")).toMatchObject({
    status: 0,
    stdout: "-: 1 game, but no guess to check.\n",
  });
});

test("review --all goes on past a damaged secret and a game that is too large, and fails", () => {
  const box = sandbox();
  const large = "# rules: --digits 10\n1234567890\n1234567890: FFFFFFFFFF\n";
  box.write("games.txt", `451\n120: Pico\n\n3O8\n308: FFF\n\n${large}\n427\n427: FFF\n`);
  const { status, stdout, stderr } = box.pfb("review --all");
  expect([status, stdout.match(/^Game \d/gm)]).toEqual([1, ["Game 1", "Game 4"]]);
  expect(stderr).toMatch(/Game 2 has a fault.*Game 3 cannot be reviewed/s);
  expect([box.json("check games.txt").files[0].games, box.json("stats").played]).toEqual([4, 3]);
  expect(box.pfb("review - --all", "427\n427: FFF\n\n120: Pico\n").status).toBe(1);
});

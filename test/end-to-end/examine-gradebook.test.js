// An instructor's whole job: download, one command, edit the sheet, run again, upload.
import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { writeFolder, zipOf } from "../support/class.js";
import { refusal, sandbox } from "../support/program.js";

const GOOD = readFileSync("test/programs/game.mjs", "utf8");
const NAMES_THE_FILE = GOOD.replace('MISTAKE = "none"', 'MISTAKE = "names-the-file"');
const CRASHES = 'throw new Error("<script>alert(1)</script>");';
const QUICK = "--no-sandbox --skip secret,random,scoring,bad-input";

const notesIn = (box) =>
  Object.fromEntries(
    Object.entries(unzipSync(box.read("out/feedback.zip", null))).map(([name, data]) => [
      name,
      strFromU8(data),
    ]),
  );
const edit = (box, before, after) =>
  box.write("out/marks.csv", box.read("out/marks.csv").replace(before, after));

test("from a Canvas zip, through an edited sheet, to the filled gradebook", () => {
  const box = sandbox();
  box.write(
    "class.zip",
    zipOf({
      "ruizana_11_5001_game-1.mjs": GOOD,
      "kimben_LATE_12_5002_game.mjs": NAMES_THE_FILE,
      "licy_13_5003_game.mjs": CRASHES,
      "roedi_14_link.html": "<a></a>",
      "stray_99_5004_game.mjs": CRASHES,
    }),
  );
  const gradebook = (...points) =>
    `Student,ID,Section,Bagels (7)\n${["Ana", "Ben", "Cy", "Di", "Ed"].map((name, index) => `${name},${11 + index},A,${points[index] ?? ""}\n`).join("")}`;
  box.write("grades.csv", gradebook());
  const command = `examine --class class.zip --out out --gradebook grades.csv --points asks-file=3,while=1 ${QUICK}`;

  const { stdout } = box.pfb(command);
  expect(box.read("out/gradebook.csv")).toBe(gradebook(10, 7));
  expect(stdout).toMatch(
    /a \?: licy and stray.*no program: roedi.*nothing: "Ed".*their ID: stray/s,
  );
  expect(box.read("out/report.html")).toMatch(
    /Needs your attention.*licy.*The class.*&#60;script&#62;/s,
  );
  expect(box.read("out/report.html")).not.toContain("<script");

  edit(box, /(kimben,12,true,pass,pass,pass,)fail(.*),\r/, "$1pass$2,Fine by me\r");
  edit(box, /(licy.*),,\r/, "$1,2,\r");
  const { programs } = box.json(command);
  expect(box.read("out/gradebook.csv")).toBe(gradebook(10, 10, 2));
  expect(programs[0]).toMatchObject({ id: "12", points: 10, maxPoints: 10, passed: true });
  expect(programs[0].topics).toContainEqual({
    name: "while",
    found: true,
    file: "game.mjs",
    line: expect.any(Number),
  });
  const notes = notesIn(box);
  expect(notes["kimben_LATE_12_5002_feedback.txt"]).toMatch(/Points: 10 of 10.*Fine by me/s);
  expect(notes["licy_13_5003_feedback.txt"]).toMatch(/FAILED: runs\n.*Expected: .*Found: .*alert/s);
  expect(notes["licy_13_5003_feedback.txt"]).not.toMatch(/ruizana|kimben|stray|NOT CHECKED/);
  expect(box.read("grades.csv")).toBe(gradebook());
});

test("from a Moodle zip, through an edited sheet and a new submission, to the filled worksheet", () => {
  const box = sandbox();
  const download = (ben) =>
    box.write(
      "class.zip",
      zipOf({
        "Renée Roy_7_assignsubmission_file/game.mjs": GOOD,
        "Ben Kim_8_assignsubmission_file/game.mjs": ben,
      }),
    );
  const worksheet = (...points) =>
    `\ufeffIdentifier,Full name,Status,Grade,Maximum Grade,Last modified (grade)\r\nParticipant 7,Renée Roy,Submitted,${points[0] ?? ""},7.00,-\r\nParticipant 8,Ben Kim,Submitted,${points[1] ?? ""},7.00,-\r\n`;
  box.write("grades.csv", worksheet());
  const command = `examine --class class.zip --out out --gradebook grades.csv ${QUICK}`;

  download(CRASHES);
  box.pfb(command);
  expect(box.read("out/gradebook.csv")).toBe(worksheet(7));
  edit(box, "fail,?", "fail,fail");
  download(GOOD);
  expect(box.pfb(command).stdout).toContain("Ben Kim has handed in other files since your edits");
  expect(box.read("out/gradebook.csv")).toBe(worksheet(7, 6));
  expect(Object.keys(notesIn(box))).toContain("Renée Roy_7_assignsubmission_file/feedback.txt");

  edit(box, "pass,fail", "pass,nope");
  const sheet = box.read("out/marks.csv");
  expect(box.pfb(command)).toEqual(refusal(1, 'row 2, column "quit" has "nope"'));
  expect(box.read("out/marks.csv")).toBe(sheet);
});

test("Ctrl-C loses no finished student, and only other options or files run a program again", async () => {
  const box = sandbox();
  // Its output differs each time that it runs.
  writeFolder(box.folder, {
    "class/ana.cjs": "console.log(process.hrtime.bigint())",
    "class/ben.mjs": GOOD,
  });
  const command = `examine --class class --out class/out ${QUICK}`;
  const live = box.start(command);
  await expect
    .poll(
      () =>
        existsSync(box.path("class/out/.pfb/results")) &&
        readdirSync(box.path("class/out/.pfb/results")).length,
      { timeout: 60_000 },
    )
    .toBeGreaterThan(0);
  live.child.kill("SIGINT");
  await live.status;
  const [kept] = readdirSync(box.path("class/out/.pfb/results"));
  const { transcript } = JSON.parse(box.read(`class/out/.pfb/results/${kept}`)).checks[0];

  const { programs } = box.json(command);
  expect(programs.map(({ name }) => name)).toEqual(["ana.cjs", "ben.mjs"]);
  expect(programs[0].checks[0].transcript).toEqual(transcript);
  expect(box.json(`${command} --answer a=b`).programs[0].checks[0].transcript).not.toEqual(
    transcript,
  );
});

test.each(["report.html", "marks.csv", "feedback.zip"])(
  "someone else's %s is left alone",
  (name) => {
    const box = sandbox();
    mkdirSync(box.path("out"));
    box.write("a.mjs", CRASHES);
    box.write(`out/${name}`, "mine");
    expect(box.pfb(`examine a.mjs --out out ${QUICK}`)).toEqual(refusal(1, "left it alone"));
    expect([readdirSync(box.path("out")), box.read(`out/${name}`)]).toEqual([[name], "mine"]);
  },
);

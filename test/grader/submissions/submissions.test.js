import { existsSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { readClass } from "../../../src/grader/submissions/submissions.js";
import { writeFolder, zipOf } from "../../support/class.js";
import { sandbox } from "../../support/program.js";

const filesIn = async (folder) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true })
      .filter((name) => statSync(join(folder, name)).isFile())
      .map((name) => [name, readFileSync(join(folder, name), "utf8")]),
  );

/** Each student's files, or why there are none. */
async function workIn(path) {
  vi.stubEnv("TMPDIR", sandbox().folder);
  onTestFinished(() => vi.unstubAllEnvs());
  const work = {};
  for (const { name, isLate, open } of readClass(path))
    work[isLate ? `${name} late` : name] = await open(filesIn).catch((error) => error.message);
  return work;
}

function fromZip(zip) {
  const box = sandbox();
  box.write("class.zip", zip);
  return workIn(box.path("class.zip"));
}

function fromFolder(files) {
  const box = sandbox();
  writeFolder(box.path("class"), files);
  return workIn(box.path("class"));
}

describe.each([
  ["a zip", (files) => fromZip(zipOf(files))],
  ["a folder", fromFolder],
])("%s", (_, read) => {
  test("from Canvas gives each student's files their names back", async () => {
    const files = {
      "ruizana_11_5001_Game-1.java": "new",
      "ruizana_11_999_Game.java": "old",
      "ruizana_11_5002_Clue_maker.java": "clue",
      "kimben_LATE_12_5003_game.py": "late",
      "kimben_12_5000_clue.py": "in time",
      "kimben_13_5004_game.py": "namesake",
      "王芳_14_5005_游戏.py": "wang",
    };
    expect(await read(files)).toEqual({
      ruizana: { "Game.java": "new", "Clue_maker.java": "clue" },
      "kimben 12 late": { "game.py": "late", "clue.py": "in time" },
      "kimben 13": { "game.py": "namesake" },
      王芳: { "游戏.py": "wang" },
    });
  });

  test("from Moodle may have folders or flat files, inside one folder", async () => {
    const files = {
      "week 3/Ana Ruiz_7_assignsubmission_file/game.py": "a",
      "week 3/Ана Ли_8_assignsubmission_file_/game.py": "b",
      "week 3/Ben Kim_9_assignsubmission_file_game.c": "c",
      "week 3/Ben Kim_9_assignsubmission_file_game.h": "d",
      "week 3/.DS_Store": "",
      "__MACOSX/week 3/._x": "",
    };
    expect(await read(files)).toEqual({
      "Ana Ruiz": { "game.py": "a" },
      "Ана Ли": { "game.py": "b" },
      "Ben Kim": { "game.c": "c", "game.h": "d" },
    });
  });

  test("of any other names has a program in each entry", async () => {
    const files = { "hw_3_1_ana.py": "a", "hw_3_1_ben.py": "b", "cy/src/A.java": "c", "cy/B": "" };
    expect(await read(files)).toEqual({
      "hw_3_1_ana.py": { "hw_3_1_ana.py": "a" },
      "hw_3_1_ben.py": { "hw_3_1_ben.py": "b" },
      cy: { "src/A.java": "c", B: "" },
    });
  });

  test("may hold students' zips, and a bad one troubles only its owner", async () => {
    const good = zipOf({ "game\\main.py": "a", "__MACOSX/game/._main.py": "" });
    const files = {
      "ana_1_101_work.zip": good,
      "Ben_2_assignsubmission_file/work.ZIP": good,
      "Ben_2_assignsubmission_file/game/main.py": "newer",
      "cy.zip": "not a zip",
      "di.zip": zipOf({ "../out.py": "" }),
    };
    expect(await read(files)).toEqual({
      ana: { "main.py": "a" },
      Ben: { "main.py": "newer" },
      "cy.zip": expect.stringContaining("damaged"),
      "di.zip": expect.stringContaining("leaves its folder"),
    });
  });
});

test("the folder of a class's only student is not taken for a wrapper", async () => {
  expect(await fromFolder({ "ana/a.py": "a", "ana/b.py": "b" })).toEqual({
    ana: { "a.py": "a", "b.py": "b" },
  });
});

test("a name in UTF-8 is read even where the zip does not say so", async () => {
  const zip = zipOf({ "Zoë.py": "a" });
  zip.writeUInt16LE(0, 6);
  zip.writeUInt16LE(0, zip.lastIndexOf("PK\x01\x02") + 8);
  expect(Object.keys(await fromZip(zip))).toEqual(["Zoë.py"]);
});

test("links are not followed", async () => {
  const box = sandbox();
  writeFolder(box.folder, { "marks.txt": "private", "class/ana/a.py": "a", "class/ana/lib/b": "" });
  for (const link of ["class/ana/m.txt", "class/ana/lib/m.txt", "class/ben.py"])
    symlinkSync(box.path("marks.txt"), box.path(link));
  expect(await workIn(box.path("class"))).toEqual({
    ana: { "a.py": "a", "lib/b": "" },
    "ben.py": expect.stringContaining("link"),
  });
});

test.each(["../../out.py", "a/../../../out.py", "..\\..\\out.py", "C:\\out.py"])(
  "a zip with the path %s is refused",
  async (name) => {
    await expect(fromZip(zipOf({ "ana.py": "", [name]: "" }))).rejects.toThrow("leaves its folder");
  },
);

test("a zip with a path from the root is refused", async () => {
  const outside = sandbox().path("out.py");
  await expect(fromZip(zipOf({ [outside]: "" }))).rejects.toThrow("leaves its folder");
  expect(existsSync(outside)).toBe(false);
});

test("a zip that unpacks to too much is refused, whatever size it lists", async () => {
  const zip = zipOf({ "ana.py": Buffer.alloc(50_000_001) });
  await expect(fromZip(zip)).rejects.toThrow("The limit is 50 MB");
  zip.writeUInt32LE(10, 22);
  zip.writeUInt32LE(10, zip.lastIndexOf("PK\x01\x02") + 24);
  await expect(fromZip(zip)).rejects.toThrow("more than it says");
});

import { existsSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { createTar } from "nanotar";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { readClass } from "../../../src/grader/submissions/submissions.js";
import { withUnpacked } from "../../../src/grader/submissions/unpack.js";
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
  for (const { name, isLate, files } of await readClass(path))
    work[isLate ? `${name} late` : name] = await withUnpacked(files, filesIn).catch(
      (error) => error.message,
    );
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

  test("from Canvas may be anonymous, and have numbered parts, texts and links", async () => {
    const files = {
      "anon_a1B2c_501_part-1.py": "a",
      "anon_a1B2c_502_part-2.py": "b",
      "LATE_anon_93851_503_game-0a1b2c3d-1111-2222-3333-444455556666.py": "c",
      "anon_zzzzz_text.html": "",
      "roedi_LATE_14_link.html": "",
    };
    expect(await read(files)).toEqual({
      anon_a1B2c: { "part-1.py": "a", "part-2.py": "b" },
      "anon_93851 late": { "game.py": "c" },
      anon_zzzzz: {},
      "roedi late": {},
    });
  });

  test("from Blackboard has each user's latest attempt, without its receipt", async () => {
    const files = {
      "HW_3_a_ruiz_attempt_2025-10-09-23-00-00_old.py": "old",
      "HW_3_a_ruiz_attempt_2025-10-10-08-00-00_my_game.py": "a",
      "HW_3_a_ruiz_attempt_2025-10-10-08-00-00.txt": "receipt",
      "HW_3_20250001_attempt_2025-10-10-09-00-00_Game.java": "b",
      "HW_3_cy_attempt_2025-10-10-09-00-00.txt": "receipt",
    };
    expect(await read(files)).toEqual({
      a_ruiz: { "my_game.py": "a" },
      20250001: { "Game.java": "b" },
      cy: {},
    });
  });

  test("from Brightspace has each student's latest attempt", async () => {
    const files = {
      "11-500 - Ana Ruiz - Oct 10, 2025 1022 AM/old.py": "old",
      "11-500 - Ana Ruiz - Oct 10, 2025 105 PM/game.py": "a",
      "11-500 - Ana Ruiz - Sep 30, 2025 1159 PM/older.py": "old",
      "12-500 - Ben Kim-Li - Oct 9, 2025 1201 AM - game.c": "b",
      "index.html": "",
    };
    expect(await read(files)).toEqual({
      "Ana Ruiz": { "game.py": "a" },
      "Ben Kim-Li": { "game.c": "b" },
    });
  });

  test("may hold a notebook, source as text, and a tar.gz", async () => {
    const cells = [
      { cell_type: "markdown", source: ["# Bagels"] },
      { cell_type: "code", source: ["%pip install x\n", "print(1)"] },
    ];
    const work = await read({
      "ana_1_101_game.ipynb": JSON.stringify({ cells }),
      "ben_2_102_game.py.txt": "b",
      "cy_3_103_work.tar-1.gz": gzipSync(createTar([{ name: "./hw/game.c", data: "c" }])),
    });
    expect(work).toMatchObject({
      ana: { "game.py": "pass # %pip install x\nprint(1)\n" },
      ben: { "game.py": "b" },
      cy: { "game.c": "c" },
    });
  });

  test("skips junk before it counts, and a submission that is too large troubles only its owner", async () => {
    const large = Buffer.alloc(53_000_000);
    const files = {
      "ana/.vs/cache": large,
      "ana/a.cpp": "a",
      "ben/film.mp4": large,
      "ben/b.cpp": "b",
    };
    expect(await read(files)).toEqual({
      ana: { "a.cpp": "a" },
      ben: expect.stringContaining("too large"),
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

test("a name in the code page of Windows is read", async () => {
  const zip = Buffer.from(
    zipOf({ "RenXe.py": "a" }).toString("latin1").replaceAll("RenXe", "Ren\x82e"),
    "latin1",
  );
  expect(Object.keys(await fromZip(zip))).toEqual(["Renée.py"]);
});

test("links are not followed", async () => {
  const box = sandbox();
  writeFolder(box.folder, { "marks.txt": "private", "class/ana/a.py": "a", "class/ana/lib/b": "" });
  for (const link of ["class/ana/m.txt", "class/ana/lib/m.txt", "class/ben.py"])
    symlinkSync(box.path("marks.txt"), box.path(link));
  expect(await workIn(box.path("class"))).toEqual({
    ana: { "a.py": "a", "lib/b": "" },
    "ben.py": {},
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

test("a file that unpacks to more than the zip says is refused", async () => {
  const zip = zipOf({ "ana.py": Buffer.alloc(1_000_000) });
  zip.writeUInt32LE(10, 22);
  zip.writeUInt32LE(10, zip.lastIndexOf("PK\x01\x02") + 24);
  expect(await fromZip(zip)).toEqual({ "ana.py": expect.stringContaining("too many bytes") });
});

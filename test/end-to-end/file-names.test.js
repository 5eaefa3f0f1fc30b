import { mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { EXAMPLE, refusal, sandbox } from "../support/program.js";

function classFolder() {
  const box = sandbox();
  mkdirSync(box.path("My Games"));
  for (const name of ["b.txt", "a.txt", "c.md", "My Games/d.txt"]) box.write(name, EXAMPLE);
  return box;
}

test.each([
  ["*.txt", ["a.txt", "b.txt"]],
  ["*/?.txt", ["My Games/d.txt"]],
  ["~/*.md", ["~/c.md"]],
  ["~/a.txt", ["~/a.txt"]],
  ["My\\ Games/*", ["My Games/d.txt"]],
])("check and stats find %s without a shell", (operand, names) => {
  const box = classFolder();
  expect(box.json(["check", operand]).files).toEqual(
    names.map((file) => ({ file, games: 1, faults: [] })),
  );
  expect(box.json(["stats", operand]).played).toBe(names.length);
});

test.each([
  ["class", ["class/linked.txt", "class/🥯.txt"]],
  ["class/?.txt", ["class/🥯.txt"]],
  ["class/*/", ["class/ana/d.txt"]],
])("%s loses no record behind a link or an emoji", (operand, names) => {
  const box = classFolder();
  mkdirSync(box.path("class"));
  box.write("class/🥯.txt", EXAMPLE);
  symlinkSync(box.path("a.txt"), box.path("class/linked.txt"));
  symlinkSync(box.path("My Games"), box.path("class/ana"));
  expect(box.json(["check", operand]).files.map(({ file }) => file)).toEqual(names);
});

test("a pattern must fit a file, and for review only one", () => {
  const box = classFolder();
  expect(box.pfb("check *.csv")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("none fits"),
  });
  expect(box.pfb("review *.txt")).toMatchObject(refusal(2, "fits 2 files"));
  expect(box.json("review ~/*.md").games).toHaveLength(1);
});

test.each(["*.txt", "'a.txt'", "a\\ b", "~", "review"])("a file really called %s wins", (name) => {
  const box = classFolder();
  box.write(name, EXAMPLE);
  box.pfb("--secret 308", `${name}\n`);
  expect(box.json(["check", name]).files).toEqual([{ file: name, games: 2, faults: [] }]);
});

test("a dragged path names a new file", () => {
  const box = classFolder();
  box.pfb("--secret 308", `${box.folder}/My\\ Games/new\\ one.txt \n`);
  expect(box.read("My Games/new one.txt")).toBe("308\n");
});

test.each([
  ["pico-fermi-bagel", "start", "My Games"],
  ["pico-fermi-bagel", "test", "."],
  ["another-package", "start", "."],
])("under npm's %s %s, names start from %s", (name, script, folder) => {
  const box = classFolder();
  const env = {
    INIT_CWD: box.path("My Games"),
    npm_package_name: name,
    npm_lifecycle_event: script,
  };
  box.pfb("--file new.txt", "", env);
  box.pfb("web --out new.html", "", env);
  expect(readdirSync(box.path(folder))).toEqual(expect.arrayContaining(["new.txt", "new.html"]));
  expect(box.pfb("check n*.txt", "", env).status).toBe(0);
});

test.each(["\ufeff", ""])("UTF-16 is read from standard input (%#)", (mark) => {
  const bytes = Buffer.from(mark + EXAMPLE.replaceAll("\n", "\r\n"), "utf16le");
  expect(sandbox().json("stats -", bytes).won).toBe(1);
});

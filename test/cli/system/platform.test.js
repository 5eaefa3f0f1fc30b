import { expect, test } from "vitest";
import {
  browserCommand,
  invalidPathReason,
  matchesGlob,
  mayBeHiddenFromBrowser,
  programName,
  resolveFrom,
  splitPath,
  unquotePath,
} from "../../../src/cli/system/platform.js";

test.each([
  ["darwin", "/Users/a/My\\ Games\\ \\(1\\)/g.txt ", "/Users/a/My Games (1)/g.txt"],
  ["linux", "'/home/Ana'\\''s games/g.txt' ", "/home/Ana's games/g.txt"],
  ["linux", "'/My Games'/g.txt", "/My Games/g.txt"],
  ["linux", "a\\b", "a\\b"],
  ["win32", '"C:\\My Games"\\g.txt', "C:\\My Games\\g.txt"],
  ["win32", "& 'C:\\Ana''s\\g.txt'", "C:\\Ana's\\g.txt"],
  ["win32", "C:\\(old)\\g.txt", "C:\\(old)\\g.txt"],
])("on %s, the dragged %s is %s", (platform, typed, name) => {
  expect(unquotePath(typed, platform)).toBe(name);
});

test.each([
  ["nul", "the name nul"],
  ["C:\\games\\CON.txt", "the name CON"],
  ["lpt1/g.txt", "the name lpt1"],
  ["what?.txt", "allow ?"],
  ["Math 10:30.txt", "allow :"],
  ["games.", "end in a dot"],
  ["a\tb", "no file name can have"],
])("only Windows refuses %j", (name, reason) => {
  expect(invalidPathReason(name, "win32")).toContain(reason);
  expect([invalidPathReason(name, "linux"), invalidPathReason(name, "darwin")]).toEqual([
    null,
    null,
  ]);
});

test.each([
  "C:\\a\\g.txt",
  "..\\.\\g.txt",
  "\\\\school\\ana\\g.txt",
  "\\\\?\\C:\\g.txt",
  "\\\\.\\nul",
  "connor.txt",
  "com10",
  "ゲーム🙂",
])("Windows accepts %s", (name) => expect(invalidPathReason(name, "win32")).toBeNull());

test.each([
  ["ana.txt", "*.txt", true, true],
  ["ANA.TXT", "*.txt", true, false],
  ["anatxt", "*.txt", false, false],
  [".ana.txt", "*.txt", false, false],
  ["g[1] (2).txt", "g[1] (?).txt", true, true],
  ["g12.txt", "g?.txt", false, false],
])("matching %s with %s", (name, pattern, onWindows, onLinux) => {
  expect(matchesGlob(name, pattern, "win32")).toBe(onWindows);
  expect(matchesGlob(name, pattern, "linux")).toBe(onLinux);
});

test("paths are split and joined in the platform's way", () => {
  expect(splitPath("C:\\a/*.txt", "win32")).toEqual(["C:\\", "a/", "*.txt"]);
  expect(splitPath("/a\\b/*", "linux")).toEqual(["/", "a\\b/", "*"]);
  expect(resolveFrom("C:\\a", "g.txt", "win32")).toBe("C:\\a\\g.txt");
  expect(resolveFrom("C:\\a", "D:\\g.txt", "win32")).toBe("D:\\g.txt");
  expect(resolveFrom("/a", "g.txt", "darwin")).toBe("/a/g.txt");
  expect(resolveFrom("/a", "/g.txt", "linux")).toBe("/g.txt");
});

test("the program's name is one that PowerShell runs", () => {
  const clone = { npm_lifecycle_event: "start" };
  expect([programName("win32", clone), programName("win32", {})]).toEqual([
    "npm.cmd start --",
    "pfb.cmd",
  ]);
  expect([programName("linux", clone), programName("darwin", {})]).toEqual(["npm start --", "pfb"]);
});

test("only Explorer gets the path in quotes", () => {
  expect(browserCommand("win32", "C:\\Li,Ana\\a.html")).toEqual([
    "explorer",
    '"C:\\Li,Ana\\a.html"',
  ]);
  expect(browserCommand("darwin", "/a,b.html")).toEqual(["open", "/a,b.html"]);
  expect(browserCommand("linux", "/a,b.html")).toEqual(["xdg-open", "/a,b.html"]);
});

test("a hidden folder matters on Linux", () => {
  expect(mayBeHiddenFromBrowser("linux", "/home/ana/.nvm/a.html")).toBe(true);
  expect(mayBeHiddenFromBrowser("linux", "/home/ana/a.html")).toBe(false);
  expect(mayBeHiddenFromBrowser("darwin", "/Users/ana/.nvm/a.html")).toBe(false);
});

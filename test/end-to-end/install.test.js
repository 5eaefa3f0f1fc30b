// The npm scripts, and what they install on a fresh clone. A stub for npm records the commands.
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter } from "node:path";
import { expect, test } from "vitest";
import { sandbox } from "../support/program.js";

const { scripts } = JSON.parse(readFileSync("package.json", "utf8"));

function freshClone() {
  const box = sandbox();
  for (const name of ["package.json", "package-lock.json", "scripts"])
    cpSync(name, box.path(name), { recursive: true });
  for (const folder of ["bin", "src"]) mkdirSync(box.path(folder));
  box.write("scripts/build.mjs", "");
  writeFileSync(box.path("bin/npm"), '#!/bin/sh\necho "$@" > npm-arguments\n', { mode: 0o755 });
  return {
    ...box,
    /** Runs a script's first step, and returns the arguments that it gave npm, if any. */
    prepare(script) {
      box.write("npm-arguments", "");
      const PATH = box.path("bin") + delimiter + process.env.PATH;
      expect(box.run("sh", ["-c", scripts[script].split("&&")[0]], "", { PATH }).status).toBe(0);
      return box.read("npm-arguments").match(/\S+/g);
    },
    pretendInstalled(name) {
      mkdirSync(box.path(`node_modules/${name}`), { recursive: true });
      box.write("node_modules/.package-lock.json", "{}");
    },
  };
}

test("the example installs tsx and what tsx needs, no more", () => {
  const clone = freshClone();
  const { stdout } = clone.run("npm", [...clone.prepare("example"), "--dry-run", "--offline"]);
  const packages = stdout.match(/(?<=^add )\S+/gm);
  expect(packages).toContain("tsx");
  const isNeeded = /^(tsx|@?esbuild.*|get-tsconfig|resolve-pkg-maps|fsevents|pfb-example-runner)$/;
  expect(packages.filter((name) => !isNeeded.test(name))).toEqual([]);
});

test("after the example, the game installs the rest, once", () => {
  const clone = freshClone();
  clone.pretendInstalled("tsx");
  expect(clone.prepare("example")).toBeNull();
  const fullInstall = clone.prepare("start");
  expect(fullInstall[0]).toBe("ci");
  expect(fullInstall).not.toContain("--workspace");
  clone.pretendInstalled("typescript");
  expect(clone.prepare("start")).toBeNull();
});

test("every folder and file that test:quick names exists", () => {
  const files = readdirSync("test", { recursive: true }).map((name) => `test/${name}`);
  const folders = scripts["test:quick"].match(/test\/\S+/g);
  const excluded = /\{(.*)\}/.exec(scripts["test:quick"])[1].split(",");
  for (const name of [...folders, ...excluded.map((file) => `/${file}.test.js`)])
    expect(files).toContainEqual(expect.stringContaining(name));
});

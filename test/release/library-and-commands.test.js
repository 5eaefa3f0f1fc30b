// Checks that the library and the commands still give what each release gave.
import { resolve } from "node:path";
import { describe, expect, test } from "vitest";
import * as library from "../../dist/index.js";
import { PROGRAM, sandbox } from "../support/program.js";
import { DOCUMENTED_RELEASE, pinned, RELEASES, testAgainstPinned } from "./pinned.js";

const { values, types } = pinned(DOCUMENTED_RELEASE, "exports");

test("every released function is exported", () => {
  expect(Object.keys(library)).toEqual(expect.arrayContaining(values));
});

test("every released type is exported", () => {
  const box = sandbox();
  const from = JSON.stringify(resolve("dist/types/index.js"));
  box.write("use.mts", `export type { ${types} } from ${from};`);
  const compiler = resolve("node_modules/typescript/bin/tsc");
  const flags = ["--noEmit", "--strict", "--module", "nodenext"];
  expect(box.run(process.execPath, [compiler, ...flags, "use.mts"])).toMatchObject({
    status: 0,
    stdout: "",
  });
});

describe.each(RELEASES)("the library of %s", async (release) => {
  const tables = await import(`./${release}/library.js`);
  describe.each(Object.entries(tables))("%s", (name, table) => {
    testAgainstPinned(release, name, table(library));
  });
});

describe(`the commands of ${DOCUMENTED_RELEASE}`, async () => {
  const { commands } = await import(`./${DOCUMENTED_RELEASE}/commands.js`);
  testAgainstPinned(DOCUMENTED_RELEASE, "commands", commands(PROGRAM));
});

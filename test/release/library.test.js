import { resolve } from "node:path";
import { describe, expect, test } from "vitest";
import * as library from "../../dist/index.js";
import { sandbox } from "../support/program.js";
import * as tables from "./library-cases.js";
import { holdAgainst, pinned } from "./pinned.js";

test("every released function is exported", () => {
  expect(Object.keys(library)).toEqual(expect.arrayContaining(pinned("exports").values));
});

test("every released type is exported", () => {
  const box = sandbox();
  const from = JSON.stringify(resolve("dist/types/index.js"));
  box.write("use.mts", `export type { ${pinned("exports").types} } from ${from};`);
  const compiler = resolve("node_modules/typescript/bin/tsc");
  const flags = ["--noEmit", "--strict", "--module", "nodenext"];
  expect(box.run(process.execPath, [compiler, ...flags, "use.mts"])).toMatchObject({
    status: 0,
    stdout: "",
  });
});

describe.each(Object.entries(tables))("released %s", (name, table) => {
  holdAgainst(name, table(library));
});

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { PROGRAM, refusal, sandbox } from "../../support/program.js";

const NEEDED = JSON.parse(readFileSync("package.json", "utf8")).engines.node.replace(">=", "");

function runAs(version, script) {
  const box = sandbox();
  box.write("as.cjs", `Object.defineProperty(process.versions, "node", { value: "${version}" });`);
  return box.run(process.execPath, ["--require", "./as.cjs", script, "--version"]);
}

test.each([PROGRAM, resolve("scripts/ready.mjs")])("%s names the Node that it needs", (script) => {
  for (const version of ["18.20.4", "20.18.3"])
    expect(runAs(version, script)).toEqual(refusal(1, `needs Node ${NEEDED} or later`));
});

test.each([`${NEEDED}.0`, "22.0.0"])("Node %s is accepted", (version) => {
  expect(runAs(version, PROGRAM).status).toBe(0);
});

test("a flag that npm kept for itself is reported", () => {
  const env = { npm_lifecycle_event: "start", npm_config_daily: "true" };
  expect(sandbox().pfb("", "", env)).toEqual(refusal(2, "npm kept --daily"));
});

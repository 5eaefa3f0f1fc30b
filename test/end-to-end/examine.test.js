// Has the built pfb examine real programs, whose mistakes the test knows.
import { resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { VERSIONS, writeVersion } from "../programs/versions.js";
import { PROGRAM, sandbox } from "../support/program.js";
import { hasLanguage } from "../support/skipped.js";

const CHECKS =
  "runs secret random scoring bad-input quit play-again asks-file record appends functions".split(
    " ",
  );

const every = (result) => Object.fromEntries(CHECKS.map((name) => [name, result]));

/** Compares all verdicts with the expected ones, and shows the dialogue if they differ. */
function expectVerdicts({ status, stdout, stderr }, expected) {
  expect(stdout, stderr).not.toBe("");
  const [{ checks, passed }] = JSON.parse(stdout).programs;
  const surprises = checks.filter(({ name, result }) => result !== expected[name]);
  const verdicts = Object.fromEntries(checks.map(({ name, result }) => [name, result]));
  expect(verdicts, JSON.stringify(surprises, null, 2)).toEqual(expected);

  const failure = checks.find(({ result }) => result === "fail");
  expect({ passed, status }).toEqual({ passed: !failure, status: failure ? 1 : 0 });
  if (failure) expect(failure.text).toMatch(/\w+ \w+/);
}

function examineVersion(version, env) {
  const box = sandbox();
  return box.pfb(["examine", writeVersion(box.path("student"), version), "--json"], "", env);
}

function verdictsFor({ fails, unsure = [] }) {
  const verdicts = { ...every("pass"), [fails]: "fail" };
  for (const name of unsure) verdicts[name] = "undecided";
  return verdicts;
}

for (const version of VERSIONS.filter(({ fails }) => fails)) {
  const { language, mistake, fails } = version;
  test.skipIf(!hasLanguage(language))(`in ${language}, ${mistake} fails only ${fails}`, () => {
    expectVerdicts(examineVersion(version), verdictsFor(version));
  });
}

describe.skipIf(!hasLanguage("python"))("in python", () => {
  test.each(["crashes-at-once", "prints-for-ever"])("%s fails only runs", (mistake) => {
    const run = examineVersion({ language: "python", mistake });
    expectVerdicts(run, { ...every("undecided"), runs: "fail", functions: "pass" });
  });

  test("the verdicts are the same without /proc", () => {
    const version = { language: "python", mistake: "overwrites", fails: "appends" };
    expectVerdicts(examineVersion(version, { PFB_NO_PROC: "1" }), verdictsFor(version));
  });
});

describe("our own games pass every check", () => {
  test("pfb", () => {
    const box = sandbox();
    const command = `"${process.execPath}" "${PROGRAM}"`;
    const { functions: _, ...played } = every("pass");
    expectVerdicts(
      box.pfb(["examine", box.folder, "--command", command, "--skip", "functions", "--json"]),
      played,
    );
  });

  test("examples/first-game.ts", () => {
    expectVerdicts(
      sandbox().pfb(["examine", resolve("examples/first-game.ts"), "--json"]),
      every("pass"),
    );
  });
});

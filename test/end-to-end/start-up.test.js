// The plain game starts fast because it loads nothing else. The benchmark measures how fast.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { sandbox } from "../support/program.js";

/** Node's coverage report names each file that was loaded, and esbuild names the sources in it. */
function sourcesLoadedBy(args, input) {
  const box = sandbox();
  box.pfb(args, input, { NODE_V8_COVERAGE: box.path("coverage") });
  const scripts = readdirSync(box.path("coverage"))
    .flatMap((report) => JSON.parse(box.read(`coverage/${report}`)).result)
    .filter(({ url }) => url.startsWith("file:"));
  return scripts.flatMap(
    ({ url }) => readFileSync(new URL(url), "utf8").match(/(?<=^\/\/ )src\/\S+$/gm) ?? [],
  );
}

const PLAIN_GAME =
  /^src\/(game|record|files|session|cli\/(saving|system|terminal))\/|^src\/cli\/(commands\/play|[\w-]+)\.ts$/;

test("the plain game loads no coach, solver, worker, grader or other command", () => {
  const sources = sourcesLoadedBy("--secret 451", "\n120\nhelp\nhistory\n451\ny\nnew\nquit\n");
  expect(sources).toContain("src/cli/commands/play.ts");
  expect(sources.filter((source) => !PLAIN_GAME.test(source))).toEqual([]);
});

test("a hint loads the coach, but not the grader", () => {
  const sources = sourcesLoadedBy("--secret 451", "\n120\nhint\nquit\n");
  expect(sources).toContainEqual(expect.stringMatching(/^src\/coach\//));
  expect(sources.filter((source) => source.startsWith("src/grader/"))).toEqual([]);
});

// Installs and builds whatever is missing or out of date, so one command works on a fresh clone.
import { spawnSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

function run(command) {
  // Standard input and output belong to the game, which may be piped.
  const { status } = spawnSync(command, { shell: true, stdio: ["ignore", 2, 2] });
  if (status !== 0) {
    console.error(`"${command}" failed. Its messages are above.`);
    process.exit(1);
  }
}

if (changedAt("node_modules/.package-lock.json") < changedAt("package-lock.json")) {
  console.error("Installing the tools that build the game...");
  run("npm ci --include=dev --ignore-scripts --no-audit --no-fund");
}

const sources = readdirSync("src", { recursive: true }).map((name) => join("src", name));
const inputs = [...sources, "package.json", "package-lock.json", "scripts/build.mjs"];
const isStale = inputs.some((path) => changedAt(path) > changedAt("dist/pfb.cjs"));
if (isStale && !process.argv.includes("--no-build")) run("node scripts/build.mjs");

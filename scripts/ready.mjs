// Installs and builds whatever is missing or out of date, so one command works on a fresh clone.
// Node 12 must be able to read this file, to get as far as the check of its version.
import "./check-node.cjs";
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";

const changedAt = (path) => (existsSync(path) ? statSync(path).mtimeMs : 0);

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

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
const inputs = [...filesIn("src"), ...filesIn("scripts"), "package.json", "package-lock.json"];
const isStale = inputs.some((path) => changedAt(path) > changedAt("dist/pfb.cjs"));
if (isStale && !process.argv.includes("--no-build")) run("node scripts/build.mjs");

// Installs and builds whatever is missing or out of date, so one command works on a fresh clone.
// With --example, it installs only what examples/first-game.ts needs, and builds nothing.
// Node 12 must be able to parse this file, to get as far as the version check.
import "./check-node.cjs";
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";

const INSTALL = "npm ci --include=dev --ignore-scripts --no-audit --no-fund";

const changedAt = (path) => (existsSync(path) ? statSync(path).mtimeMs : 0);

function run(command) {
  // Standard input and output belong to the game, which may be piped.
  const { status } = spawnSync(command, { shell: true, stdio: ["ignore", 2, 2] });
  if (status !== 0) {
    console.error(`"${command}" failed. Its messages are above.`);
    process.exit(1);
  }
}

function isInstalled(name) {
  const isCurrent = changedAt("node_modules/.package-lock.json") >= changedAt("package-lock.json");
  return isCurrent && existsSync(`node_modules/${name}`);
}

function isBuilt() {
  const filesIn = (folder) =>
    readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
  const inputs = [...filesIn("src"), ...filesIn("scripts"), "package.json", "package-lock.json"];
  return inputs.every((path) => changedAt(path) <= changedAt("dist/pfb.cjs"));
}

if (process.argv.includes("--example")) {
  if (!isInstalled("tsx")) {
    console.error("Installing the tool that runs TypeScript...");
    run(`${INSTALL} --workspace scripts/example`);
  }
} else {
  if (!isInstalled("typescript")) {
    console.error("Installing the tools that build the game...");
    run(INSTALL);
  }
  if (!isBuilt()) run("node scripts/build.mjs");
}

// Times whole processes, each against an empty Node script, so that the figures are ratios.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

export const folder = mkdtempSync(join(tmpdir(), "pfb-bench-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));

// Extra certificates slow the start of every Node process, and would flatter the ratios.
const { NODE_EXTRA_CA_CERTS: _, ...env } = process.env;
const PROGRAM = resolve("dist/pfb.cjs");

writeFileSync(join(folder, "empty.cjs"), "");
// Linux's own figure is used where there is one, because maxRSS includes the parent's memory there.
writeFileSync(
  join(folder, "peak.cjs"),
  `if (require("node:worker_threads").isMainThread) process.on("exit", () => {
    const fs = require("node:fs");
    const status = process.platform === "linux" && fs.readFileSync("/proc/self/status", "utf8");
    fs.writeFileSync("peak.txt", status ? /VmHWM:\\s*(\\d+)/.exec(status)[1] : String(process.resourceUsage().maxRSS));
    const { user, system } = process.cpuUsage();
    fs.writeFileSync("cpu.txt", String((user + system) / 1000));
  });`,
);

export function timed(command, args, input = "") {
  const start = performance.now();
  const run = spawnSync(command, args, {
    cwd: folder,
    env,
    input,
    encoding: "utf8",
    maxBuffer: 1e9,
  });
  const ms = performance.now() - start;
  if (run.status !== 0)
    throw new Error(`${command} ${args.join(" ")} failed: ${run.error ?? run.stderr}`);
  return { ms, stdout: run.stdout };
}

function node(args, input) {
  const run = timed(process.execPath, ["--require", "./peak.cjs", ...args], input);
  const figure = (name) => Number(readFileSync(join(folder, name), "utf8"));
  return { ...run, mb: figure("peak.txt") / 1024, cpuMs: figure("cpu.txt") };
}

export const pfb = (args, input) => node([PROGRAM, ...args.split(" ")], input);

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** Medians of runs that alternate with the empty script. Memory is measured in a separate run. */
export function compareWithEmptyScript(args, { input, runs = 5, beforeRun } = {}) {
  const times = { ours: [], empty: [] };
  for (let run = 0; run < runs; run++) {
    beforeRun?.();
    times.empty.push(timed(process.execPath, ["empty.cjs"]).ms);
    times.ours.push(timed(process.execPath, [PROGRAM, ...args.split(" ")], input).ms);
  }
  beforeRun?.();
  const { mb, stdout } = pfb(args, input);
  const ms = median(times.ours);
  return {
    ms,
    mb,
    stdout,
    ratio: ms / median(times.empty),
    memoryRatio: mb / node(["empty.cjs"]).mb,
  };
}

/** Prints one figure and its upper limit, if it has one. */
export function report(name, figure, limit, detail = "") {
  const verdict = limit === null ? "" : `${figure <= limit ? "ok" : "MISSED"}, at most ${limit}`;
  if (limit !== null && !(figure <= limit)) process.exitCode = 1;
  console.log(
    `  ${name.padEnd(58)}${figure.toFixed(2).padStart(9)}  ${verdict.padEnd(20)}${detail}`.trimEnd(),
  );
}

export function reportRatio(name, run, limit) {
  report(name, run.ratio, limit, `${run.ms.toFixed(0)} ms, ${run.mb.toFixed(0)} MB`);
}

export function assertEqual(actual, expected, what) {
  if (actual !== expected) throw new Error(`${what} is ${actual}, but should be ${expected}.`);
}

export const EXAMPLE =
  "451\n120: Pico\n879: Bagel\n615: Pico Pico\n541: Pico Pico Fermi\n451: Fermi Fermi Fermi\n";

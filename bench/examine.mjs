import { appendFileSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { VERSIONS, writeVersion } from "../test/programs/versions.js";
import { assertEqual, folder, report, timed } from "./measure.mjs";

const MOST_MB = 300;

/** Goes through a shell, because a program that fails a check makes pfb exit with 1. */
function examine(args, status) {
  const line = `"$0" --require ./peak.cjs "$1" examine ${args} --json; test $? = ${status}`;
  const { ms, stdout } = timed("sh", ["-c", line, process.execPath, resolve("dist/pfb.cjs")]);
  const mb = Number(readFileSync(join(folder, "peak.txt"), "utf8")) / 1024;
  return { ms, mb, programs: JSON.parse(stdout).programs };
}

function assertFailure({ name, checks }, fails = "") {
  const failed = checks.filter((check) => check.result === "fail").map((check) => check.name);
  assertEqual(failed.join(), fails, `The check that ${name} fails`);
}

console.log("Examining programs");
writeVersion(join(folder, "alone"), { language: "python", mistake: "none" });
const alone = examine("alone", 0);
report("One program in Python: seconds", alone.ms / 1000, 15, `${alone.mb.toFixed(0)} MB`);

writeVersion(join(folder, "endless"), { language: "python", mistake: "prints-for-ever" });
const endless = examine("endless", 1);
assertFailure(endless.programs[0], "runs");
report("One that prints for ever: our MB", endless.mb, MOST_MB, `${endless.ms.toFixed(0)} ms`);

/** Each student's file differs, so that none gets another's cached result. */
function examineClass(name, size) {
  const versions = Array.from({ length: size }, (_, index) => VERSIONS[index % VERSIONS.length]);
  for (const [index, version] of versions.entries()) {
    const path = writeVersion(join(folder, name, `${index}`), version);
    appendFileSync(path, "\n".repeat(index));
  }
  const run = examine(`--class ${name} --out ${name}-marks`, 1);
  assertEqual(run.programs.length, size, "The number of programs");
  for (const program of run.programs) assertFailure(program, versions[program.name].fails);
  return run;
}

const first = examineClass("class", 30);
report("A class of 30 in six languages: seconds", first.ms / 1000, 120);
report("A class of 30 in six languages: our MB", first.mb, MOST_MB);
const again = examine("--class class --out class-marks", 1);
report("The same again, as a share of the first run", again.ms / first.ms, 0.1);

// It takes a quarter of an hour, so it has to be asked for.
if (process.env.PFB_BENCH_LARGE) {
  const large = examineClass("large", 300);
  report("A class of 300, as a multiple of 30: time", large.ms / first.ms, 12);
  report(
    "A class of 300, as a multiple of 30: memory",
    large.mb / first.mb,
    1.3,
    `${large.mb.toFixed(0)} MB`,
  );
}

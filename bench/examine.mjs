import { readFileSync } from "node:fs";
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

function insistOnFailure({ name, checks }, fails = "") {
  const failed = checks.filter((check) => check.result === "fail").map((check) => check.name);
  assertEqual(failed.join(), fails, `The check that ${name} fails`);
}

console.log("Examining programs");
writeVersion(join(folder, "alone"), { language: "python", mistake: "none" });
const alone = examine("alone", 0);
report("One program in Python: seconds", alone.ms / 1000, 15, `${alone.mb.toFixed(0)} MB`);

writeVersion(join(folder, "endless"), { language: "python", mistake: "prints-for-ever" });
const endless = examine("endless", 1);
insistOnFailure(endless.programs[0], "runs");
report("One that prints for ever: our MB", endless.mb, MOST_MB, `${endless.ms.toFixed(0)} ms`);

const students = new Map(
  Array.from({ length: 30 }, (_, index) => [`student${index}`, VERSIONS[index % VERSIONS.length]]),
);
for (const [name, version] of students) writeVersion(join(folder, "class", name), version);
const all = examine("--class class", 1);
report("A class of 30 in five languages: seconds", all.ms / 1000, 300);
report("A class of 30 in five languages: our MB", all.mb, MOST_MB);
assertEqual(all.programs.length, students.size, "The number of programs");
for (const program of all.programs) insistOnFailure(program, students.get(program.name).fails);

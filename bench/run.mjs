// "npm run bench" runs every part; "npm run bench -- game records" runs those.
import { cpus } from "node:os";

const PARTS = [
  "game",
  "records",
  "coach",
  "reviews",
  "reasons",
  "hints",
  "page",
  "classroom",
  "proofs",
  "examine",
];
const chosen = process.argv.length > 2 ? process.argv.slice(2) : PARTS;
if (chosen.some((part) => !PARTS.includes(part))) {
  console.error(`The parts are: ${PARTS.join(", ")}.`);
  process.exit(2);
}
console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model.trim()}`);
for (const part of chosen) await import(`./${part}.mjs`);

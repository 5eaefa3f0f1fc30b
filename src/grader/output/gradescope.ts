// Gradescope's result file.
import { accessSync, constants, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { listOf, printable } from "../../game/text.js";
import { type Mark, totalWeight } from "../marks/marks.js";
import { showDialogue } from "./text-report.js";

const LARGEST_RESULT_BYTES = 10_000_000;

/** Before anything runs: throws if the path cannot be written, or holds some other file of the user's. */
export function checkResultFile(path: string): void {
  accessSync(dirname(path), constants.W_OK);
  const old = statSync(path, { throwIfNoEntry: false });
  if (old === undefined || basename(path) === "results.json") return;
  if (old.isDirectory()) throw new Error("it is a folder");
  if (old.size > 0 && !(old.size <= LARGEST_RESULT_BYTES && isResult(path)))
    throw new Error("it already holds something else, so I left it alone. Name another file");
}

/** Whatever is there by now may be the student's doing, so it is removed, and no link is followed. */
export function writeResultFile(path: string, marks: readonly Mark[]): void {
  const open = marks.filter(({ result }) => result === "undecided").map(({ name }) => name);
  const result = {
    score: totalWeight(marks.filter(({ result }) => result === "pass")),
    ...(open.length > 0 && {
      output: `This score is not final. Your instructor will mark ${listOf(open)} by hand.`,
    }),
    tests: marks.map(testOf),
  };
  const isDevice = path.startsWith("/dev/");
  if (!isDevice) rmSync(path, { recursive: true, force: true });
  writeFileSync(path, `${JSON.stringify(result)}\n`, { flag: isDevice ? "w" : "wx" });
}

/** A test with no score and no status shows as neither passed nor failed. */
function testOf(check: Mark): object {
  const { name, result, text, weight } = check;
  const output = [printable(text), ...showDialogue(check)].join("\n");
  if (result === "undecided")
    return { name, output: `To be marked by hand. This is not a fail.\n${output}` };
  const status = result === "pass" ? "passed" : "failed";
  return {
    name,
    score: result === "pass" ? weight : 0,
    max_score: weight,
    output,
    ...(weight === 0 && { status }),
  };
}

function isResult(path: string): boolean {
  try {
    const { tests, score } = JSON.parse(readFileSync(path, "utf8"));
    return Array.isArray(tests) || typeof score === "number";
  } catch {
    return false;
  }
}

// Puts a small submission on disk, and starts it as "pfb examine" would.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { withProgram } from "../../src/grader/build/program.js";
import { findRunner } from "../../src/grader/sandbox/runner.js";
import { sandbox } from "./program.js";

export function submission(files, box = sandbox()) {
  mkdirSync(box.path("work"), { recursive: true });
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(box.path(`work/${name}`)), { recursive: true });
    writeFileSync(box.path(`work/${name}`), text);
  }
  return box.path("work");
}

export async function prepared(path, use, { command, noSandbox, ...changes } = {}) {
  return withProgram({ ...(await findRunner({ noSandbox })), ...changes }, path, command, use);
}

export const say = (terminal, line = null) => terminal.talk(line, () => false);

/** What the program answers to its start, and then to each line. */
export function dialogue(path, lines, options) {
  async function talk(program) {
    if (program.kind !== "ready") return program;
    const terminal = await program.start();
    const outputs = [];
    for (const line of [null, ...lines]) outputs.push(await say(terminal, line));
    return outputs;
  }
  return prepared(path, talk, options);
}

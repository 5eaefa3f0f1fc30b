// Runs the built program as a user would, each test in a folder of its own.
import { spawn, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect, onTestFinished } from "vitest";

export const PROGRAM = resolve("dist/pfb.cjs");
export const EXAMPLE =
  "451\n120: Pico\n879: Bagel\n615: Pico Pico\n541: Pico Pico Fermi\n451: Fermi Fermi Fermi\n";

/** What a run gives when the program says no. */
export const refusal = (status, reason) => ({
  status,
  stdout: "",
  stderr: expect.stringContaining(reason),
});

const words = (args) => (Array.isArray(args) ? args : args.split(" ").filter(Boolean));

export function sandbox() {
  const folder = mkdtempSync(join(tmpdir(), "pfb-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const path = (name) => join(folder, name);
  const settings = (env) => ({
    cwd: folder,
    env: { ...process.env, HOME: folder, NO_COLOR: "", TERM: "xterm", ...env },
  });

  function run(command, args, input = "", env = {}) {
    const { status, stdout, stderr } = spawnSync(command, args, {
      ...settings(env),
      input,
      encoding: "utf8",
      maxBuffer: 1e8,
    });
    expect(stderr).not.toMatch(/\n\s+at |Something went wrong/);
    return { status, stdout, stderr };
  }

  function start(command, args, env) {
    const child = spawn(command, args, settings(env));
    onTestFinished(() => child.kill("SIGKILL"));
    const live = { child, screen: "", seen: 0 };
    child.stdout.setEncoding("utf8").on("data", (text) => {
      live.screen += text;
    });
    live.status = new Promise((done) => child.on("close", done));
    live.waitFor = async (text) => {
      await expect
        .poll(() => live.screen.slice(live.seen), { timeout: 30_000, interval: 10 })
        .toContain(text);
      live.seen = live.screen.indexOf(text, live.seen) + text.length;
    };
    live.answer = async (prompt, keys) => {
      await live.waitFor(prompt);
      child.stdin.write(keys);
    };
    return live;
  }

  const pfb = (args, input, env) => run(process.execPath, [PROGRAM, ...words(args)], input, env);
  const shellWords = `'${process.execPath}' '${PROGRAM}'`;
  return {
    folder,
    path,
    run,
    pfb,
    json: (args, input) => JSON.parse(pfb([...words(args), "--json"], input).stdout),
    /** In `line`, PFB stands for the program. */
    shell: (line, input) => run("bash", ["-c", line.replace("PFB", shellWords)], input),
    start: (args) => start(process.execPath, [PROGRAM, ...words(args)]),
    inTerminal: (args, env, columns = 100) =>
      start(
        "script",
        ["-qefc", `stty cols ${columns}; exec ${shellWords} ${args}`, "/dev/null"],
        env,
      ),
    read: (name, encoding = "utf8") => readFileSync(path(name), encoding),
    write: (name, data) => writeFileSync(path(name), data),
  };
}

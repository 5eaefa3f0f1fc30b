// Runs a compiler behind the same guards as the program: a source file can make it read any file.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { stripVTControlCharacters } from "node:util";
import { onExit } from "../sandbox/cleanup.js";
import { LIMITS } from "../sandbox/limits.js";
import { launch, type Workspace } from "../sandbox/sandbox.js";

interface BuildResult {
  readonly result: "done" | "failed" | "too slow";
  readonly output: string;
}

export async function build(
  workspace: Workspace,
  command: readonly string[],
): Promise<BuildResult> {
  const { file, args, cwd, env, stop } = launch(workspace, command);
  const detached = process.platform !== "win32";
  const child = spawn(file, args, { cwd, env, detached, stdio: ["ignore", "pipe", "pipe"] });
  const stopAll = onExit(() => {
    if (child.pid) stop(child.pid, (child.exitCode ?? child.signalCode) !== null);
  });
  let output = "";
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding("utf8").on("data", (text: string) => {
      if (output.length < LIMITS.outputBytes) output += text;
    });
  try {
    const signal = AbortSignal.timeout(LIMITS.buildSeconds * 1000);
    const [status] = await once(child, "close", { signal });
    return { result: status === 0 ? "done" : "failed", output: stripVTControlCharacters(output) };
  } catch (error) {
    if ((error as Error).name !== "AbortError") throw error;
    return { result: "too slow", output: stripVTControlCharacters(output) };
  } finally {
    stopAll();
  }
}

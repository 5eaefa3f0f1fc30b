// The standard streams: results and prompts go to stdout, errors and progress to stderr.
import { describeFileError } from "../../files/errors.js";
import { EXIT } from "../exit.js";
import { wrap } from "./wrap.js";

const MAX_SCREEN_WIDTH = 100;

/** The columns that text may fill. The last one stays free, because some terminals wrap there. */
export function screenWidth(stream: NodeJS.WriteStream = process.stdout): number {
  return stream.isTTY ? Math.min(stream.columns || 80, MAX_SCREEN_WIDTH) - 1 : Infinity;
}

export function isDumbTerminal(): boolean {
  return process.env.TERM === "dumb";
}

/** Wraps long lines on a terminal. Piped output is left as it is. */
export function wrapToScreen(text: string, stream: NodeJS.WriteStream = process.stdout): string {
  return stream.isTTY ? wrap(text, screenWidth(stream)) : text;
}

/** Writes text as it is: for data, and for paths. */
export function write(text: string): void {
  process.stdout.write(text);
}

export function say(...lines: string[]): void {
  write(`${wrapToScreen(lines.join("\n"))}\n`);
}

export function warn(message: string): void {
  process.stderr.write(`${wrapToScreen(message, process.stderr)}\n`);
}

/**
 * Waits until stdout is flushed, so that output does not pile up in memory behind a slow reader.
 * It also yields to the event loop, so that signals are handled even under endless input.
 */
export function drainOutput(): Promise<void> {
  return new Promise((resolve) => process.stdout.write("", () => setImmediate(resolve)));
}

export function exitOnOutputError(): void {
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    // A reader such as "head" may close the pipe early. That is not an error.
    if (error.code === "EPIPE" || error.code === "ECONNRESET") process.exit();
    warn(`Cannot write the output: ${describeFileError(error, "writing")}.`);
    process.exit(EXIT.failed);
  });
}

/** Shows a progress line on a terminal, updated every second, until `work` is done. */
export async function withProgress<T>(
  work: Promise<T>,
  describe: (seconds: number) => string,
): Promise<T> {
  if (!process.stderr.isTTY) return work;
  let seconds = 0;
  let width = 0;
  const timer = setInterval(() => {
    // A line that wrapped could not be overwritten.
    const line = describe(++seconds).slice(0, (process.stderr.columns || 80) - 1);
    process.stderr.write(`\r${line.padEnd(width)}`);
    width = line.length;
  }, 1000);
  try {
    return await work;
  } finally {
    clearInterval(timer);
    if (width > 0) process.stderr.write(`\r${" ".repeat(width)}\r`);
  }
}

// The standard streams: results and the dialogue go to one, errors to the other.

import { describeFileError } from "../../files/errors.js";
import { EXIT } from "../exit.js";
import { wrap } from "./wrap.js";

const WIDEST = 100;

/** The columns that text may fill. The last one stays free, for some terminals wrap on reaching it. */
export function screenWidth(stream: NodeJS.WriteStream = process.stdout): number {
  return stream.isTTY ? Math.min(stream.columns || 80, WIDEST) - 1 : Infinity;
}

export function isDumbTerminal(): boolean {
  return process.env.TERM === "dumb";
}

/** Breaks long lines between words on a screen. A script gets them whole. */
export function fit(text: string, stream: NodeJS.WriteStream = process.stdout): string {
  return stream.isTTY ? wrap(text, screenWidth(stream)) : text;
}

/** Writes text as it is: for data, and for paths. */
export function write(text: string): void {
  process.stdout.write(text);
}

export function say(...lines: string[]): void {
  write(`${fit(lines.join("\n"))}\n`);
}

export function warn(message: string): void {
  process.stderr.write(`${fit(message, process.stderr)}\n`);
}

/**
 * Waits until all output has been taken, or a slow reader would let it pile up in memory.
 * Signals get their turn too, which endless input would never give them.
 */
export function outputTaken(): Promise<void> {
  return new Promise((resolve) => process.stdout.write("", () => setImmediate(resolve)));
}

export function stopIfOutputFails(): void {
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    // A reader that has seen enough, such as "head", is no failure.
    if (error.code === "EPIPE" || error.code === "ECONNRESET") process.exit();
    warn(`Cannot write the output: ${describeFileError(error, "writing")}.`);
    process.exit(EXIT.failed);
  });
}

// The standard streams: results and the dialogue go to one, errors to the other.
import { EXIT } from "../exit.js";
import { fileReason } from "../file-errors.js";

export function write(text: string): void {
  process.stdout.write(text);
}

export function say(...lines: string[]): void {
  write(`${lines.join("\n")}\n`);
}

export function warn(message: string): void {
  process.stderr.write(`${message}\n`);
}

/** Waits until all output has been taken. Without this, a slow reader lets it pile up in memory. */
export function outputTaken(): Promise<unknown> {
  return new Promise((resolve) => process.stdout.write("", resolve));
}

export function stopIfOutputFails(): void {
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    // A reader that has seen enough, such as "head", is no failure.
    if (error.code === "EPIPE" || error.code === "ECONNRESET") process.exit();
    warn(`Cannot write the output: ${fileReason(error, "writing")}.`);
    process.exit(EXIT.failed);
  });
}

import { createReadStream } from "node:fs";
import type { Rules } from "../game/rules.js";
import { printable } from "../game/text.js";
import type { Fault, RecordListener } from "../record/collect-games.js";
import { RecordReader } from "../record/read.js";
import { fileReason } from "./file-errors.js";
import { isFile, pathOf } from "./file-names.js";
import { isPattern } from "./platform/names.js";
import { outputTaken } from "./terminal/output.js";

/** Reads a record; "-" is standard input. A file that cannot be read is a fault at line 0. */
export async function readRecordFile(
  name: string,
  rules: Rules,
  listener: RecordListener,
): Promise<void> {
  const reader = new RecordReader(rules, listener);
  try {
    for await (const bytes of name === "-" ? process.stdin : createReadStream(pathOf(name))) {
      reader.addBytes(bytes as Uint8Array);
      if (reader.isBinary) break;
      await outputTaken();
    }
  } catch (error) {
    const fitsNothing = isPattern(name) && !isFile(name);
    const reason = fitsNothing
      ? "there is no such file, and none fits it as a pattern"
      : fileReason(error, "reading");
    listener.onFault({
      line: 0,
      message: `Cannot read this file: ${reason}.`,
    });
    return;
  }
  reader.end();
}

export function showFault(file: string, { line, message }: Fault): string {
  return `${printable(file)}${line === 0 ? "" : `:${line}`}: ${message}`;
}

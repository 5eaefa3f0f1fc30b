import { createReadStream } from "node:fs";
import { describeFileError } from "../files/errors.js";
import { accept, type Checked, refuse } from "../game/checked.js";
import { printable } from "../game/text.js";
import type { Rules } from "../game/types.js";
import type { Fault, RecordListener } from "../record/check-game.js";
import { detectEncoding, makeDecoder } from "../record/decode.js";
import { RecordReader } from "../record/read.js";
import { isFile, isFolder, resolvePath } from "./file-names.js";
import { isGlob } from "./system/platform.js";
import { drainOutput, warn } from "./terminal/output.js";

const MAX_MEGABYTES = 10;

/** Reads a record; "-" is standard input. A file that cannot be read is a fault at line 0. */
export async function readRecordFile(
  name: string,
  rules: Rules,
  listener: RecordListener,
): Promise<void> {
  const reader = new RecordReader(rules, {
    onWarning: (warning) => warn(formatFault(name, warning)),
    ...listener,
  });
  try {
    for await (const bytes of open(name)) {
      reader.addBytes(bytes);
      if (reader.isBinary) break;
      await drainOutput();
    }
  } catch (error) {
    listener.onFault({ line: 0, message: cannotRead(name, error) });
    return;
  }
  reader.end();
}

/** For text that must be held all at once, such as a riddle or a record to grade. */
export async function readWholeFile(name: string): Promise<Checked<string>> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    for await (const bytes of open(name)) {
      size += bytes.length;
      if (size > MAX_MEGABYTES * 1e6) throw new Error(`it is larger than ${MAX_MEGABYTES} MB`);
      chunks.push(bytes);
    }
  } catch (error) {
    return refuse(cannotRead(name, error));
  }
  const bytes = Buffer.concat(chunks);
  const encoding = detectEncoding(bytes);
  return encoding
    ? accept(makeDecoder(encoding).decode(bytes))
    : refuse("This is a binary file, not text.");
}

function open(name: string): AsyncIterable<Uint8Array> {
  return name === "-" ? process.stdin : createReadStream(resolvePath(name));
}

function cannotRead(name: string, error: unknown): string {
  let reason = describeFileError(error, "reading");
  if (isFolder(name)) reason = "it is a folder with no record in it";
  else if (isGlob(name) && !isFile(name))
    reason = "there is no such file, and none fits it as a pattern";
  return `Cannot read this file: ${reason}.`;
}

export function formatFault(file: string, { line, message }: Fault): string {
  return `${printable(file)}${line === 0 ? "" : `:${line}`}: ${message}`;
}

// Only the two ends of a file are read, so a huge record opens as fast as a new one.
import { closeSync, fstatSync, openSync, readSync, statSync } from "node:fs";
import type { Sample } from "../../record/append.js";
import { detectEncoding, type Encoding, makeDecoder } from "../../record/decode.js";

const SAMPLE_BYTES = 32_768;

/** Throws if the file is not text. */
export function readStart(descriptor: number): Sample & { readonly encoding: Encoding } {
  const { size } = fstatSync(descriptor);
  const bytes = readBytes(descriptor, 0, Math.min(size, SAMPLE_BYTES));
  const encoding = detectEncoding(bytes);
  if (encoding === null || (encoding !== "utf-8" && size % 2 === 1)) {
    throw new Error("it is not a text file, so it is not a record of games");
  }
  return { text: makeDecoder(encoding).decode(bytes), isWhole: size <= SAMPLE_BYTES, encoding };
}

/** The sample is longer by enough to hold the text `sought`, however that is encoded. */
export function readEnd(descriptor: number, sought = ""): Sample {
  const { size } = fstatSync(descriptor);
  // No character takes more than four bytes, and nor does a line ending.
  const from = Math.max(0, size - SAMPLE_BYTES - 4 * sought.length);
  const decoder = makeDecoder(readStart(descriptor).encoding);
  return { text: decoder.decode(readBytes(descriptor, from, size - from)), isWhole: from === 0 };
}

/** Empty if the file is gone, or can no longer be read. */
export function readEndOfPath(path: string, sought: string): string {
  let descriptor: number | undefined;
  try {
    if (!statSync(path).isFile()) return "";
    descriptor = openSync(path, "r");
    return readEnd(descriptor, sought).text;
  } catch {
    return "";
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

export function readLastBytes(descriptor: number): Buffer {
  const { size } = fstatSync(descriptor);
  const length = Math.min(size, SAMPLE_BYTES);
  return readBytes(descriptor, size - length, length);
}

function readBytes(descriptor: number, from: number, length: number): Buffer {
  const bytes = Buffer.alloc(length);
  return bytes.subarray(0, readSync(descriptor, bytes, 0, length, from));
}

// One open record file. Text is only ever added at its end, in the file's own style.
import {
  closeSync,
  fstatSync,
  ftruncateSync,
  openSync,
  readSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { gapAfter, looksLikeRecord, newlineOf } from "../../record/before-adding.js";
import { detectEncoding, type Encoding, makeDecoder } from "../../record/encoding.js";
import { lockFile, type Unlock } from "./lock.js";

/** Only the two ends of a file are read, so a huge record opens as fast as a new one. */
const START_BYTES = 1024;
const END_BYTES = 8;

export class RecordFile {
  readonly isRecord: boolean;
  private readonly encoding: Encoding;
  private readonly newline: string;
  private size: number;
  /** What must be written before the next game. */
  private gap: string;

  /** Throws an error whose cause `fileReason` can put into words. */
  static open(path: string): RecordFile {
    const descriptor = openSync(path, "a+");
    let unlock: Unlock | null = null;
    try {
      const kind = fstatSync(descriptor);
      if (!kind.isFile() && !kind.isCharacterDevice())
        throw new Error("it is not an ordinary file");
      unlock = kind.isFile() ? lockFile(path) : (): void => {};
      if (unlock === null) throw new Error("another game is using it");
      return new RecordFile(path, descriptor, unlock);
    } catch (error) {
      unlock?.();
      closeSync(descriptor);
      throw error;
    }
  }

  private constructor(
    private readonly path: string,
    private readonly descriptor: number,
    private readonly unlock: Unlock,
  ) {
    this.size = fstatSync(descriptor).size;
    const startBytes = this.readBytes(0, START_BYTES);
    const encoding = detectEncoding(startBytes);
    if (encoding === null || (encoding !== "utf-8" && this.size % 2 === 1)) {
      throw new Error("it is not a text file, so it is not a record of games");
    }
    const start = makeDecoder(encoding).decode(startBytes);
    const end = makeDecoder(encoding).decode(
      this.readBytes(Math.max(0, this.size - END_BYTES), END_BYTES),
    );
    const wholeLines = this.size > START_BYTES ? start.replace(/(?<=[\r\n])[^\r\n]*$/, "") : start;
    this.encoding = encoding;
    this.isRecord = looksLikeRecord(wholeLines);
    this.newline = newlineOf(start);
    this.gap = gapAfter(end);
  }

  addGame(text: string): void {
    this.append(this.gap + text);
    this.gap = "\n";
  }

  /** When this returns, the system has the text, and killing the program cannot lose it. */
  append(text: string): void {
    const isFile = this.checkUntouched();
    const lines = text.replaceAll("\n", this.newline);
    const bytes = Buffer.from(lines, this.encoding === "utf-8" ? "utf8" : "utf16le");
    if (this.encoding === "utf-16be") bytes.swap16();
    try {
      writeFileSync(this.descriptor, bytes);
    } catch (error) {
      // Half a line would be a wrong clue.
      if (isFile && fstatSync(this.descriptor).size > this.size)
        ftruncateSync(this.descriptor, this.size);
      throw error;
    }
    this.size += bytes.length;
  }

  close(): void {
    this.unlock();
    closeSync(this.descriptor);
  }

  /** Writing to a file that was deleted or replaced would succeed, and be lost all the same. */
  private checkUntouched(): boolean {
    const open = fstatSync(this.descriptor);
    if (!open.isFile()) return false;
    const named = statSync(this.path, { throwIfNoEntry: false });
    if (named?.ino !== open.ino || open.size !== this.size) {
      throw new Error("another program has moved or changed it");
    }
    return true;
  }

  private readBytes(from: number, most: number): Uint8Array {
    const bytes = new Uint8Array(Math.min(most, this.size - from));
    return bytes.subarray(0, readSync(this.descriptor, bytes, 0, bytes.length, from));
  }
}

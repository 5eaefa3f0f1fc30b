// Input from a pipe or a file. Setting up process.stdin takes longer than a whole scripted game,
// so what has already arrived is read directly, and the stream is started only to wait for more.
import { fstatSync, readSync } from "node:fs";
import { LineSplitter } from "../../record/line-splitter.js";

interface NodeInternals {
  binding(name: "pipe_wrap"): { Pipe: new (kind: 0) => { open(descriptor: number): number } };
}

export class PipedInput {
  private readonly decoder = new TextDecoder();
  private readonly lines: LineSplitter;
  private isStreaming = false;

  constructor(
    onLine: (line: string) => void,
    private readonly onEnd: () => void,
  ) {
    this.lines = new LineSplitter(onLine);
    this.readWhatHasArrived();
  }

  waitForMore(): void {
    if (this.isStreaming) return;
    this.isStreaming = true;
    process.stdin.on("data", (bytes: Buffer) => this.add(bytes));
    process.stdin.on("error", this.onEnd);
    process.stdin.on("end", () => this.end());
  }

  close(): void {
    if (this.isStreaming) process.stdin.destroy();
  }

  private readWhatHasArrived(): void {
    const bytes = new Uint8Array(4096);
    try {
      const kind = fstatSync(0);
      if (kind.isCharacterDevice() || (!kind.isFile() && !stopPipeFromWaiting())) return;
      // The second read finds the end of a short script.
      for (let reads = 0; reads < 2; reads++) {
        const count = readSync(0, bytes);
        if (count === 0) this.end();
        else this.add(bytes.subarray(0, count));
      }
    } catch {
      // No more has come yet, or this Node has no short cut. The stream copes with both.
    }
  }

  private add(bytes: Uint8Array): void {
    this.lines.add(this.decoder.decode(bytes, { stream: true }));
  }

  private end(): void {
    this.lines.end();
    this.onEnd();
  }
}

/** A read that waits would be deaf to Ctrl-C. Node has no public switch for this. */
function stopPipeFromWaiting(): boolean {
  if (process.platform === "win32") return false;
  const { Pipe } = (process as unknown as NodeInternals).binding("pipe_wrap");
  return new Pipe(0).open(0) === 0;
}

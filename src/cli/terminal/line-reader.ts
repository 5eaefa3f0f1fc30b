// Reads lines. Typed, pasted and piped input all give the same dialogue, with no line lost.
import { createInterface, type Interface } from "node:readline";
import { type Readable, Transform } from "node:stream";
import { shorten } from "../../game/text.js";
import { type Decoder, detectEncoding, LineSplitter, makeDecoder } from "../../record/decode.js";
import { interruption, UserExit } from "../exit.js";
import { Keyboard } from "./keyboard.js";
import { drainOutput, say, wrapToScreen, write } from "./output.js";

export class LineReader {
  readonly #keyboard: Keyboard | null;
  readonly #readline: Interface;
  /** Unlike readline's question(), this keeps the lines that come before they are asked for. */
  readonly #lines: AsyncIterator<string>;
  #bufferedLines = 0;
  #isClosed = false;

  constructor({ hasHiddenInput = false }: { hasHiddenInput?: boolean } = {}) {
    // Line editing writes escape codes, which do not belong in a pipe, but only it can hide input.
    const isInteractive = process.stdin.isTTY && (hasHiddenInput || process.stdout.isTTY);
    this.#keyboard = isInteractive ? new Keyboard() : null;
    this.#readline = this.#keyboard?.editor ?? createInterface(decodeLines(process.stdin));
    this.#lines = this.#readline[Symbol.asyncIterator]();
    this.#readline.on("line", () => this.#bufferedLines++);
    this.#readline.on("close", () => {
      this.#isClosed = true;
    });
    this.#readline.on("SIGINT", () => this.#interrupt());
    process.removeAllListeners("SIGINT").on("SIGINT", () => this.#interrupt());
    // process.exit restores the terminal's mode and releases the file lock.
    process.on("SIGHUP", () => process.exit(129)).on("SIGTERM", () => process.exit(143));
  }

  async readLine(prompt: string, isHidden: boolean): Promise<string> {
    await drainOutput();
    const isEchoed = !isHidden && this.#bufferedLines === 0 && !this.#isClosed;
    const keyboard = isEchoed ? this.#keyboard : null;
    if (keyboard) keyboard.prompt(wrapToScreen(prompt));
    else write(wrapToScreen(prompt));
    // A read error, as when the window is closed, counts as the end of input.
    const next = await this.#lines.next().catch(() => null);
    const isInterrupted = interruption.signal.aborted;
    if (next === null || next.done || isInterrupted) {
      say("");
      throw new UserExit(isInterrupted ? "interrupt" : "end of input");
    }
    this.#bufferedLines -= 1;
    if (!keyboard) say(isHidden ? "" : shorten(next.value));
    return next.value;
  }

  close(): void {
    this.#readline.close();
    process.stdin.destroy();
  }

  #interrupt(): void {
    interruption.abort();
    this.#readline.close();
  }
}

/** Readline reads only UTF-8, and buffers a line of any length, which could exhaust the memory. */
function decodeLines(input: Readable): Readable {
  let decoder: Decoder | undefined;
  let unread: Buffer = Buffer.alloc(0);
  const lines = new LineSplitter((line) => output.push(`${line}\n`));
  const output: Transform = new Transform({
    transform(bytes: Buffer, _encoding, done): void {
      unread = Buffer.concat([unread, bytes]);
      const isPartialBom = unread.length === 1 && unread[0] >= 0xfe;
      if (!isPartialBom) decoder ??= makeDecoder(detectEncoding(unread) ?? "utf-8");
      if (decoder) {
        lines.add(decoder.decode(unread, { stream: true }));
        unread = Buffer.alloc(0);
      }
      done();
    },
    flush(done): void {
      lines.end();
      done();
    },
  });
  return input.on("error", () => output.end()).pipe(output);
}

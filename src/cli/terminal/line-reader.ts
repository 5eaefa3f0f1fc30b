// Reads lines. Typed, pasted and piped input all give the same dialogue, with no line lost.
import { createInterface, type Interface } from "node:readline";
import { type Readable, Transform } from "node:stream";
import { shorten } from "../../game/text.js";
import { type Decoder, detectEncoding, LineSplitter, makeDecoder } from "../../record/decode.js";
import { interruption, Leaving } from "../exit.js";
import { Keyboard } from "./keyboard.js";
import { fit, outputTaken, say, write } from "./output.js";

export class LineReader {
  readonly #keyboard: Keyboard | null;
  readonly #readline: Interface;
  /** Unlike readline's question(), this keeps the lines that come before they are asked for. */
  readonly #lines: AsyncIterator<string>;
  #linesAhead = 0;
  #isClosed = false;

  constructor({ mustHide = false }: { mustHide?: boolean } = {}) {
    // Line editing draws with codes that have no place in a pipe, but only it can hide keys.
    const isTyped = process.stdin.isTTY && (mustHide || process.stdout.isTTY);
    this.#keyboard = isTyped ? new Keyboard() : null;
    this.#readline = this.#keyboard?.editor ?? createInterface(asShortLines(process.stdin));
    this.#lines = this.#readline[Symbol.asyncIterator]();
    this.#readline.on("line", () => this.#linesAhead++);
    this.#readline.on("close", () => {
      this.#isClosed = true;
    });
    this.#readline.on("SIGINT", () => this.#interrupt());
    process.removeAllListeners("SIGINT").on("SIGINT", () => this.#interrupt());
    // An orderly exit gives the terminal back and lets go of the file.
    process.on("SIGHUP", () => process.exit(129)).on("SIGTERM", () => process.exit(143));
  }

  async readLine(prompt: string, isHidden: boolean): Promise<string> {
    await outputTaken();
    const showsKeys = !isHidden && this.#linesAhead === 0 && !this.#isClosed;
    const typing = showsKeys ? this.#keyboard : null;
    if (typing) typing.prompt(fit(prompt));
    else write(fit(prompt));
    // Input that fails, as when its window is closed, has ended.
    const next = await this.#lines.next().catch(() => null);
    const isInterrupted = interruption.signal.aborted;
    if (next === null || next.done || isInterrupted) {
      say("");
      throw new Leaving(isInterrupted ? "interrupt" : "end of input");
    }
    this.#linesAhead -= 1;
    if (!typing) say(isHidden ? "" : shorten(next.value));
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

/** Readline knows only UTF-8. And it keeps a line of any length, which could fill the memory. */
function asShortLines(input: Readable): Readable {
  let decoder: Decoder | undefined;
  let unread: Buffer = Buffer.alloc(0);
  const lines = new LineSplitter((line) => cut.push(`${line}\n`));
  const cut: Transform = new Transform({
    transform(bytes: Buffer, _encoding, done): void {
      unread = Buffer.concat([unread, bytes]);
      const isHalfAMark = unread.length === 1 && unread[0] >= 0xfe;
      if (!isHalfAMark) decoder ??= makeDecoder(detectEncoding(unread) ?? "utf-8");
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
  return input.on("error", () => cut.end()).pipe(cut);
}

// Turns bytes into text, and text into lines.

export type Encoding = "utf-8" | "utf-16le" | "utf-16be";

export interface Decoder {
  decode(bytes?: Uint8Array, options?: { stream: boolean }): string;
}

// Node and browsers both have this class, but the language itself does not declare it.
declare const TextDecoder: new (encoding: Encoding) => Decoder;

/** This many bytes from the start of a file are enough to tell how it is encoded. */
export const SAMPLE_BYTES = 512;

export function makeDecoder(encoding: Encoding): Decoder {
  return new TextDecoder(encoding);
}

/** Null means that the bytes are not text at all. */
export function detectEncoding(start: Uint8Array): Encoding | null {
  const sample = start.subarray(0, SAMPLE_BYTES);
  const encoding = likelyEncoding(sample);
  const text = makeDecoder(encoding).decode(sample, { stream: true });
  // biome-ignore lint/suspicious/noControlCharactersInRegex: text has few of these, other data many
  const controls = text.match(/[\x01-\x06\x0e-\x19\x1c-\x1f]/g)?.length ?? 0;
  // Zeros below the first line may be text in a second encoding.
  return /^.*\0|\0\0/.test(text) || controls > text.length / 10 ? null : encoding;
}

function likelyEncoding(sample: Uint8Array): Encoding {
  if (sample[0] === 0xff && sample[1] === 0xfe) return "utf-16le";
  if (sample[0] === 0xfe && sample[1] === 0xff) return "utf-16be";
  // Without a byte order mark, UTF-16 shows itself by a zero beside each plain letter or digit.
  if (sample.includes(10) && sample.indexOf(0) > sample.indexOf(10) + 1) return "utf-8";
  const zeros = [0, 0];
  for (let index = 0; index < sample.length; index++) if (sample[index] === 0) zeros[index % 2]++;
  if (zeros[1] > sample.length / 4) return "utf-16le";
  return zeros[0] > sample.length / 4 ? "utf-16be" : "utf-8";
}

/** UTF-16 read as UTF-8 is full of zeros. The other way round, each two letters become a rare one. */
export function isInAnotherEncoding(line: string): boolean {
  if (line.charCodeAt(0) < 0x900) return /\0.\0/.test(line);
  const bytes = String.fromCharCode(
    ...new Uint8Array(Uint16Array.from(line, (one) => one.charCodeAt(0)).buffer),
  );
  return /\d\d.{0,20}(pico|fermi|bagel)/is.test(bytes) || /\0.\0/.test(line);
}

export const MAX_LINE_LENGTH = 10_000;

/** Cuts text into lines as it arrives in pieces. LF, CRLF and CR all end a line. */
export class LineSplitter {
  /** The line so far, or null while the rest of one that is too long goes by. */
  #line: string | null = "";
  #afterReturn = false;

  /** A line over the limit is passed on at once, as far as it has come, and the rest is dropped. */
  constructor(private readonly onLine: (line: string) => void) {}

  add(text: string): void {
    if (text === "") return;
    // A CRLF may be cut in two between pieces.
    const rest = this.#afterReturn && text[0] === "\n" ? text.slice(1) : text;
    this.#afterReturn = text.endsWith("\r");
    const parts = rest.split(/\r\n?|\n/);
    for (let index = 0; index < parts.length; index++) {
      if (index > 0) this.#finishLine();
      if (this.#line === null) continue;
      this.#line += parts[index];
      if (this.#line.length > MAX_LINE_LENGTH) {
        this.onLine(this.#line);
        this.#line = null;
      }
    }
  }

  end(): void {
    if (this.#line !== "") this.#finishLine();
  }

  #finishLine(): void {
    if (this.#line !== null) this.onLine(this.#line);
    this.#line = "";
  }
}

export const LONGEST_LINE = 10_000;

/** Cuts text into lines as it arrives in pieces. LF, CRLF and CR all end a line. */
export class LineSplitter {
  /** The line so far, or null while the rest of one that is too long goes by. */
  #line: string | null = "";
  #afterReturn = false;

  /** A line over the limit is handed on at once, as far as it has come, and the rest is dropped. */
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
      if (this.#line.length > LONGEST_LINE) {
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

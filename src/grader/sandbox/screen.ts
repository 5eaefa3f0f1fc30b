// Reads a program's output as a person would see it, through a terminal emulator.
import xterm from "@xterm/headless";

export const SCREEN_SIZE = { cols: 200, rows: 50 };
const SCROLLBACK = { limit: 1200, kept: 100 };

export class Screen {
  readonly #terminal = new xterm.Terminal({
    ...SCREEN_SIZE,
    scrollback: SCROLLBACK.limit,
    allowProposedApi: true,
    logLevel: "off",
  });
  /** The rows as they were last read, starting with the buffer's row `#top`. */
  #rows: string[] = [];
  #top = 0;
  /** Lines that were printed since the last read, and then erased. */
  #erased: string[] = [];
  #parsed: Promise<void> = Promise.resolve();

  /** `reply` gets the terminal's answers to queries, such as for the cursor's position. */
  constructor(reply: (data: string) => void) {
    const { parser } = this.#terminal;
    this.#terminal.onData(reply);
    // A clue that is shown and then cleared away was still shown. False lets the erasing go ahead.
    parser.registerCsiHandler({ final: "J" }, ([mode]) => this.#beforeErase(Number(mode)));
    parser.registerEscHandler({ final: "c" }, () => this.#beforeErase(2) || this.#beforeErase(3));
  }

  write(bytes: Uint8Array): void {
    this.#parsed = new Promise((done) => this.#terminal.write(bytes, done));
  }

  /** What has been printed since `markRead`. It ends in a newline if the cursor is on an empty line. */
  async unread(): Promise<string> {
    await this.#parsed;
    const lines = [...this.#erased, ...this.#changedLines()];
    const isAtLineStart = this.#terminal.buffer.active.cursorX === 0;
    return lines.join("\n") + (lines.length > 0 && isAtLineStart ? "\n" : "");
  }

  markRead(): void {
    if (this.#terminal.buffer.active.baseY > SCROLLBACK.kept) this.#terminal.clear();
    this.#erased = [];
    this.#remember();
  }

  close(): void {
    this.#terminal.dispose();
  }

  #remember(): void {
    const buffer = this.#terminal.buffer.active;
    this.#top = buffer.baseY;
    this.#rows = Array.from(
      { length: SCREEN_SIZE.rows },
      (_, row) => buffer.getLine(this.#top + row)?.translateToString(true) ?? "",
    );
  }

  #changedLines(): string[] {
    const buffer = this.#terminal.buffer.active;
    const top = Math.min(this.#top, buffer.baseY);
    const lines: string[] = [];
    for (let row = top; row < buffer.length; row++) {
      const line = buffer.getLine(row);
      const [now, before] = [line?.translateToString(true) ?? "", this.#rows[row - top] ?? ""];
      if (now === before || now === "") continue;
      const added = now.startsWith(before) ? now.slice(before.length) : now;
      lines.push(line?.isWrapped ? `${lines.pop() ?? ""}${added}` : added);
    }
    return lines;
  }

  /** The modes are 0 for below the cursor, 1 for above it, 2 for the screen and 3 for the scrollback. */
  #beforeErase(mode: number): false {
    const { cursorX, cursorY } = this.#terminal.buffer.active;
    this.#erased.push(...this.#changedLines());
    this.#remember();
    if (mode === 0)
      this.#rows = [...this.#rows.slice(0, cursorY), this.#rows[cursorY].slice(0, cursorX)];
    if (mode === 1) this.#rows.fill("", 0, cursorY);
    if (mode === 2) this.#rows = [];
    if (mode === 3) this.#top = 0;
    return false;
  }
}

/** Takes away the echo of a typed line, which a line editor may draw after its prompt again. */
export function withoutEcho(text: string, typed: string): string {
  const [first, ...rest] = text.split("\n");
  if (typed === "") return text;
  if (first.trimEnd().endsWith(typed)) return rest.join("\n");
  return first.startsWith(typed) ? text.slice(typed.length) : text;
}

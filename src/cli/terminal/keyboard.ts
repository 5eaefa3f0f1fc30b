// Line editing, for input that comes from a real terminal.
import { createInterface, type Interface } from "node:readline";
import { PassThrough, Writable } from "node:stream";
import stringWidth from "fast-string-width";
import { isDumbTerminal, write } from "./output.js";

const CTRL_Y = "\x19";
const BACKSPACES = ["\x7f", "\b"];

export class Keyboard {
  readonly editor: Interface;
  readonly #keys = new PassThrough();
  /** Keys are echoed only at a prompt. Lines that were pasted ahead are shown at their own prompts. */
  #isEchoing = false;

  constructor() {
    const echo = new Writable({
      write: (keys: Buffer, _encoding, done) => {
        if (this.#isEchoing) process.stdout.write(keys);
        done();
      },
    });
    this.editor = createInterface({
      input: this.#keys,
      output: Object.defineProperty(echo, "columns", { get: () => process.stdout.columns }),
      terminal: true,
      crlfDelay: Infinity,
      historySize: 0, // The up arrow must not bring a hidden secret back.
    });
    this.editor.on("line", () => {
      this.#isEchoing = false;
    });
    this.editor.on("SIGTSTP", () => this.#suspend());
    this.editor.on("close", () => process.stdin.setRawMode(false));
    process.stdin.setRawMode(true).setEncoding("utf8");
    process.stdin.on("data", (chunk: string) => this.#handleInput(chunk));
    process.stdin.on("end", () => this.#keys.end()).on("error", () => this.#keys.end());
  }

  /** Shows the prompt, and echoes one line. */
  prompt(text: string): void {
    this.#isEchoing = true;
    this.editor.setPrompt(text);
    this.editor.prompt(true);
    if (isDumbTerminal()) write(this.editor.line); // Readline leaves out what was typed ahead.
  }

  /** Readline adds a chunk at the end of the line, wherever the cursor is. So edits are sent key by key. */
  #handleInput(chunk: string): void {
    const isPlainPaste =
      this.editor.cursor === this.editor.line.length && !/[^\r\n -~\xa0-\uffff]/.test(chunk);
    for (const key of isPlainPaste ? [chunk] : chunk) {
      if (key === CTRL_Y) continue; // It brings erased text back, which may be a hidden secret.
      if (isDumbTerminal() && BACKSPACES.includes(key)) this.#backspace();
      else this.#keys.write(key);
    }
  }

  /** Readline does no editing on a terminal that cannot move its cursor. */
  #backspace(): void {
    const characters = [...this.editor.line];
    const last = characters.pop() ?? "";
    const line = characters.join("");
    Object.assign(this.editor, { line, cursor: line.length });
    if (this.#isEchoing) write("\b \b".repeat(stringWidth(last)));
  }

  /** Ctrl-Z must stop the whole job. If "npm start" ran on, the shell would never come back. */
  #suspend(): void {
    process.stdin.setRawMode(false);
    process.kill(0, "SIGTSTP"); // This returns when the job is resumed.
    process.stdin.setRawMode(true);
    if (this.#isEchoing) this.editor.prompt(true);
  }
}

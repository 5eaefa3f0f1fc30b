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
  /** Keys are shown only while a question waits for them. Pasted lines get their turn later. */
  #showsKeys = false;

  constructor() {
    const echo = new Writable({
      write: (keys: Buffer, _encoding, done) => {
        if (this.#showsKeys) process.stdout.write(keys);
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
      this.#showsKeys = false;
    });
    this.editor.on("SIGTSTP", () => this.#suspend());
    this.editor.on("close", () => process.stdin.setRawMode(false));
    process.stdin.setRawMode(true).setEncoding("utf8");
    process.stdin.on("data", (burst: string) => this.#take(burst));
    process.stdin.on("end", () => this.#keys.end()).on("error", () => this.#keys.end());
  }

  /** Shows the prompt, and the keys of one line. */
  prompt(text: string): void {
    this.#showsKeys = true;
    this.editor.setPrompt(text);
    this.editor.prompt(true);
    if (isDumbTerminal()) write(this.editor.line); // Readline leaves out what was typed ahead.
  }

  /** Readline adds a burst at the end of the line, wherever the cursor is. So edits go key by key. */
  #take(burst: string): void {
    const isPlainPaste =
      this.editor.cursor === this.editor.line.length && !/[^\r\n -~\xa0-\uffff]/.test(burst);
    for (const key of isPlainPaste ? [burst] : burst) {
      if (key === CTRL_Y) continue; // It brings erased text back, which may be a hidden secret.
      if (isDumbTerminal() && BACKSPACES.includes(key)) this.#rubOut();
      else this.#keys.write(key);
    }
  }

  /** Readline does no editing on a terminal that cannot move its cursor. */
  #rubOut(): void {
    const characters = [...this.editor.line];
    const last = characters.pop() ?? "";
    const line = characters.join("");
    Object.assign(this.editor, { line, cursor: line.length });
    if (this.#showsKeys) write("\b \b".repeat(stringWidth(last)));
  }

  /** Ctrl-Z must stop the whole job. If "npm start" ran on, the shell would never come back. */
  #suspend(): void {
    process.stdin.setRawMode(false);
    process.kill(0, "SIGTSTP"); // This returns when the job goes on.
    process.stdin.setRawMode(true);
    if (this.#showsKeys) this.editor.prompt(true);
  }
}

// Line editing, for input that comes from a real terminal.
import { createInterface, type Interface } from "node:readline";
import { Writable } from "node:stream";

export class Keyboard {
  readonly editor: Interface;
  /** Keys are shown only while a question waits for them. Pasted lines get their turn later. */
  private showsKeys = false;

  constructor() {
    const echo = new Writable({
      write: (keys: Buffer, _encoding, done): void => {
        if (this.showsKeys) process.stdout.write(keys);
        done();
      },
    });
    this.editor = createInterface({
      input: process.stdin,
      output: Object.defineProperty(echo, "columns", { get: () => process.stdout.columns }),
      terminal: true,
      crlfDelay: Infinity,
      historySize: 0, // The up arrow must not bring a hidden secret back.
    });
    this.editor.on("line", () => {
      this.showsKeys = false;
    });
    this.editor.on("SIGTSTP", () => this.suspend());
  }

  /** Ctrl-Z must stop the whole job. If "npm start" ran on, the shell would never come back. */
  private suspend(): void {
    process.stdin.setRawMode(false);
    process.kill(0, "SIGTSTP"); // This returns when the job goes on.
    process.stdin.setRawMode(true);
    if (this.showsKeys) this.editor.prompt(true);
  }

  /** Shows the prompt, and the keys of one line. */
  prompt(text: string): void {
    this.showsKeys = true;
    this.editor.setPrompt(text);
    this.editor.prompt(true);
  }
}

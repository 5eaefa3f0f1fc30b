// Reads lines. Typed, pasted and piped input all give the same dialogue, with no line lost.
import { shorten } from "../../game/text.js";
import type { Keyboard } from "./keyboard.js";
import { onScreen, say, write } from "./output.js";
import { PipedInput } from "./piped-input.js";

/** Thrown out of any question when the player leaves. */
export class Leaving extends Error {
  constructor(readonly how: "quit" | "end of input" | "interrupt") {
    super(how);
  }
}

export class Terminal {
  private readonly waiting: string[] = [];
  private readonly pipe: PipedInput | null = null;
  private leaving: Leaving | null = null;
  private wake: () => void = () => {};

  /** Line editing draws with codes that have no place in a pipe, but only it can hide keys. */
  static async open({ mustHide = false }: { mustHide?: boolean } = {}): Promise<Terminal> {
    const isTyped = (mustHide || onScreen()) && process.stdin.isTTY;
    return new Terminal(isTyped ? new (await import("./keyboard.js")).Keyboard() : null);
  }

  private constructor(private readonly keyboard: Keyboard | null) {
    if (keyboard) {
      keyboard.editor.on("line", (line) => this.arrive(line));
      keyboard.editor.on("close", () => this.leave("end of input"));
      keyboard.editor.on("error", () => this.leave("end of input"));
      keyboard.editor.on("SIGINT", () => this.leave("interrupt"));
    } else {
      this.pipe = new PipedInput(
        (line) => this.arrive(line),
        () => this.leave("end of input"),
      );
    }
    process.removeAllListeners("SIGINT").on("SIGINT", () => this.leave("interrupt"));
    // An orderly exit gives the terminal back and lets go of the file.
    process.on("SIGHUP", () => process.exit(129)).on("SIGTERM", () => process.exit(143));
  }

  async readLine(prompt: string, isHidden: boolean): Promise<string> {
    const mustWait = this.waiting.length === 0 && this.leaving === null;
    const typing = mustWait && !isHidden ? this.keyboard : null;
    if (typing) typing.prompt(prompt);
    else write(prompt);
    if (mustWait) {
      this.pipe?.waitForMore();
      await new Promise<void>((resolve) => {
        this.wake = resolve;
      });
    }
    const line = this.waiting.shift();
    if (line === undefined) {
      say("");
      throw this.leaving;
    }
    if (!typing) say(isHidden ? "" : shorten(line));
    return line;
  }

  close(): void {
    this.keyboard?.editor.close();
    this.pipe?.close();
  }

  private arrive(line: string): void {
    this.waiting.push(line);
    this.wake();
  }

  private leave(how: Leaving["how"]): void {
    this.leaving ??= new Leaving(how);
    if (how === "interrupt") this.waiting.length = 0;
    this.wake();
  }
}

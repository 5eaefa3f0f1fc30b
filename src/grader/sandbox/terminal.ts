// One run of a program in a pseudo-terminal.
import { readSync } from "node:fs";
import { dirname } from "node:path";
import { StringDecoder } from "node:string_decoder";
import { setTimeout as sleep } from "node:timers/promises";
import type { IPty, spawn } from "@lydell/node-pty";
import type { Output, Terminal } from "../dialogue/terminal.js";
import { type Activity, activityOf, processTree } from "./activity.js";
import { onExit } from "./cleanup.js";
import { changedFiles, ignoreErrors, list, remove } from "./folders.js";
import { LIMITS } from "./limits.js";
import { launch, type Workspace } from "./sandbox.js";
import { plainText, withoutEcho } from "./screen-text.js";

export interface Terminals {
  readonly spawn: typeof spawn;
  /** Without /proc, only an idle timeout tells that a program is waiting. */
  readonly usesProc: boolean;
}

/** Outside Windows the package has these too, though its types leave them out. */
type Pty = IPty & { readonly fd: number; on(event: "end", listener: () => void): void };

/** How many milliseconds of silence mean that a program is waiting, after each kind of text. */
const IDLE_TIMEOUT = { prompt: 40, unfinishedLine: 300, finishedLine: 700, start: 4000 };
/** By then a typed line has reached the program, even one that turned the echo off. */
const DELIVERY = 200;
/** A reader that has not woken by then never will. */
const WAKING = 2000;
const PROMPT = /[:?>][ \t]*$/;
const MAY_BE_PROMPT = /[^\s.!…] *$/;
const chunk = Buffer.alloc(4096);

export class PtyRun implements Terminal {
  readonly #pty: Pty;
  readonly #place: Workspace;
  readonly #usesProc: boolean;
  readonly #decoder = new StringDecoder();
  readonly #stop: () => void;
  readonly #exit: Promise<void>;
  #unread = "";
  #heardAt = performance.now();
  #hasSpoken = false;
  /** The longest gap between single letters, for a program that prints them one by one. */
  #letterGap = 0;
  #hasExited = false;
  #end: Output["state"] | null = null;

  constructor({ spawn, usesProc }: Terminals, place: Workspace, words: readonly string[]) {
    const { file, args, cwd, env, stop } = launch(place, words);
    this.#place = place;
    this.#usesProc = usesProc;
    this.#pty = spawn(file, args, { cwd, env, cols: 250, rows: 50, encoding: null }) as Pty;
    this.#pty.onData((data) => this.#hear(Buffer.from(data)));
    // Node takes a hang-up for the end, even while there is more to read.
    if (process.platform !== "win32") this.#pty.on("end", () => this.#drain());
    const watch = setInterval(() => this.#watch(), 250);
    this.#stop = onExit(() => {
      clearInterval(watch);
      stop(this.#pty.pid, this.#hasExited);
    });
    this.#exit = new Promise((done) =>
      this.#pty.onExit(({ exitCode, signal }) => {
        this.#hasExited = true;
        this.#finish(exitCode === 0 && !signal ? "ended" : "crashed");
        done();
      }),
    );
  }

  async talk(line: string | null, isComplete: (text: string) => boolean): Promise<Output> {
    const earlier = plainText(this.#take());
    const typed = this.#end === null ? line : null;
    const before = this.#activity(typed !== null);
    if (typed !== null) this.#pty.write(`${typed}\r`);
    const began = performance.now();
    let text = earlier;
    let seen = 0;
    let mark: string | null = null;
    for (;;) {
      const waited = performance.now() - began;
      if (waited > LIMITS.answerSeconds * 1000) this.#finish("busy");
      // Until the echo comes, the program may still be waiting for the line that was just typed.
      const isDelivered = typed === null || this.#unread.includes("\n") || waited > DELIVERY;
      const activity = this.#activity(isDelivered);
      if (activity.kind === "reading") this.#drain();
      const isNew = this.#unread.length > seen && (isDelivered || this.#end !== null);
      if (isNew) {
        seen = this.#unread.length;
        text =
          earlier + (typed === null ? plainText(this.#unread) : withoutEcho(this.#unread, typed));
      }
      if (this.#end !== null || (isNew && isComplete(text))) break;
      // Threads are looked at one by one, so only two looks that agree can be trusted.
      const isSteady = activity.kind !== "reading" || activity.mark === mark;
      // On a busy computer, the echo can come well before the program is woken to read the line.
      const isAsleep = before.kind === "reading" && before.mark === mark && waited < WAKING;
      const quiet = performance.now() - Math.max(began, this.#heardAt);
      const isWaiting = isSteady && !isAsleep && !isNew;
      if (isWaiting && quiet >= this.#patience(activity, text.slice(-80))) break;
      const isFirstLook = activity.kind === "reading" && (!isSteady || isNew);
      mark = activity.kind === "reading" ? activity.mark : null;
      await (isFirstLook ? new Promise(setImmediate) : sleep(Math.min(1 + waited / 10, 20)));
    }
    this.#take();
    // A traceback would name the temporary folder, which means nothing to a student.
    return { text: text.replaceAll(`${this.#place.copy}/`, ""), state: this.#end ?? "waiting" };
  }

  async files(): Promise<Map<string, string>> {
    return changedFiles(this.#place.copy, this.#place.start);
  }

  async close(): Promise<void> {
    this.#finish("ended");
    await this.#exit;
    remove(dirname(this.#place.copy));
  }

  #activity(isDelivered: boolean): Activity {
    if (!isDelivered || this.#end !== null) return { kind: "working" };
    return this.#usesProc ? activityOf(this.#pty.pid) : { kind: "unknown" };
  }

  /** How long a silence must last before it counts as waiting, given how the text ends. */
  #patience(activity: Activity, end: string): number {
    if (activity.kind === "working") return Number.POSITIVE_INFINITY;
    if (activity.kind === "reading") {
      // Node listens to the keyboard even in a pause, and sets long timers of its own.
      if (activity.timer === null || (activity.timer > 1000 && MAY_BE_PROMPT.test(end))) return 0;
      return Math.min(
        activity.timer + IDLE_TIMEOUT.unfinishedLine,
        (LIMITS.answerSeconds - 3) * 1000,
      );
    }
    if (!this.#hasSpoken) return IDLE_TIMEOUT.start;
    if (PROMPT.test(end)) return IDLE_TIMEOUT.prompt + 3 * this.#letterGap;
    return /(^|\n)$/.test(end) ? IDLE_TIMEOUT.finishedLine : IDLE_TIMEOUT.unfinishedLine;
  }

  #take(): string {
    const text = this.#unread;
    this.#unread = "";
    return text;
  }

  #hear(bytes: Buffer): void {
    if (this.#end !== null) return;
    const now = performance.now();
    const gap = now - this.#heardAt;
    if (bytes.length === 1 && gap < IDLE_TIMEOUT.unfinishedLine)
      this.#letterGap = Math.max(this.#letterGap, gap);
    this.#heardAt = now;
    this.#hasSpoken = true;
    this.#unread += this.#decoder.write(bytes);
    if (this.#unread.length > LIMITS.output) this.#finish("flooding");
  }

  /** Takes what has been printed, but is still on its way through the terminal. */
  #drain(): void {
    while (this.#end === null) {
      const length = ignoreErrors(() => readSync(this.#pty.fd, chunk));
      if (!length) return;
      this.#hear(chunk.subarray(0, length));
    }
  }

  /** The system limits each file and each process, but not how many there are. */
  #watch(): void {
    const isFull = ignoreErrors(() => list(dirname(this.#place.copy), 2) === null);
    if (isFull || processTree(this.#pty.pid).length > LIMITS.processes) this.#finish("flooding");
  }

  #finish(state: Output["state"]): void {
    this.#end ??= state;
    this.#stop();
  }
}

// One run of a program in a pseudo-terminal.
import { chownSync, readSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { IPty } from "@lydell/node-pty";
import type { Output, RunState, Terminal } from "../dialogue/terminal.js";
import { type Activity, activityOf, cpuSecondsOf, processTree } from "./activity.js";
import { onExit } from "./cleanup.js";
import { changedFiles, ignoreErrors, isOverLimit, remove } from "./folders.js";
import { LIMITS } from "./limits.js";
import { launch, type Workspace } from "./sandbox.js";
import { SCREEN_SIZE, Screen, withoutEcho } from "./screen.js";

/** Outside Windows the package has these too, though its types leave them out. */
type Pty = IPty & {
  readonly fd: number;
  readonly ptsName: string;
  on(event: "end", listener: () => void): void;
};

/** Without /proc, this many milliseconds of silence mean that a program is waiting. */
const IDLE_TIMEOUT = { prompt: 40, unfinishedLine: 300, finishedLine: 700, start: 8000 };
/** By then a typed line has reached the program, even one that turned the echo off. */
const DELIVERY_MS = 200;
/** A reader that has not woken by then never will. */
const WAKE_UP_MS = 3000;
const PROMPT = /[:?>][ \t]*$/;
const MAY_BE_PROMPT = /[^\s.!…] *$/;
/** What runtimes print for an uncaught error. A bare status such as exit(1) may be deliberate. */
const STACK_TRACE = /Traceback|Exception|Error\b|panic|not found/;
const IS_WINDOWS = process.platform === "win32";
const chunk = Buffer.alloc(4096);

export class PtyRun implements Terminal {
  readonly #pty: Pty;
  readonly #workspace: Workspace;
  readonly #screen = new Screen((reply) => this.#send(reply));
  readonly #stop: () => void;
  readonly exited: Promise<void>;
  #unreadBytes = 0;
  #hasEchoed = false;
  #heardAt = performance.now();
  #hasPrinted = false;
  /** The longest gap between single letters, for a program that prints them one by one. */
  #letterGap = 0;
  /** The state of the program's reader at the latest look, and when input was last sent to it. */
  #mark: string | null = null;
  #sent: { readonly mark: string | null; readonly at: number } = { mark: null, at: 0 };
  #exit: { readonly exitCode: number; readonly signal?: number } | null = null;
  #end: RunState | null = null;

  constructor(workspace: Workspace, command: readonly string[]) {
    const { file, args, commandLine, cwd, env, stop } = launch(workspace, command);
    const { spawn } = workspace.runner;
    this.#workspace = workspace;
    this.#pty = spawn(file, commandLine ?? args, {
      cwd,
      env,
      ...SCREEN_SIZE,
      encoding: null,
    }) as Pty;
    const { user } = workspace;
    if (user !== null) ignoreErrors(() => chownSync(this.#pty.ptsName, user, user));
    this.#pty.onData((data) => this.#hear(Buffer.from(data)));
    // Node takes a hang-up for the end, even while there is more to read.
    if (!IS_WINDOWS) this.#pty.on("end", () => this.#drain());
    const watch = setInterval(() => this.#enforceLimits(), 250);
    this.#stop = onExit(() => {
      clearInterval(watch);
      stop(this.#pty.pid, this.#exit !== null);
      // Only this ends the package's worker thread, which would keep us from exiting.
      if (IS_WINDOWS) ignoreErrors(() => this.#pty.kill());
    });
    this.exited = new Promise((done) =>
      this.#pty.onExit((exit) => {
        this.#exit = exit;
        this.#finish("ended");
        done();
      }),
    );
  }

  async talk(line: string | null, isComplete: (text: string) => boolean): Promise<Output> {
    const earlier = this.#unreadBytes > 0 ? await this.#takeText() : "";
    const typed = this.#end === null ? line : null;
    this.#hasEchoed = typed === null;
    if (typed !== null) this.#send(`${typed}\r`);
    const read = async (): Promise<string> =>
      earlier + withoutEcho(await this.#screen.unread(), typed ?? "");

    await this.#waitForPrompt(read, isComplete, typed !== null);
    const text = await read();
    this.#markRead();
    // A traceback would name the temporary folder, which means nothing to a student.
    return { text: text.replaceAll(`${this.#workspace.copy}/`, ""), state: this.#stateAfter(text) };
  }

  async files(): Promise<Map<string, string>> {
    return changedFiles(this.#workspace.copy, this.#workspace.start);
  }

  async close(): Promise<void> {
    this.#finish("ended");
    await this.exited;
    this.#screen.close();
    remove(dirname(this.#workspace.copy));
  }

  async #waitForPrompt(
    read: () => Promise<string>,
    isComplete: (text: string) => boolean,
    isAnswer: boolean,
  ): Promise<void> {
    const began = performance.now();
    let text = "";
    let seenBytes = 0;
    this.#mark = null;
    let cpuBefore: number | undefined;
    while (this.#end === null) {
      const waited = performance.now() - began;
      // Until the echo comes, the program may still be waiting for the line that was just typed.
      const isDelivered = this.#hasEchoed || waited > DELIVERY_MS;
      const activity: Activity = isDelivered ? this.#activity() : { kind: "working" };
      // Threads are looked at one by one, so only two looks that agree can be trusted.
      const mark = activity.kind === "reading" ? activity.mark : null;
      const isSteady = mark === null || mark === this.#mark;
      this.#mark = mark;
      if (mark !== null) this.#drain();
      const isNew = isDelivered && this.#unreadBytes > seenBytes;
      if (isNew) {
        seenBytes = this.#unreadBytes;
        text = await read();
        this.#hasPrinted ||= text.trim() !== "";
      }
      const timeout = this.#idleTimeout(activity, text.slice(-80));
      if (text !== "" && timeout > 0 && Number.isFinite(timeout) && isComplete(text)) return;

      // On a busy computer, input can arrive well before the program is woken to read it.
      const isAsleep =
        mark !== null && mark === this.#sent.mark && performance.now() - this.#sent.at < WAKE_UP_MS;
      const idle = performance.now() - Math.max(began, this.#heardAt);
      if (isSteady && !isAsleep && !isNew && idle >= timeout) return;

      // CPU time does not depend on the load. A start may include a build, so it is not counted.
      if (isAnswer && waited > DELIVERY_MS) {
        const cpu = cpuSecondsOf(this.#pty.pid);
        cpuBefore ??= cpu;
        if (cpu - cpuBefore > LIMITS.answerCpuSeconds) this.#finish("busy");
      }
      if (waited > LIMITS.answerSeconds * 1000) this.#finish("busy");
      const isFirstLook = activity.kind === "reading" && (!isSteady || isNew);
      await (isFirstLook ? new Promise(setImmediate) : sleep(Math.min(1 + waited / 5, 40)));
    }
  }

  #activity(): Activity {
    return this.#workspace.runner.usesProc ? activityOf(this.#pty.pid) : { kind: "unknown" };
  }

  /** How long a silence must last before it counts as waiting, given how the text ends. */
  #idleTimeout(activity: Activity, end: string): number {
    if (activity.kind === "working") return Number.POSITIVE_INFINITY;
    if (activity.kind === "reading") {
      // Node listens to the keyboard even in a pause, and sets long timers of its own.
      if (activity.timer === null || (activity.timer > 1000 && MAY_BE_PROMPT.test(end))) return 0;
      return Math.min(activity.timer + IDLE_TIMEOUT.unfinishedLine, LIMITS.answerSeconds * 500);
    }
    if (!this.#hasPrinted) return IDLE_TIMEOUT.start;
    if (PROMPT.test(end)) return IDLE_TIMEOUT.prompt + 3 * this.#letterGap;
    return /(^|\n)$/.test(end) ? IDLE_TIMEOUT.finishedLine : IDLE_TIMEOUT.unfinishedLine;
  }

  #stateAfter(text: string): RunState {
    if (this.#end !== "ended" || this.#exit === null) return this.#end ?? "waiting";
    const { exitCode, signal } = this.#exit;
    // A shell gives 128 plus the signal, and Windows a large number.
    const wasKilled =
      Boolean(signal) || (exitCode > 128 && exitCode < 160) || Math.abs(exitCode) > 0xffff;
    if (wasKilled || (exitCode !== 0 && STACK_TRACE.test(text))) this.#end = "crashed";
    return this.#end;
  }

  #send(data: string): void {
    if (this.#end !== null) return;
    this.#sent = { mark: this.#mark, at: performance.now() };
    this.#pty.write(data);
  }

  async #takeText(): Promise<string> {
    const text = await this.#screen.unread();
    this.#markRead();
    return text;
  }

  #markRead(): void {
    this.#screen.markRead();
    this.#unreadBytes = 0;
  }

  #hear(bytes: Buffer): void {
    if (this.#end !== null) return;
    const now = performance.now();
    const gap = now - this.#heardAt;
    if (bytes.length === 1 && gap < IDLE_TIMEOUT.unfinishedLine)
      this.#letterGap = Math.max(this.#letterGap, gap);
    this.#heardAt = now;
    this.#hasEchoed ||= bytes.includes("\n");
    this.#unreadBytes += bytes.length;
    this.#screen.write(bytes);
    if (this.#unreadBytes > LIMITS.outputBytes) this.#finish("flooding");
  }

  /** Takes what has been printed, but is still on its way through the terminal. */
  #drain(): void {
    while (this.#end === null) {
      const length = ignoreErrors(() => readSync(this.#pty.fd, chunk));
      if (!length) return;
      this.#hear(Buffer.from(chunk.subarray(0, length)));
    }
  }

  /** The system limits each file and each process, but not how many there are. */
  #enforceLimits(): void {
    const isFull = isOverLimit(dirname(this.#workspace.copy));
    if (isFull || processTree(this.#pty.pid).length > LIMITS.processes) this.#finish("flooding");
  }

  #finish(state: RunState): void {
    this.#end ??= state;
    this.#stop();
  }
}

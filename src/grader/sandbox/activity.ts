// Asks Linux whether a program is waiting for the keyboard. For each thread, /proc shows the
// system call in which it rests: the call's number, and then its arguments.
import { closeSync, openSync, readdirSync, readlinkSync, readSync } from "node:fs";
import { ignoreErrors } from "./folders.js";

export type Activity =
  | { readonly kind: "working" | "unknown" }
  /** With a timer, it may be pausing and not asking. `mark` changes if any reader wakes. */
  | { readonly kind: "reading"; readonly timer: number | null; readonly mark: string };

type Calls = Readonly<Record<"read" | "select" | "poll" | "epoll" | "wait", readonly number[]>>;

const CALLS_BY_PROCESSOR: Readonly<Record<string, Calls | undefined>> = {
  x64: { read: [0, 19], select: [23, 270], poll: [7, 271], epoll: [232, 281], wait: [61, 202] },
  arm64: { read: [63, 65], select: [72], poll: [73], epoll: [22], wait: [98, 260] },
};
const CALLS = CALLS_BY_PROCESSOR[process.arch];

const buffer = Buffer.alloc(16_384);

/** This runs thousands of times for each program, and is twice as fast as readFileSync. */
function read(path: string): string {
  const file = openSync(path, "r");
  try {
    return buffer.toString("latin1", 0, readSync(file, buffer));
  } finally {
    closeSync(file);
  }
}

/** The folder in /proc of each thread, for a process and for each one below it. */
export function processTree(pid: number): string[][] {
  const pids = [String(pid)];
  const processes: string[][] = [];
  for (const member of pids) {
    const ids = ignoreErrors(() => readdirSync(`/proc/${member}/task`)) ?? [];
    const threads = ids.map((id) => `/proc/${member}/task/${id}`);
    processes.push(threads);
    for (const thread of threads)
      pids.push(...(ignoreErrors(() => read(`${thread}/children`).match(/\d+/g)) ?? []));
  }
  return processes;
}

/** The CPU time that a process and those below it have used. Linux counts it in hundredths of a second. */
export function cpuSecondsOf(pid: number): number {
  let ticks = 0;
  for (const thread of processTree(pid).flat()) {
    const fields = ignoreErrors(() => read(`${thread}/stat`).replace(/.*\) /s, "").split(" "));
    if (fields) ticks += Number(fields[11]) + Number(fields[12]);
  }
  return ticks / 100;
}

function isTerminal(thread: string, descriptor: number): boolean {
  return /^\/dev\/(pts\/|tty$|console$)/.test(readlinkSync(`${thread}/fd/${descriptor}`));
}

function watchesTerminal(thread: string, epoll: number): boolean {
  const watched = read(`${thread}/fdinfo/${epoll}`).matchAll(/^tfd: +(\d+) events: +(\w+)/gm);
  const isForInput = (events: string): boolean => (Number.parseInt(events, 16) & 1) === 1;
  return [...watched].some(([, fd, events]) => isForInput(events) && isTerminal(thread, +fd));
}

/** Null if the thread rests for some other reason than input. */
function threadActivity(thread: string, calls: Calls): Activity | null {
  const line = read(`${thread}/syscall`);
  if (line.startsWith("running")) return { kind: "working" };
  const [call, first, second, , fourth] = line.split(" ");
  const is = (name: keyof Calls): boolean => calls[name].includes(Number(call));
  if (is("wait")) return null; // For a lock, or for a child.
  const reading = (timer: number | null): Activity => ({
    kind: "reading",
    timer,
    mark: `${thread} ${/voluntary_ctxt_switches.*/s.exec(read(`${thread}/status`))}`,
  });
  if (is("read") && isTerminal(thread, Number(first))) return reading(null);
  // Line editors select among one descriptor, which can only be 0. Among none, it is a sleep.
  if (is("select") && Number(first) === 1) return reading(null);
  if (is("epoll") && watchesTerminal(thread, Number(first))) {
    const timer = Number(BigInt.asIntN(32, BigInt(fourth)));
    return reading(timer < 0 ? null : timer);
  }
  // These may be watching anything. Bubblewrap watches only its child.
  if ((is("select") && Number(first) > 1) || (is("poll") && Number(second) > 0))
    return read(`${thread}/comm`) === "bwrap\n" ? null : { kind: "unknown" };
  // "D" is a wait for the disk.
  return /\) [RD] [^)]*$/.test(read(`${thread}/stat`)) ? { kind: "working" } : null;
}

export function canSeeActivity(): boolean {
  const own = `/proc/self/task/${process.pid}`;
  return (
    CALLS !== undefined &&
    ignoreErrors(() => read(`${own}/syscall`) + read(`${own}/children`)) !== null
  );
}

export function activityOf(pid: number): Activity {
  if (CALLS === undefined) return { kind: "unknown" };
  let found: Activity = { kind: "working" };
  for (const thread of processTree(pid).flat()) {
    let activity: Activity | null;
    try {
      activity = threadActivity(thread, CALLS);
    } catch (error) {
      // A thread that has only just gone may have woken another.
      const { code = "" } = error as NodeJS.ErrnoException;
      activity = { kind: ["EPERM", "EACCES"].includes(code) ? "unknown" : "working" };
    }
    if (activity?.kind === "working") return activity;
    if (activity && found.kind !== "reading") found = activity;
  }
  return found;
}

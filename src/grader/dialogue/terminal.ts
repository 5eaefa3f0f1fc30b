// All that examining needs from outside: a program to start, a terminal to talk through, and a clock.

/** "flooding" passed a limit on output, disk or processes, and "busy" the limit on time. */
export type RunState = "waiting" | "ended" | "crashed" | "flooding" | "busy";

/** What a program printed, without colour codes or the echo of what was typed, and with plain \n. */
export interface Output {
  readonly text: string;
  readonly state: RunState;
}

/** One run of a program, in a folder of its own. */
export interface Terminal {
  /**
   * Types a line, if one is given, and waits until the program wants another or has stopped.
   * `isComplete` may end the wait early. The program then runs on, and the state is "waiting".
   */
  talk(line: string | null, isComplete: (text: string) => boolean): Promise<Output>;
  /** The text of each file that this run has made or changed, by its path in the folder. */
  files(): Promise<Map<string, string>>;
  /** Stops the program and all that it started. */
  close(): Promise<void>;
}

export type Program =
  | { readonly kind: "ready"; readonly command: string; start(): Promise<Terminal> }
  /** "unbuilt" is the student's fault. "unavailable", such as a missing compiler, is not. */
  | {
      readonly kind: "unbuilt" | "unavailable";
      readonly command: string;
      readonly reason: string;
      /** What the compiler said. */
      readonly transcript: readonly string[];
    };

export interface Clock {
  /** In milliseconds. */
  now(): number;
  sleep(milliseconds: number): Promise<void>;
}

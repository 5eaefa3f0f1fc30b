import { runInNewContext } from "node:vm";
import { EXIT } from "../exit.js";

/** Node hears Ctrl-C only between tasks, except in a script that is run like this. */
export function stoppable<T>(work: () => T): T {
  try {
    return runInNewContext("work()", { work }, { breakOnSigint: true, displayErrors: false }) as T;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_SCRIPT_EXECUTION_INTERRUPTED") throw error;
    if (process.stderr.isTTY) process.stderr.write("\n");
    return process.exit(EXIT.interrupted);
  }
}

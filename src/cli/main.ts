// The entry point: runs a command, and turns any error into a message and an exit status.
import { Refusal } from "../game/checked.js";
import { printable } from "../game/text.js";
import { runCommandLine } from "./command-line.js";
import { EXIT, UsageError } from "./exit.js";
import { programName } from "./system/platform.js";
import { exitOnOutputError, warn } from "./terminal/output.js";

function reportFailure(error: Error): number {
  if (error instanceof UsageError) {
    warn(`${error.message}\nFor help, type: ${programName()} --help`);
    return EXIT.usage;
  }
  warn(
    error instanceof Refusal ? error.message : `Something went wrong: ${printable(error.message)}`,
  );
  return EXIT.failed;
}

exitOnOutputError();
process.on("SIGINT", () => process.exit(EXIT.interrupted));
process.exitCode = await runCommandLine(process.argv.slice(2)).catch(reportFailure);

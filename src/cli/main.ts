// Starts a command, and turns every way of ending into a message and an exit status.
import { Refusal } from "../game/checked.js";
import { printable } from "../game/text.js";
import { runCommandLine } from "./command-line.js";
import { EXIT, UsageError } from "./exit.js";
import { programName } from "./system/starting.js";
import { stopIfOutputFails, warn } from "./terminal/output.js";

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

stopIfOutputFails();
process.on("SIGINT", () => process.exit(EXIT.interrupted));
process.exitCode = await runCommandLine(process.argv.slice(2)).catch(reportFailure);

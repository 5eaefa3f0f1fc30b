// Starts a command, and turns every way of ending into a message and an exit status.
import { RULE_FLAGS } from "../game/rule-flags.js";
import { printable, quote } from "../game/text.js";
import { readArguments, UsageError } from "./arguments.js";
import { COMMON_FLAGS, commandHelp, programHelp } from "./help.js";
import { COMMANDS, type Command } from "./program.js";
import { EXIT, say, warn } from "./terminal/output.js";

/** The build fills this in from package.json. */
declare const VERSION: string;

async function main(typed: readonly string[]): Promise<number> {
  const spelledOut = typed.map((word) => (word === "-h" ? "--help" : word));
  const words = typed[0] === "help" ? [...typed.slice(1), "--help"] : spelledOut;
  const named = COMMANDS.find(({ name }) => name === words[0]);
  if (!named && words.length > 0 && !words[0].startsWith("-")) {
    throw new UsageError(`There is no command ${quote(words[0])}.`);
  }
  const command = named ?? COMMANDS[0];
  const flags = [...command.flags, ...COMMON_FLAGS, ...(command.ignoresRules ? [] : RULE_FLAGS)];
  const given = readArguments(words.slice(named ? 1 : 0), flags);
  if (given.flags.help) say(...(named ? commandHelp(named) : programHelp()));
  else if (given.flags.version) say(VERSION);
  else {
    checkOperands(command, given.operands);
    return command.run(given);
  }
  return EXIT.done;
}

function checkOperands({ name, operands = "", examples }: Command, given: readonly string[]): void {
  const most = operands.includes("...") ? Infinity : Math.min(operands.length, 1);
  if (given.length > most) {
    const isCommand = COMMANDS.some((command) => command.name === given[most]);
    throw new UsageError(
      `I did not expect ${quote(given[most])} here.${isCommand ? " A command comes before its flags." : ""}`,
    );
  }
  if (given.length === 0 && most > 0 && !operands.startsWith("[")) {
    throw new UsageError(`${name} needs a file, as in: ${examples[0]}`);
  }
}

/** Errors are told apart by name, because tools.js is built with its own copies of their classes. */
function reportFailure({ name, message }: Error): number {
  if (name === "UsageError") {
    warn(`${message}\nFor help, type: pfb --help`);
    return EXIT.usage;
  }
  warn(name === "Refusal" ? message : `Something went wrong: ${printable(message)}`);
  return EXIT.failed;
}

process.on("SIGINT", () => process.exit(EXIT.interrupted));
void main(process.argv.slice(2))
  .catch(reportFailure)
  .then((status) => {
    process.exitCode = status;
  });

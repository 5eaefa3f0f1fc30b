// Parses the command line with commander, which also suggests corrections and formats the help.
import { Command, type CommanderError, Option } from "commander";
import { RULE_FLAGS } from "../game/rule-flags.js";
import type { Flag } from "../game/rule-table.js";
import { printable, quote, shorten } from "../game/text.js";
import { COMMANDS, type CommandEntry, type CommandFlag } from "./command-list.js";
import { EXIT, UsageError } from "./exit.js";
import type { Arguments } from "./flag-values.js";
import { programName } from "./system/platform.js";
import { say, wrapToScreen, write } from "./terminal/output.js";

/** The build defines this from package.json. */
declare const VERSION: string;

const [PLAY, ...OTHERS] = COMMANDS;
const COMMON_FLAGS: readonly Flag[] = [
  { name: "help", help: "show this help" },
  { name: "version", help: "show the version" },
];

/** Returns the exit status. */
export async function runCommandLine(typed: readonly string[]): Promise<number> {
  const argv = typed[0] === "help" ? [...typed.slice(1), "--help"] : typed;
  const namesCommand = argv.length > 0 && !argv[0].startsWith("-");
  const argvWithCommand = namesCommand ? argv : [PLAY.name, ...argv];
  const program = makeProgram();
  let status: number = EXIT.done;
  for (const entry of COMMANDS) {
    const command = program.command(entry.name).summary(entry.summary);
    // Of the other commands, the help and the suggestions need only the name and the summary.
    if (entry.name !== argvWithCommand[0]) continue;
    const { description } = entry;
    command.description(typeof description === "string" ? description : await description());
    configure(command, entry, argv).action(async () => {
      const args = argumentsOf(command);
      if (args.flags.help) (namesCommand ? command : program).outputHelp();
      else if (args.flags.version) say(VERSION);
      else {
        checkOperands(entry, args.operands);
        refuseFlagsConsumedByNpm([...entry.flags, ...RULE_FLAGS]);
        status = await entry.run(args);
      }
    });
  }
  await program.parseAsync(argvWithCommand, { from: "user" });
  return status;
}

function makeProgram(): Command {
  const program = new Command("pfb")
    .description("Pico Fermi Bagel: find the secret number from the clues.")
    .usage("[command] [flags]")
    .enablePositionalOptions()
    .helpCommand(false)
    .helpOption(false) // As an ordinary flag, --help does not hide a typo beside it.
    .allowExcessArguments() // checkOperands gives a better message.
    .configureHelp({ subcommandTerm: (command) => nameAndOperands(command.name()) })
    .configureOutput({ writeOut: (text) => write(wrapToScreen(text)), outputError: () => {} })
    .exitOverride(throwUsageError);
  // Plain "pfb" plays, so its help continues with the game's flags.
  return program
    .addHelpText("after", () => `\n${program.commands[0].helpInformation().trimEnd()}`)
    .addHelpText("after", examples([...PLAY.examples, ...OTHERS.map((one) => one.examples[0])]))
    .addHelpText("after", '\nEach command has its own help, such as "pfb stats --help".');
}

function configure(command: Command, entry: CommandEntry, argv: readonly string[]): Command {
  command
    .usage(`${entry.operands ?? ""} [flags]`.trim())
    .addHelpText("after", examples(entry.examples));
  command.optionsGroup("Flags:");
  for (const flag of [...entry.flags, ...COMMON_FLAGS]) addFlag(command, flag, argv);
  if (entry.ignoresRules) return command;
  command.optionsGroup("House rules (--no-repeats and the like turn a switch off):");
  for (const flag of RULE_FLAGS) addFlag(command, flag, argv);
  return command;
}

/** A flag whose value is written in [brackets] may stand alone, and is then true. */
function addFlag(command: Command, flag: CommandFlag, argv: readonly string[]): void {
  const { name, value, help, isList } = flag;
  if (value === undefined) {
    command.option(name === "help" ? "-h, --help" : `--${name}`, help);
    if (!name.startsWith("no-")) command.addOption(new Option(`--no-${name}`).hideHelp());
    return;
  }
  const term = `--${name} ${value.startsWith("[") ? value : `<${value}>`}`;
  command.option<string | string[]>(term, help, (text, earlier = []) => {
    // Left to itself, commander reads "--file --daily" as a file called "--daily".
    const isFlag = (text.startsWith("--") || text === "-h") && !argv.includes(`--${name}=${text}`);
    if (isFlag) throw new UsageError(`--${name} needs a value: --${name} ${value}.`);
    return isList ? [...earlier, text] : text;
  });
}

/** Commander says "maxGuesses" where the rest of the program says "max-guesses". */
function argumentsOf(command: Command): Arguments {
  const flags: Arguments["flags"] = {};
  const lists: Arguments["lists"] = {};
  for (const option of command.options.filter(({ hidden }) => !hidden)) {
    const value = command.getOptionValue(option.attributeName());
    if (Array.isArray(value)) lists[option.name()] = value;
    else flags[option.name()] = option.negate ? !value : value;
  }
  return { flags, lists, operands: command.args };
}

/** Without "--" before it, npm keeps a flag for itself, and --daily would play a random number. */
function refuseFlagsConsumedByNpm(flags: readonly Flag[]): void {
  if (process.env.npm_lifecycle_event !== "start") return;
  const kept = flags.find(({ name }) => process.env[`npm_config_${name.replaceAll("-", "_")}`]);
  if (kept)
    throw new UsageError(`npm kept --${kept.name} for itself. Put flags after: ${programName()}`);
}

function checkOperands(entry: CommandEntry, given: readonly string[]): void {
  const { name, operands = "" } = entry;
  const max = operands.includes("...") ? Infinity : Math.min(operands.length, 1);
  if (given.length > max) {
    const isCommand = COMMANDS.some((command) => command.name === given[max]);
    const advice = isCommand ? " A command comes before its flags." : "";
    throw new UsageError(`I did not expect ${quote(given[max])} here.${advice}`);
  }
  if (given.length === 0 && max > 0 && !operands.startsWith("[")) {
    throw new UsageError(`${name} needs a file, as in: ${entry.examples[0]}`);
  }
}

/** Commander's messages repeat what was typed, so they are shortened and sanitised first. */
function throwUsageError({ message }: CommanderError): never {
  throw new UsageError(printable(message.replaceAll("\n", " ").replace(/\S{40,}/g, shorten)));
}

function nameAndOperands(name: string): string {
  return `${name} ${COMMANDS.find((entry) => entry.name === name)?.operands ?? ""}`;
}

function examples(lines: readonly string[]): string {
  return `\nExamples:\n${lines.map((line) => `  ${line}`).join("\n")}`;
}

import { type Flag, RULE_FLAGS } from "../game/rule-flags.js";
import { COMMANDS, type Command } from "./program.js";

export const COMMON_FLAGS: readonly Flag[] = [
  { name: "help", help: "show this help" },
  { name: "version", help: "show the version" },
];

export function programHelp(): string[] {
  return [
    "Pico Fermi Bagel: find the secret number from the clues.",
    "",
    "Usage: pfb [command] [flags]",
    ...section(
      "Commands",
      COMMANDS.map((command) => row(usage(command), command.job)),
    ),
    ...flagHelp(COMMANDS[0]),
    ...section("Examples", [
      ...COMMANDS[0].examples,
      ...COMMANDS.slice(1).map(({ examples }) => examples[0]),
    ]),
    "",
    'Each command has its own help, such as "pfb stats --help".',
  ];
}

export function commandHelp(command: Command): string[] {
  return [
    `Usage: pfb ${usage(command)} [flags]`,
    `  ${command.job}`,
    ...flagHelp(command),
    ...section("Examples", command.examples),
  ];
}

function flagHelp(command: Command): string[] {
  const rows = (flags: readonly Flag[]): string[] =>
    flags.map(({ name, value = "", help }) => row(`--${name} ${value}`, help));
  const rules = section(
    "House rules (--no-repeats and the like turn a switch off)",
    rows(RULE_FLAGS),
  );
  return [
    ...section("Flags", rows([...command.flags, ...COMMON_FLAGS])),
    ...(command.ignoresRules ? [] : rules),
  ];
}

function usage({ name, operands }: Command): string {
  return operands ? `${name} ${operands}` : name;
}

function row(term: string, meaning: string): string {
  return term.padEnd(23) + meaning;
}

function section(title: string, lines: readonly string[]): string[] {
  return ["", `${title}:`, ...lines.map((line) => `  ${line}`)];
}

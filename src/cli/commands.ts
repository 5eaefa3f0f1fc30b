// The commands and their flags. All but the game are set up only when they run.
import type { Flag } from "../game/rule-flags.js";
import type { Arguments } from "./arguments.js";
import { play } from "./play.js";

export interface Command {
  readonly name: string;
  /** What follows the name: "FILE" for one, "FILE..." for one or more, "[FILE...]" for any. */
  readonly operands?: string;
  readonly job: string;
  readonly flags: readonly Flag[];
  readonly ignoresRules?: boolean;
  readonly examples: readonly string[];
  /** Gives the exit status. */
  run(given: Arguments): Promise<number>;
}

const JSON_FLAG: Flag = { name: "json", help: "print JSON" };

/** The first is the default. */
export const COMMANDS: readonly Command[] = [
  {
    name: "play",
    job: "you guess, and the game is saved (the default)",
    flags: [
      { name: "file", value: "F", help: "save the games to this file" },
      { name: "seed", value: "TEXT", help: "the same text gives the same secrets" },
      { name: "daily", help: "use today's date as the seed" },
      { name: "secret", value: "[N]", help: "set the first secret; alone, ask for it unseen" },
    ],
    examples: ["pfb", "pfb --file monday.txt --daily", "pfb --secret", "pfb --digits 4 --hard"],
    run: play,
  },
  {
    name: "stats",
    operands: "FILE...",
    job: "totals and a histogram",
    flags: [JSON_FLAG],
    examples: ["pfb stats games.txt", "pfb stats - < games.txt"],
    run: async (given): Promise<number> => (await import("./stats.js")).stats(given),
  },
  {
    name: "check",
    operands: "FILE...",
    job: "is every line of these records right?",
    flags: [JSON_FLAG],
    examples: ["pfb check ana.txt ben.txt", "pfb check --digits 4 - < games.txt"],
    run: async (given): Promise<number> => (await import("./check.js")).check(given),
  },
];

// The commands and their flags. All but the game are set up only when they run.
import type { Flag } from "../game/rule-flags.js";
import type { Arguments } from "./arguments.js";
import { play } from "./commands/play.js";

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
    name: "lead",
    job: "you think of the number, and the computer guesses",
    flags: [],
    examples: ["pfb lead", "pfb lead --rules mastermind"],
    run: async (given): Promise<number> => (await import("./tools.js")).lead(given),
  },
  {
    name: "review",
    operands: "FILE",
    job: "each guess beside the best one",
    flags: [
      { name: "game", value: "N", help: "review game N (default: the last that has a guess)" },
      { name: "all", help: "review every game" },
      JSON_FLAG,
    ],
    examples: ["pfb review games.txt", "pfb review games.txt --game 2"],
    run: async (given): Promise<number> => (await import("./tools.js")).review(given),
  },
  {
    name: "stats",
    operands: "FILE...",
    job: "totals and a histogram",
    flags: [JSON_FLAG],
    examples: ["pfb stats games.txt", "pfb stats - < games.txt"],
    run: async (given): Promise<number> => (await import("./tools.js")).stats(given),
  },
  {
    name: "solve",
    operands: "[GUESS:CLUE...]",
    job: "what fits these clues, why, and what to guess next",
    flags: [JSON_FLAG],
    examples: ["pfb solve 682:F 614:P 206:PP"],
    run: async (given): Promise<number> => (await import("./tools.js")).solve(given),
  },
  {
    name: "puzzle",
    job: "puzzles with one answer",
    flags: [
      { name: "count", value: "N", help: "how many, 1 to 1,000 (default: 1)" },
      { name: "level", value: "LEVEL", help: "easy, medium (the default) or hard" },
      { name: "seed", value: "TEXT", help: "the same text gives the same puzzles" },
      { name: "answers", help: "add the worked solutions" },
      JSON_FLAG,
    ],
    examples: ["pfb puzzle --count 6 --level easy --answers"],
    run: async (given): Promise<number> => (await import("./tools.js")).puzzle(given),
  },
  {
    name: "check",
    operands: "FILE...",
    job: "is every line of these records right?",
    flags: [JSON_FLAG],
    examples: ["pfb check ana.txt ben.txt", "pfb check --digits 4 - < games.txt"],
    run: async (given): Promise<number> => (await import("./tools.js")).check(given),
  },
  {
    name: "strategy",
    job: "search for the best strategy (up to 5,040 secrets)",
    flags: [{ name: "quick", help: "use a rule of thumb (up to 200,000 secrets)" }, JSON_FLAG],
    examples: ["pfb strategy", "pfb strategy --rules bulls-and-cows --quick"],
    run: async (given): Promise<number> => (await import("./tools.js")).strategy(given),
  },
  {
    name: "web",
    job: "open the game as a web page",
    flags: [{ name: "out", value: "F", help: "write the page to this file instead" }],
    ignoresRules: true,
    examples: ["pfb web", "pfb web --out game.html"],
    run: async (given): Promise<number> => (await import("./tools.js")).web(given),
  },
];

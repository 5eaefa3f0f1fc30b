// Every command and its flags. To add a flag, list it here and read it in the command's own file.

import type { Flag } from "../game/rule-table.js";
import { play } from "./commands/play.js";
import type { Arguments } from "./flag-values.js";

export interface CommandFlag extends Flag {
  /** It may be given several times, and its values are in `lists`. */
  readonly isList?: boolean;
}

export interface CommandEntry {
  readonly name: string;
  /** What follows the name: "FILE" for one, "FILE..." for one or more, "[FILE...]" for any. */
  readonly operands?: string;
  /** One line for the list of commands. */
  readonly summary: string;
  /** The start of the command's own help. A function, if it needs an import. */
  readonly description: string | (() => Promise<string>);
  readonly flags: readonly CommandFlag[];
  readonly ignoresRules?: boolean;
  readonly examples: readonly string[];
  /** Returns the exit status. Every command but the game is imported when it runs. */
  run(args: Arguments): Promise<number>;
}

const JSON_FLAG: Flag = { name: "json", help: "print JSON" };
const CSV_FLAG: Flag = { name: "csv", help: "print CSV, for a spreadsheet" };

/** The first is the default. */
export const COMMANDS: readonly CommandEntry[] = [
  {
    name: "play",
    summary: "you guess, and the game is saved (the default)",
    description:
      "Guess the secret number. Every guess and its clue is saved to a file as you play.",
    flags: [
      { name: "file", value: "F", help: "save the games to this file" },
      { name: "seed", value: "TEXT", help: "the same text gives the same secrets" },
      { name: "daily", help: "use today's date as the seed" },
      { name: "secret", value: "[N]", help: "set the first secret; without N, type it hidden" },
    ],
    examples: ["pfb", "pfb --file monday.txt --daily", "pfb --secret", "pfb --digits 4 --hard"],
    run: play,
  },
  {
    name: "lead",
    summary: "you think of the number, and the computer guesses",
    description: "Think of a number. The computer guesses, and you give the clues.",
    flags: [],
    examples: ["pfb lead", "pfb lead --rules mastermind"],
    run: async (args) => (await import("./commands/on-demand.js")).lead(args),
  },
  {
    name: "review",
    operands: "[FILE]",
    summary: "compare each saved guess with the best one",
    description:
      "Compare each guess of a saved game with the best one. With no file, it reads games.txt. The file - is standard input.",
    flags: [
      { name: "game", value: "N", help: "review game N (default: the last that has a guess)" },
      { name: "all", help: "review every game, and show whether you are getting better" },
      JSON_FLAG,
    ],
    examples: ["pfb review games.txt", "pfb review games.txt --game 2"],
    run: async (args) => (await import("./commands/on-demand.js")).review(args),
  },
  {
    name: "stats",
    operands: "[PATH...]",
    summary: "show totals and a histogram",
    description:
      "Count the saved games: totals, and a histogram of the wins. With no file or folder, it reads games.txt. The file - is standard input.",
    flags: [JSON_FLAG],
    examples: ["pfb stats games.txt", "pfb stats ana.txt ben.txt --json"],
    run: async (args) => (await import("./commands/on-demand.js")).stats(args),
  },
  {
    name: "solve",
    operands: "[GUESS:CLUE...]",
    summary: "show which numbers fit these clues, and why",
    description:
      "Show which numbers fit these clues, why, and what to guess next. Write a clue with its initials: P for Pico, F for Fermi, B for Bagel. Words, counts such as 1A2B, and the sentences of riddles work too. With - it reads one clue per line from standard input.",
    flags: [JSON_FLAG],
    examples: ["pfb solve 682:F 614:P 206:PP", "pfb solve 120: Pico 879: Bagel", "pfb solve -"],
    run: async (args) => (await import("./commands/on-demand.js")).solve(args),
  },
  {
    name: "puzzle",
    summary: "make puzzles with one answer",
    description: "Make puzzles whose clues leave exactly one answer.",
    flags: [
      { name: "count", value: "N", help: "how many, 1 to 1,000 (default: 1)" },
      {
        name: "level",
        value: "LEVEL",
        help: "easy, medium (the default) or hard; only easy with --by-place",
      },
      { name: "skill", value: "NAME", help: "instead of a level: compare, add-up or what-if" },
      { name: "seed", value: "TEXT", help: "the same text gives the same puzzles" },
      { name: "answers", help: "add the worked solutions" },
      JSON_FLAG,
    ],
    examples: ["pfb puzzle --count 6 --level easy --answers", "pfb puzzle --skill compare"],
    run: async (args) => (await import("./commands/on-demand.js")).puzzle(args),
  },
  {
    name: "check",
    operands: "PATH...",
    summary: "check saved games for mistakes",
    description:
      "Check every line of the saved games in these files or folders, and list the faults. The exit status is 1 if there are any. The file - is standard input.",
    flags: [JSON_FLAG],
    examples: ["pfb check ana.txt ben.txt", "pfb check --digits 4 games.txt"],
    run: async (args) => (await import("./commands/on-demand.js")).check(args),
  },
  {
    name: "grade",
    operands: "PATH...",
    summary: "check saved games against the assignment",
    description:
      "Check each student's saved games against the assignment. A file passes if it has no faults, at least two games and a win. The exit status is 1 if any fails. To test the programs themselves, use pfb examine.",
    flags: [JSON_FLAG, CSV_FLAG],
    examples: ["pfb grade homework", "pfb grade homework --csv"],
    run: async (args) => (await import("./commands/on-demand.js")).grade(args),
  },
  {
    name: "examine",
    operands: "PATH...",
    summary: "run students' programs, and mark them",
    description: describeExamine,
    flags: [
      { name: "class", help: "each entry of this folder or zip is one program" },
      { name: "command", value: "TEXT", help: "start the program with this command" },
      {
        name: "answer",
        value: "QUESTION=TEXT",
        help: "type TEXT at a question with these words; may be given several times",
        isList: true,
      },
      { name: "skip", value: "CHECK,...", help: "leave out these checks", isList: true },
      {
        name: "points",
        value: "NAME=N,...",
        help: "points for a check (default 1) or a topic (default 0)",
        isList: true,
      },
      { name: "out", value: "DIR", help: "write a report, a sheet of marks to edit, and feedback" },
      {
        name: "gradebook",
        value: "FILE",
        help: "with --out, fill in a copy of Canvas's or Moodle's CSV",
      },
      { name: "no-sandbox", help: "run the programs without a sandbox, and do not ask" },
      JSON_FLAG,
      CSV_FLAG,
      { name: "gradescope", value: "FILE", help: "also write Gradescope's result file" },
    ],
    examples: [
      "pfb examine game.py",
      "pfb examine --class submissions.zip --out marks --gradebook grades.csv",
      'pfb examine game.rb --command "ruby game.rb" --answer "which level=1"',
    ],
    run: async (args) => (await import("./commands/examine.js")).examine(args),
  },
  {
    name: "strategy",
    summary: "search for the best strategy (up to 5,040 secrets)",
    description: "Search for the strategy that needs the fewest guesses on average.",
    flags: [
      { name: "quick", help: "use a rule of thumb (up to 200,000 secrets)" },
      { name: "threads", value: "N", help: "use at most N threads (default: one per core)" },
      { name: "tree", help: "print the whole strategy, to follow by hand" },
      JSON_FLAG,
    ],
    examples: ["pfb strategy", "pfb strategy --rules bulls-and-cows --quick"],
    run: async (args) => (await import("./commands/on-demand.js")).strategy(args),
  },
  {
    name: "web",
    summary: "open the game as a web page",
    description:
      "Open the game as a web page. It is one file, and needs no network. As a site on a web host, it can be installed on tablets and phones, and then opens offline too.",
    flags: [
      { name: "out", value: "F", help: "write the page to this file instead" },
      { name: "site", value: "DIR", help: "write a site for a web host to this folder instead" },
    ],
    ignoresRules: true,
    examples: ["pfb web", "pfb web --out game.html", "pfb web --site bagel"],
    run: async (args) => (await import("./commands/on-demand.js")).web(args),
  },
];

async function describeExamine(): Promise<string> {
  const { CHECK_NAMES, MAX_DIGITS } = await import("../grader/checks/verdict.js");
  return `This command runs other people's code. No other command does. It runs them in a sandbox, and asks first if there is none.\n\nEach path is one program: a source file or a folder, in Python, Java, C, C++, C#, JavaScript or TypeScript. Its secret may have up to ${MAX_DIGITS} digits. It is played and marked on these checks: ${CHECK_NAMES.join(", ")}. The exit status is 1 unless all pass.`;
}

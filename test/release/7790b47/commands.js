// The commands, flags and JSON fields that this release documents.
// What follows " < " is typed, with a comma for each Enter.
import { run } from "../cases.js";
import { documentedPart } from "../documented-part.js";

const WIN = "Fermi Fermi Fermi";
const FIRST = `451\n120: Pico\n879: Bagel\n451: ${WIN}\n`;
const SECOND = `172\n123: Pico Fermi\n172: ${WIN}\n`;

/** A good record, and one for each diagnosis. */
const RECORDS = {
  "good.txt": `${FIRST}\n${SECOND}`,
  "wrong-clue.txt": `${FIRST}\n427\n274: Pico Pico Fermi\n420: Bagel\n`,
  "swapped.txt": "451\n120: Fermi\n451: Pico Pico Pico\n\n172\n189: Pico\n172: Pico Pico Pico\n",
  "secret-repeats.txt": `${FIRST}\n441\n789: Bagel\n441: ${WIN}\n`,
  "leading-zero.txt": `${FIRST}\n045\n789: Bagel\n`,
  "no-line-breaks.txt": `${FIRST}${SECOND}`.replaceAll("\n", ""),
  "one-game.txt": FIRST,
  "no-win.txt": "451\n120: Pico\n\n172\n123: Pico Fermi\n",
  "matched-scoring.txt": `451\n442: Fermi\n451: ${WIN}\n\n${SECOND}`,
  "digit-order.txt": `451\n415: Fermi Pico Pico\n154: Pico Fermi Pico\n451: ${WIN}\n\n172\n123: Fermi Pico\n`,
};
const TWO_DIGITS = "# rules: --digits 2\n";
const FILES = {
  ...RECORDS,
  "games.txt": `${TWO_DIGITS}45\n14: Pico\n45: Fermi Fermi\n\n${TWO_DIGITS}72\n13: Bagel\n\n${TWO_DIGITS}38\n`,
  "nada.txt": RECORDS["good.txt"].replace("Bagel", "Nada"),
  "by-place.txt": `451\n120: Pico Bagel Bagel\n451: ${WIN}\n\n172\n123: Fermi Pico Bagel\n`,
  "-dash.txt": FIRST,
  "broken.js": "process.exit(1);\n",
};

/** These save to "out", whose contents show how the flags were understood. */
const GAMES = [
  "--seed 2026-12-25 < out,271,25,172,review,yes,123,new,quit",
  "play --file out --seed monday < 123,hint,history,help,new",
  "--file out --secret 451 < 120,451,no",
  "--file out --secret < 451,120,q",
  "--file good.txt --secret 451 < exit",
  "--file out --secret 451 --max-guesses 1 < 120,no",
  "--file out --seed a --rules bulls-and-cows",
  "--file out --seed a --digits 5 --rules mastermind --range 1-8",
  "--file out --seed a --rules classic --range 0-5 --scoring matched --max-guesses 7",
  "--file out --seed a --leading-zero --distinct-guesses --hard",
  "--file out --seed a --repeats",
  "--file out --seed a --rules mastermind --no-repeats --scoring each-digit",
  "--file out --seed a --rules bulls-and-cows --no-leading-zero --no-distinct-guesses",
  "--file out --seed monday --by-place < 123,456,789",
  "--file out --secret 1122 --rules mastermind --by-place --words Warm,Hot,Cold < 1211,1122,no",
  ...["Fermi,Pico,Nada", "Près,Juste,🥯", "bulls-cows", "digit-place"].map(
    (words) => `--file out --secret 451 --words ${words} < 879,541,451,no`,
  ),
];

const OTHER_COMMANDS = [
  "lead --digits 1 --range 1-2 < F,no",
  "lead < undo,help,quit",
  "review --json",
  "review games.txt --game 1 --json",
  "review games.txt --all --json",
  "review - --digits 2 --json < 45,45: FF",
  "review games.txt --game 9",
  "stats --json",
  "stats games.txt good.txt --json",
  "stats - --json < 451,120: Pico",
  "stats missing.txt",
  "solve 120:P 879:B 615:PP --json",
  "solve 682:F 614:P 206:PP 738:B 780:P --leading-zero --json",
  "solve 123:B 321:P --json",
  "solve --by-place --json 120:PBB 415:FPP",
  "solve --words Warm,Hot,Cold --json 879:Cold 120:Warm 456:Hot",
  "solve - --json < 120: Pico,879: Bagel,615: Pico Pico",
  "puzzle --seed monday --json",
  "puzzle --seed a --count 2 --level easy --digits 2 --json",
  "puzzle --seed a --skill compare --json",
  "puzzle --seed a --answers",
  "check good.txt wrong-clue.txt missing.txt --json",
  "check --by-place --json by-place.txt",
  "check --words Pico,Fermi,Nada --json nada.txt",
  "check - --digits 2 --json < 45,54: PP",
  "check --json -- -dash.txt",
  `grade ${Object.keys(RECORDS).join(" ")} --json`,
  "grade good*.txt --json",
  "grade --by-place by-place.txt --json",
  "grade good.txt --csv",
  "grade no-win.txt",
  "examine broken.js --json",
  "examine broken.js --skip quit,appends --answer level=1 --no-sandbox --csv",
  "strategy --digits 2 --threads 1 --json",
  "strategy --digits 2 --tree",
  "strategy --quick --json",
  "strategy --digits 2 --max-guesses 2",
  "web --out page.html",
  "web --out good.txt",
  "web --site site",
  "--help",
  "stats --help",
  "--version",
];

const USAGE_ERRORS = [
  "nonsense",
  "--nonsense",
  "--seed a --daily",
  "--secret 441",
  "--digits 11",
  "--by-place --digits 5",
  "check",
  "solve 123:X",
  "puzzle --count 1001",
  "web --digits 4",
];

async function resultOf(program, line) {
  const { status, stdout, out, page } = await run(program, line, FILES);
  return {
    status,
    ...(out !== null && { out }),
    ...(page !== null && { isPage: /^<!doctype html>/i.test(page) }),
    ...(line.includes("--json") && { json: documentedPart(JSON.parse(stdout)) }),
    // A column may be added, as a JSON field may.
    ...(line.includes("--csv") && {
      columns: Object.fromEntries(
        stdout
          .split("\n")[0]
          .match(/[\w-]+/g)
          .map((name) => [name, true]),
      ),
    }),
  };
}

export function commands(program) {
  const lines = [...GAMES, ...OTHER_COMMANDS, ...USAGE_ERRORS];
  return Object.fromEntries(lines.map((line) => [line, () => resultOf(program, line)]));
}

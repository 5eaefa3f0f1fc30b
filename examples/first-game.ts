// Pico Fermi Bagel: the whole assignment in one file. Play it with `npm run example`.
// Start reading at main(). Each function comes after the one that first calls it.
import { appendFileSync, closeSync, openSync, readFileSync, readSync } from "node:fs";

const DIGITS = 3; // digitsOf() and repeatsADigit() are written for three digits too.
const SMALLEST = 100;
const LARGEST = 999;
const DEFAULT_FILE_NAME = "games.txt";
const QUIT = "quit";

const INTRODUCTION = `I am thinking of a number with 3 different digits that does not start with 0.
Guess it! After each guess I give you clues, in no special order:
  Fermi  a digit is right, and in the right place
  Pico   a digit is right, but in the wrong place
  Bagel  no digit is right
If you repeat a digit, as in 220, each copy can earn a word. To stop, type quit.
`;

function main(): void {
  console.log(INTRODUCTION);
  const fileName = askForFileName();
  if (fileName !== QUIT) {
    playGames(fileName);
    console.log(`Your games are saved in ${fileName}.`);
  }
  console.log("Bye!");
}

// Asks until it gets a file that games can be added to, or QUIT.
function askForFileName(): string {
  while (true) {
    let fileName = ask(`Save the games to which file? [${DEFAULT_FILE_NAME}] `);
    if (fileName === "") {
      fileName = DEFAULT_FILE_NAME;
    }
    if (fileName === QUIT) {
      return QUIT;
    }
    const problem = findFileProblem(fileName);
    if (problem === "") {
      return fileName;
    }
    console.log(`I cannot save to ${fileName}: ${problem}.`);
  }
}

// Says why games cannot be added to a file. A good file gives "".
function findFileProblem(fileName: string): string {
  try {
    const file = openSync(fileName, "a+"); // To add and to read. A missing file is made.
    const oldText = readFileSync(file, "utf8");
    closeSync(file);
    return isRecord(oldText, fileName) ? "" : "it is not a record of games";
  } catch {
    return "it cannot be opened";
  }
}

// We may add only to an empty file, or to one that holds nothing but games.
function isRecord(text: string, fileName: string): boolean {
  const tidyText = text.replaceAll("\r", "").trim(); // Windows ends each line with \r\n.
  if (tidyText === "") {
    return true;
  }
  for (const game of tidyText.split("\n\n")) {
    if (!isGame(game.trim())) {
      return false;
    }
  }
  // Numbers with no clues could be anyone's list, unless they are in the game's own file.
  return tidyText.includes(":") || fileName === DEFAULT_FILE_NAME;
}

// A game is a secret, and then guesses that have their right clues.
function isGame(text: string): boolean {
  if (text.startsWith("# rules: --")) {
    return true; // The full game wrote this one, under other rules.
  }
  const lines = text.split("\n");
  const secret = lines[0];
  for (const line of lines.slice(1)) {
    const guess = Number(line.slice(0, DIGITS));
    if (line !== formatTurn(Number(secret), guess)) {
      return false;
    }
  }
  return findNumberProblem(secret) === "";
}

// Gives a guess and its clue as one line, such as "120: Pico".
function formatTurn(secret: number, guess: number): string {
  return `${guess}: ${scoreGuess(secret, guess)}`;
}

// Plays until the player has had enough. Each game goes at the end of the file.
function playGames(fileName: string): void {
  let playing = true;
  while (playing) {
    const hasQuit = playOneGame(fileName);
    if (!hasQuit && askToPlayAgain()) {
      console.log("\nI have a new number.");
    } else {
      playing = false;
    }
  }
}

// Plays until the player wins or quits. Gives true if the player has quit.
function playOneGame(fileName: string): boolean {
  const secret = pickSecret();
  let game = `${secret}\n`; // All the lines of this game so far.
  save(fileName, "", game);

  let turn = 0;
  let guess: number;
  do {
    turn++;
    const answer = askForGuess(turn);
    if (answer === QUIT) {
      console.log(`The number was ${secret}.`);
      return true;
    }
    guess = Number(answer);
    const line = formatTurn(secret, guess);
    save(fileName, game, `${line}\n`); // Save first, so a clue that was seen is never lost.
    game += `${line}\n`;
    console.log(line);
  } while (guess !== secret);

  const noun = turn === 1 ? "guess" : "guesses";
  console.log(`You got it in ${turn} ${noun}!`);
  return false;
}

// Adds a line to a game in the file. If another run has written below that game, the line
// would land under the wrong secret, so we write the whole game again at the end.
function save(fileName: string, game: string, line: string): void {
  const file = openSync(fileName, "a+"); // "a" adds at the end. An open file is known by a number.
  const oldText = readFileSync(file, "utf8");
  if (game !== "" && oldText.endsWith(game)) {
    appendFileSync(file, line);
  } else {
    appendFileSync(file, gapAfter(oldText) + game + line);
  }
  closeSync(file);
}

// Gives the line breaks that leave one empty line between the old games and a new one.
function gapAfter(oldText: string): string {
  if (oldText === "" || oldText.endsWith("\n\n")) {
    return "";
  } else if (oldText.endsWith("\n")) {
    return "\n";
  } else {
    return "\n\n";
  }
}

// Draws 3-digit numbers until one has no digit twice.
function pickSecret(): number {
  const choices = LARGEST - SMALLEST + 1;
  let secret: number;
  do {
    secret = SMALLEST + Math.floor(Math.random() * choices);
  } while (repeatsADigit(secret));
  return secret;
}

function repeatsADigit(value: number): boolean {
  const [hundreds, tens, ones] = digitsOf(value);
  return hundreds === tens || hundreds === ones || tens === ones;
}

// Turns 451 into [4, 5, 1]. The % sign gives the remainder of a division.
function digitsOf(value: number): number[] {
  const hundreds = Math.floor(value / 100);
  const tens = Math.floor(value / 10) % 10;
  const ones = value % 10;
  return [hundreds, tens, ones];
}

// Asks until it gets a 3-digit number, or QUIT.
function askForGuess(turn: number): string {
  while (true) {
    const answer = ask(`Guess ${turn}> `).replaceAll(" ", "");
    const problem = findNumberProblem(answer);
    if (answer === QUIT || problem === "") {
      return answer;
    }
    console.log(`${problem} Enter a number from ${SMALLEST} to ${LARGEST}.`);
  }
}

// Says why a text is not a 3-digit number. A good one gives "".
function findNumberProblem(text: string): string {
  if (text === "") {
    return "You did not type a number.";
  } else if (!isAllDigits(text)) {
    return "That is not made of digits.";
  } else if (text.length < DIGITS) {
    return `${text} has too few digits.`;
  } else if (text.length > DIGITS) {
    return `${text} has too many digits.`;
  } else if (text[0] === "0") {
    return `${text} starts with 0.`;
  } else {
    return "";
  }
}

function isAllDigits(text: string): boolean {
  for (const character of text) {
    if (character < "0" || character > "9") {
      return false;
    }
  }
  return true;
}

// Gives the clue. Picos always come first, so the order of the words gives no place away.
function scoreGuess(secret: number, guess: number): string {
  const secretDigits = digitsOf(secret);
  const guessDigits = digitsOf(guess);
  let picos = 0;
  let fermis = 0;
  for (let place = 0; place < DIGITS; place++) {
    if (guessDigits[place] === secretDigits[place]) {
      fermis++;
    } else if (secretDigits.includes(guessDigits[place])) {
      picos++;
    }
  }

  if (picos + fermis === 0) {
    return "Bagel";
  }
  const words = "Pico ".repeat(picos) + "Fermi ".repeat(fermis);
  return words.trim();
}

function askToPlayAgain(): boolean {
  while (true) {
    const answer = ask("Play again? [Y/n] ");
    switch (answer.toLowerCase()) {
      case "":
      case "y":
      case "yes":
        return true;
      case "n":
      case "no":
      case QUIT:
        return false;
      default:
        console.log("Please answer y or n.");
    }
  }
}

// Shows a question and gives the answer. Every word for stopping gives QUIT.
function ask(question: string): string {
  process.stdout.write(question);
  const answer = readLine().trim();
  const wantsToStop = [QUIT, "q", "exit"].includes(answer.toLowerCase());
  return wantsToStop ? QUIT : answer;
}

// Waits for one line, and gives QUIT if the input has ended.
// You can skip this part. Node has no simple call for it, so we collect bytes until the Enter key.
function readLine(): string {
  const keyboard = 0; // Every program starts with its input open as file number 0.
  const enter = "\n".charCodeAt(0);
  const next = Buffer.alloc(1);
  const bytes: number[] = [];
  while (readSync(keyboard, next) > 0) {
    if (next[0] === enter) {
      return Buffer.from(bytes).toString();
    }
    bytes.push(next[0]);
  }
  return bytes.length > 0 ? Buffer.from(bytes).toString() : QUIT;
}

main();

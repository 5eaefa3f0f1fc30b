// Pico Fermi Bagel: the whole game in one file. Play it with `npm run example`.
import { appendFileSync, closeSync, openSync, readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { stripVTControlCharacters } from "node:util";

const INTRODUCTION = `I am thinking of a number with 3 different digits that does not start with 0.
Guess it! After each guess I give you clues, in no special order:
  Fermi  a digit is right, and in the right place
  Pico   a digit is right, but in the wrong place
  Bagel  no digit is right
A digit that you repeat is judged each time. You can also type quit.\n`;

// Typed lines wait here in a queue until we ask for them, so none is lost.
const keyboard = createInterface({ input: process.stdin });
const typedLines = keyboard[Symbol.asyncIterator]();

// Turns 451 into [4, 5, 1]. The % sign gives the remainder of a division.
function digitsOf(number: number): number[] {
  return [Math.floor(number / 100), Math.floor(number / 10) % 10, number % 10];
}

// Draws from 100 to 999 until the digits all differ. A Set keeps only one of each.
function pickSecret(): number {
  let secret: number;
  do {
    secret = 100 + Math.floor(Math.random() * 900);
  } while (new Set(digitsOf(secret)).size < 3);
  return secret;
}

// Picos always come first, so the order of the words says nothing about the places.
function scoreGuess(secret: number, guess: number): string {
  const secretDigits = digitsOf(secret);
  const guessDigits = digitsOf(guess);
  let hits = 0;
  let fermis = 0;
  for (let place = 0; place < 3; place++) {
    if (secretDigits.includes(guessDigits[place])) hits += 1;
    if (secretDigits[place] === guessDigits[place]) fermis += 1;
  }
  const words = "Pico ".repeat(hits - fermis) + "Fermi ".repeat(fermis);
  return hits === 0 ? "Bagel" : words.trim();
}

// Says what is wrong with a guess. A good guess gives "".
function findProblem(guess: string): string {
  if (guess === "") return "You did not type a number.";
  else if (/[^0-9]/.test(guess)) return "That is not made of digits.";
  else if (guess.length < 3) return `${guess} has too few digits.`;
  else if (guess.length > 3) return `${guess} has too many digits.`;
  else if (guess[0] === "0") return `${guess} starts with 0.`;
  else return "";
}

// Waits for one line. Every way to stop, such as q or the end of the input, gives "quit".
async function ask(question: string): Promise<string> {
  process.stdout.write(question);
  const line = await typedLines.next();
  const answer = line.done ? "" : stripVTControlCharacters(line.value).trim(); // Drops arrow keys.
  if (line.done || !process.stdin.isTTY) console.log(answer); // Shows a piped answer.
  return line.done || ["quit", "q", "exit"].includes(answer.toLowerCase()) ? "quit" : answer;
}

async function askForGuess(turn: number): Promise<string> {
  while (true) {
    const guess = (await ask(`Guess ${turn}> `)).replaceAll(" ", "");
    if (guess === "quit" || findProblem(guess) === "") return guess;
    console.log(`${findProblem(guess)} Enter a number from 100 to 999.`);
  }
}

async function wantsAnother(): Promise<boolean> {
  while (true) {
    const answer = await ask("Play again? [Y/n] ");
    switch (answer.toLowerCase()) {
      case "":
      case "y":
      case "yes":
        return true;
      case "n":
      case "no":
      case "quit":
        return false;
      default:
        console.log("Please answer y or n.");
    }
  }
}

// Opens a file for adding ("a") and reading ("+"). Gives the number that the system knows it by.
function openRecord(name: string): number {
  if (/^([0-9 ]+|y|yes|n|no|help|hint|new)$/i.test(name))
    throw new Error("that is not a file name");
  const file = openSync(name, "a+");
  const old = readFileSync(file, "utf8").replaceAll("\r", "");
  // Each line of a record is rules, a secret, a guess or empty. Other files are left alone.
  if (!old.split("\n").every((line) => /^\s*(# rules:.*|[0-9]+(: .+)?)?$/.test(line))) {
    closeSync(file);
    throw new Error("it is not a record of games");
  }
  // Finish the last line, and leave an empty one after the old games.
  if (old !== "" && !old.endsWith("\n")) appendFileSync(file, "\n");
  if (old !== "" && !old.endsWith("\n\n")) appendFileSync(file, "\n");
  return file;
}

// Gives true if the player wins, and false if the player quits.
async function playOneGame(file: number): Promise<boolean> {
  const secret = pickSecret();
  appendFileSync(file, `${secret}\n`);
  for (let turn = 1; ; turn++) {
    const guess = await askForGuess(turn);
    if (guess === "quit") {
      console.log(`The number was ${secret}.`);
      return false;
    }
    const line = `${guess}: ${scoreGuess(secret, Number(guess))}`;
    appendFileSync(file, `${line}\n`); // Save first, so a clue that was seen is never lost.
    console.log(line);
    if (Number(guess) === secret) {
      console.log(`You got it in ${turn} ${turn === 1 ? "guess" : "guesses"}!`);
      return true;
    }
  }
}

async function playGames(name: string): Promise<void> {
  const file = openRecord(name);
  while ((await playOneGame(file)) && (await wantsAnother())) {
    console.log("\nI have a new number.");
    appendFileSync(file, "\n");
  }
  closeSync(file);
  console.log(`Your games are saved in ${name}.`);
}

// The program starts here. If the file fails, it says why and asks for another.
process.stdout.on("error", () => process.exit()); // Stop if nobody reads our output any more.
console.log(INTRODUCTION);
while (true) {
  const name = (await ask("Save the games to which file? [games.txt] ")) || "games.txt";
  try {
    if (name !== "quit") await playGames(name);
    break;
  } catch (error) {
    console.log(`I cannot save to ${name}: ${error instanceof Error ? error.message : error}.`);
  }
}
console.log("Bye!");
keyboard.close();
